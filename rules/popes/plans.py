"""A turn laid out in advance: the card, and whatever it leaves its player to choose."""

from dataclasses import replace

from rules.errors import IllegalAction
from rules.popes.state import State, Task
from rules.popes.view import View
from rules.values import Action, Event, Seat, Step

STOPS = ("phase", "fall", "attack")

_AIMED = ("enemy", "inquisition", "ship", "pestilence-moved", "advantage")


def next_turn(state: State, seat: Seat) -> Step[State] | None:
    """The roll and the draw are left out, so only a card that is already held can be planned."""
    board = state.board
    if Task("act", seat) in board.agenda:
        return None
    ahead = replace(
        board,
        agenda=(Task("act", seat),),
        turn=board.turn + 1,
        active=seat,
        unmoved=(),
        roll=None,
        conflict=None,
    )
    return Step(replace(state, board=ahead, answers=()))


def meaning(view: View, action: Action) -> Action:
    """A raid asks about one town after another, so an Improvement is named with its town."""
    if action.verb == "destroy":
        return Action("destroy", (*action.words, str(view.board.agenda[0].victim)))
    return action


def meant(view: View, meaning: Action) -> Action:
    task = view.board.agenda[0]
    if meaning.verb in ("play", "discard", "build") and task.kind != "act":
        raise IllegalAction("plan-interrupted")
    if meaning.verb != "destroy":
        return meaning
    name, victim = meaning.words
    if str(task.victim) != victim:
        raise IllegalAction("plan-other-victim")
    return Action("destroy", (name,))


def stop_for(view: View, event: Event) -> str | None:
    if event.kind == "plague":
        return "phase"
    if event.kind == "eliminated":
        return "fall"
    return "attack" if _is_attack(view, event) else None


def _is_attack(view: View, event: Event) -> bool:
    """It counts even if it is bought off."""
    if event.fact("seat") == view.seat:
        return False
    is_target = bool(event.fact("target") == view.seat)
    if event.kind != "play":
        return is_target and event.kind in _AIMED
    is_kindly = view.box.faces[event.fact("card")].kind in ("gift", "knights")
    return not is_kindly and (is_target or event.fact("target") is None)
