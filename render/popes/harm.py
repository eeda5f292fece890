"""Which choices hurt the chooser's own town when another would not, and how."""

from render.popes import forecasts, words
from render.voice import Voice
from rules.popes import orders, stakes
from rules.popes.legal import templars_on_trial
from rules.popes.view import View
from rules.values import PASS, Action, Seat


def harm(view: View, action: Action, voice: Voice) -> str:
    """A sentence, or nothing for a harmless choice."""
    seat, board = view.seat, view.board
    assert seat is not None
    own = str(seat)
    match action:
        case ("play", (card, target)) if target == own and view.box.faces[card].kind != "gift":
            return _struck(view, seat, card, voice)
        case ("move", (_, target)) if target == own:
            return _struck(view, seat, "pestilence", voice)
        case ("ship", (target,)) if target == own:
            return _struck(view, seat, "ship", voice)
        case ("inquisition", (target,)) if target == own and templars_on_trial(board) != [seat]:
            return voice("popes-harm-inquisition", loss=view.box.cards.inquisition.loss)
        case ("keep", _) if board.agenda[0].kind == "escape":
            return voice("popes-harm-inquisition", loss=view.box.cards.inquisition.loss)
        case ("advantage", ("even" | "odd" as result,)):
            return _called(view, seat, result, voice)
        case ("advantage", (direction, *side)):
            return _shifted(view, seat, direction, int(side[0]) if side else None, voice)
    return voice("popes-harm-pass") if action == PASS and _passes_up_life(view, seat) else ""


def _struck(view: View, seat: Seat, card: str, voice: Voice) -> str:
    before, after = view.board.towns[seat].population, forecasts.when_aimed(view, card, seat)
    name = words.name(card, voice)
    if after is None:
        return voice("popes-harm-war", card=name)
    if after > before:
        return ""
    return voice("popes-harm-struck", card=name, before=before, after=after)


def _called(view: View, seat: Seat, result: str, voice: Voice) -> str:
    conflict = view.board.conflict
    assert conflict
    # Whatever a second card calls, it throws the first call away.
    loses = conflict.declared == ("even",) if conflict.declared else result == "odd"
    return voice("popes-harm-own-war") if loses and seat in conflict.sides else ""


def _shifted(view: View, seat: Seat, direction: str, side: Seat | None, voice: Voice) -> str:
    board, roll = view.board, view.board.roll
    assert roll
    if seat not in roll.seats:
        return ""
    if side is not None:
        helps = (side == seat) == (direction == "up")
        return "" if helps else voice("popes-harm-own-war")
    shifted = roll.shifted(seat, view.box.shifts[direction])
    is_worse = stakes.roll_merit(board, shifted) < stakes.roll_merit(board, roll)
    return voice("popes-harm-roll") if is_worse else ""


def _passes_up_life(view: View, seat: Seat) -> bool:
    """Whether the town is sure to fall, unless it plays the card that it holds."""
    board, conflict, roll = view.board, view.board.conflict, view.board.roll
    step = board.agenda[0].kind
    if step == "advantage" and roll:
        saved = (stakes.of_roll(board, seat, r) for _, r in stakes.shifts_in_reach(view, roll))
        is_doomed = not stakes.of_roll(board, seat, roll).survives
        return is_doomed and any(result.survives for result in saved)
    if conflict is None or not forecasts.can_answer(view) or not orders.could_help(view):
        return False
    falls_if_beaten = not stakes.of_war(board, seat, conflict, None).survives
    lives_if_victor = stakes.of_war(board, seat, conflict, seat).survives
    if step == "declare":
        return conflict.declared == ("odd",) and falls_if_beaten and lives_if_victor
    return falls_if_beaten and (
        view.box.faces[conflict.card].kind == "crusade" or not lives_if_victor
    )
