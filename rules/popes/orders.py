"""Standing orders for the two response cards, and when one is worth asking about."""

from types import MappingProxyType

from rules.popes import dice, war
from rules.popes.cards import CARDS
from rules.popes.responses import SHIFTS
from rules.popes.state import Conflict, Roll
from rules.popes.view import PopesView
from rules.values import Action, Seat

ORDERS = MappingProxyType(
    {
        "indulgence": ("serious", "always", "hold"),
        "advantage": ("decisive", "ruthless", "survive", "hold"),
    }
)


def indulgence(view: PopesView, condition: str) -> Action | None:
    conflict = view.board.conflict
    if condition == "hold" or conflict is None or not _hits(view, conflict):
        return None
    return Action("indulgence") if condition == "always" or conflict.card != "minor-war" else None


def advantage(view: PopesView, condition: str) -> Action | None:
    board = view.board
    if condition == "hold":
        return None
    if board.conflict:
        return _win_war(view, board.conflict) if condition != "survive" else None
    roll = board.roll
    assert roll
    own = roll.seats[0] == view.seat
    if not own and condition != "ruthless":
        return None
    town = board.towns[roll.seats[0]]

    def is_as_wanted(shift: int) -> bool:
        return (town.population + dice.population_change(roll, town, shift) > 0) == own

    for direction, step in SHIFTS.items():
        if not is_as_wanted(0) and is_as_wanted(step * view.hand.count("advantage")):
            return Action("advantage", (direction,))
    return None


def could_help(view: PopesView) -> bool:
    """Whether the card that the viewer holds for the open window could better their lot."""
    board, conflict, roll = view.board, view.board.conflict, view.board.roll
    reach = SHIFTS["up"] * view.hand.count("advantage")
    assert board.task
    if conflict and board.task.kind == "indulgence":
        return _hits(view, conflict)
    if conflict and board.task.kind == "declare":
        return conflict.declared != (("even",) if view.seat in conflict.sides else ("odd",))
    assert roll
    if conflict and view.seat in conflict.sides:
        return -reach <= _lead(view, roll, view.seat) <= 0
    if conflict:
        return abs(_lead(view, roll, roll.seats[0])) <= reach
    town = board.towns[roll.seats[0]]
    now, *others = (dice.population_change(roll, town, shift) for shift in (0, reach, -reach))
    return max(others) > now if roll.seats[0] == view.seat else min(others) < now


def _hits(view: PopesView, conflict: Conflict) -> bool:
    """Nobody buys off a card that they chose to play on themselves."""
    return view.seat in conflict.sides and view.seat != view.board.active


def _win_war(view: PopesView, conflict: Conflict) -> Action | None:
    if view.seat is None or view.seat not in conflict.sides:
        return None
    if len(conflict.sides) == 1:
        return None if conflict.declared == ("even",) else Action("advantage", ("even",))
    assert view.board.roll
    reach = CARDS["advantage"].amount * view.hand.count("advantage")
    if -reach < _lead(view, view.board.roll, view.seat) <= 0:
        return Action("advantage", ("up", str(view.seat)))
    return None


def _lead(view: PopesView, roll: Roll, side: Seat | None) -> int:
    first, second = war.totals(roll, view.board.towns)
    return first - second if side == roll.seats[0] else second - first
