"""What a choice would do to the towns. Labels, pictures and the text board all ask here."""

from render.menu import Focus
from rules.popes import dice
from rules.popes.plays import toll
from rules.popes.state import WINDOWS, Board, Roll
from rules.popes.view import View
from rules.popes.windows import card_for
from rules.values import Seat


def chosen_card(view: View, focus: Focus) -> str | None:
    """The card whose menu is open."""
    match focus:
        case ("play", card) if card in view.hand and view.board.agenda[0].kind == "act":
            return card
    return None


def chosen_source(view: View, focus: Focus) -> Seat | None:
    """The town from which Pestilence is about to be moved."""
    sources = (seat for seat, count in enumerate(view.board.unmoved) if count)
    return next((seat for seat in sources if focus == ("move", str(seat))), None)


def can_answer(view: View) -> bool:
    task = view.board.task
    return task is not None and task.kind in WINDOWS and card_for(task) in view.hand


def when_aimed(view: View, card: str, target: Seat) -> int | None:
    """The target's Population afterwards, unless dice decide it or the card leaves it alone."""
    face = view.box.faces[card]
    if face.kind in ("war", "knights") or card == "inquisition":
        return None
    gain = face.gain if face.kind == "gift" or target == view.seat else 0
    return max(0, view.board.towns[target].population + gain - face.loss)


def when_swept(view: View, card: str) -> dict[Seat, int]:
    """The Populations that a Mongol Raid or a Mass Migration would leave."""
    face, towns = view.box.faces[card], view.board.towns
    rivals = [seat for seat in view.board.living if seat != view.seat]
    left = {seat: max(0, towns[seat].population - toll(face, towns[seat])) for seat in rivals}
    if face.kind == "migration" and view.seat is not None:
        arrivals = sum(towns[seat].population - left[seat] for seat in rivals)
        left[view.seat] = towns[view.seat].population + arrivals
    return left


def after_roll(board: Board, roll: Roll) -> int:
    return max(0, board.towns[roll.seats[0]].population + dice.population_change(board, roll))
