"""A rule of thumb: grow, build early, and hit whichever rival it hurts most."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.popes import dice, orders
from rules.popes.cards import CARDS, IMPROVEMENTS, Card
from rules.popes.plays import toll
from rules.popes.responses import SHIFTS, card_for
from rules.popes.state import WINDOWS, Board
from rules.popes.view import PopesView
from rules.values import PASS, Action, Seat

SURE_WIN = 1000
_ELIMINATION = 30
_UNANSWERED = 0.7
"""Roughly how often nobody buys off a War or a Crusade."""
_TYPICAL_ROLL = 6
_TYPICAL_WAR_LOSS = 10
_MOST_TURNS_AHEAD = 12


def suggest(view: PopesView, actions: Sequence[Action], chance: Chance) -> Action:
    seat = view.seat
    assert seat is not None
    task = view.board.agenda[0]
    if task.kind not in WINDOWS:
        return max(chance.shuffled(actions), key=lambda action: worth(view.board, seat, action))
    if card_for(task) not in view.hand:
        return PASS
    if task.kind == "indulgence":
        return orders.indulgence(view, "always") or PASS
    return orders.advantage(view, "ruthless") or _spare_advantage(view) or PASS


def _spare_advantage(view: PopesView) -> Action | None:
    """One copy is kept for an emergency. Others better one's own roll, and are replaced at once."""
    board, roll = view.board, view.board.roll
    if board.conflict or not roll or roll.seats != (view.seat,) or view.hand.count("advantage") < 2:
        return None
    town = board.towns[roll.seats[0]]
    for direction, step in SHIFTS.items():
        if dice.population_change(roll, town, step) > dice.population_change(roll, town):
            return Action("advantage", (direction,))
    return None


def worth(board: Board, me: Seat, action: Action) -> float:
    """Roughly how much Population the action gains on the rivals."""
    match action:
        case ("play", (name, target)):
            return _aimed_worth(board, me, CARDS[name], int(target))
        case ("play", (name,)):
            return _sweeping_worth(board, me, CARDS[name])
        case ("build", (name,)):
            return _turns_left(board, me) + _shelter(name)
        case ("discard", (name,)):
            return -1 if CARDS[name].kind == "response" else 0
        case ("destroy", (name,)) if board.task:
            value = _shelter(name) + 3 * (name in IMPROVEMENTS)
            return -value if board.task.victim == me else value
        case ("move", (source, target)):
            relief = _turns_left(board, me) * _stake(board, me, int(source))
            return _aimed_worth(board, me, CARDS["pestilence"], int(target)) - relief
        case ("enemy", (target,)):
            return (
                _harm(board, me, int(target), _TYPICAL_WAR_LOSS)
                - 3 * board.towns[int(target)].strength
            )
        case ("inquisition" | "ship", (target,)):
            return _harm(board, me, int(target), CARDS[action.verb].amount)
    return 0


def _aimed_worth(board: Board, me: Seat, card: Card, target: Seat) -> float:
    if card.kind == "gift":
        return -card.amount * _stake(board, me, target)
    if card.kind == "war":
        harm = sum(_harm(board, me, target, loss) for loss in (card.amount, card.winner_amount))
        return _UNANSWERED * harm / (1 if len(board.living) > 2 else 2)
    if card.kind == "crusade":
        taken = card.amount if card.takes and target != me else 0
        return _UNANSWERED * (_harm(board, me, target, card.amount) + taken)
    lasting = card.kind == "pestilence" or (card.destroys and board.towns[target].improvements)
    later = _turns_left(board, target) * _stake(board, me, target) if lasting else 0
    return _harm(board, me, target, card.amount) + later


def _sweeping_worth(board: Board, me: Seat, card: Card) -> float:
    rivals = [seat for seat in board.living if seat != me]
    if card.kind == "knights":
        builds = card.builds in board.supply and card.builds not in board.towns[me].improvements
        return 4 + _turns_left(board, me) * builds
    harm = sum(_harm(board, me, rival, toll(card, board.towns[rival])) for rival in rivals)
    if card.kind == "migration":
        cure = 2 * _turns_left(board, me) + card.amount if board.towns[me].pestilence else 0
        return harm + card.amount * len(rivals) + cure
    builders = [rival for rival in rivals if board.towns[rival].improvements]
    return harm + sum(_turns_left(board, rival) * _stake(board, me, rival) for rival in builders)


def _harm(board: Board, me: Seat, target: Seat, loss: int) -> float:
    fatal = board.towns[target].population <= loss
    if fatal and target == me:
        return -SURE_WIN
    prize = SURE_WIN if len(board.living) == 2 else _ELIMINATION
    return loss * _stake(board, me, target) + prize * fatal


def _stake(board: Board, me: Seat, target: Seat) -> float:
    """What one Population lost by the target is worth: the leading rival's counts most."""
    if target == me:
        return -1
    total = sum(board.towns[rival].population for rival in board.living if rival != me)
    return board.towns[target].population / total


def _turns_left(board: Board, seat: Seat) -> float:
    if not board.plague:
        return _MOST_TURNS_AHEAD
    return min(_MOST_TURNS_AHEAD, board.towns[seat].population / (2 * _TYPICAL_ROLL))


def _shelter(improvement: str) -> float:
    """A little for each card that the Improvement keeps away."""
    return sum(card.count for card in CARDS.values() if improvement in card.blocked_by) / 2
