"""Standing orders: two cards played out of turn, and two choices that would hold a turn up."""

from collections.abc import Mapping
from types import MappingProxyType

from rules.popes import dice, legal, stakes, versions
from rules.popes.computer.evaluation import worth
from rules.popes.state import WINDOWS, Conflict, Roll
from rules.popes.view import View
from rules.popes.windows import card_for
from rules.values import Action, Orders, Seat

ORDERS = MappingProxyType(
    {
        "indulgence": ("prudent", "serious", "always", "hold"),
        "advantage": ("winning", "decisive", "ruthless", "survive", "hold"),
        "enemy": ("ask", "weakest", "largest"),
        "destroy": ("ask", "war", "always"),
    }
)
_FIRST_ORDERS = MappingProxyType(
    ORDERS | {card: ORDERS[card][1:] for card in ("indulgence", "advantage")}
)
_TIES_FEARED = 2
"""A War could in theory tie until anybody dies, but three ties come once in 216 Wars at most."""


def orders_of(view: View) -> Mapping[str, tuple[str, ...]]:
    return ORDERS if versions.orders_see_the_end(view.rules) else _FIRST_ORDERS


def _condition(view: View, name: str, given: Orders) -> str:
    conditions = orders_of(view)[name]
    return given[name] if given.get(name) in conditions else conditions[0]


# Answers to a window


def react(view: View, orders: Orders) -> Action | None:
    task = view.board.task
    if task is None or task.kind not in WINDOWS or view.answer or view.seat is None:
        return None
    card = card_for(task)
    if card not in view.hand or (condition := _condition(view, card, orders)) == "hold":
        return None
    answer = _indulgence if card == "indulgence" else _advantage
    return answer(view, view.seat, condition)


def _indulgence(view: View, seat: Seat, condition: str) -> Action | None:
    conflict = view.board.conflict
    if conflict is None or not _hits(view, conflict):
        return None
    is_feared = condition == "prudent" and _could_kill(view, seat, conflict)
    is_wanted = condition == "always" or conflict.card != "minor-war" or is_feared
    return Action("indulgence") if is_wanted else None


def _hits(view: View, conflict: Conflict) -> bool:
    """Nobody buys off a card that they chose to play on themselves."""
    return view.seat in conflict.sides and view.seat != view.board.active


def _could_kill(view: View, seat: Seat, conflict: Conflict) -> bool:
    face = view.box.faces[conflict.card]
    ties = _TIES_FEARED if len(conflict.sides) > 1 else 0
    worst = max(face.loss, face.winner_loss) + ties * face.winner_loss
    return view.board.towns[seat].population <= worst


def _advantage(view: View, seat: Seat, condition: str) -> Action | None:
    conflict, roll = view.board.conflict, view.board.roll
    sees_the_end = condition in ("winning", "ruthless") and versions.orders_see_the_end(view.rules)
    if conflict and condition == "survive":
        return None
    if conflict and len(conflict.sides) == 1:
        return _best_call(view, seat, conflict) if sees_the_end else _call_victory(seat, conflict)
    assert roll
    if conflict:
        return _best_shift(view, seat, roll) if sees_the_end else _win_war(view, seat, roll)
    if roll.seats == (seat,) or condition == "ruthless":
        return _decide_a_life(view, roll, should_live=roll.seats == (seat,))
    return _best_shift(view, seat, roll) if sees_the_end else None


def _best_shift(view: View, seat: Seat, roll: Roll) -> Action | None:
    """The first step of the cheapest way to the best stakes, if they beat the present ones."""
    best, answer = stakes.of_roll(view.board, seat, roll), None
    for action, shifted in stakes.shifts_in_reach(view, roll):
        if (reached := stakes.of_roll(view.board, seat, shifted)) > best:
            best, answer = reached, action
    return answer


def _best_call(view: View, seat: Seat, conflict: Conflict) -> Action | None:
    """After a call that goes the wrong way, a second card at least has the die rolled."""
    even = stakes.of_war(view.board, seat, conflict, victor=conflict.sides[0])
    odd = stakes.of_war(view.board, seat, conflict, victor=None)
    wanted = ("even",) if even > odd else ("odd",)
    return None if even == odd or conflict.declared == wanted else Action("advantage", wanted)


def _call_victory(seat: Seat, conflict: Conflict) -> Action | None:
    is_wanted = seat in conflict.sides and conflict.declared != ("even",)
    return Action("advantage", ("even",)) if is_wanted else None


def _win_war(view: View, seat: Seat, roll: Roll) -> Action | None:
    if seat in roll.seats and -_reach(view) < stakes.lead(view.board, roll, seat) <= 0:
        return Action("advantage", ("up", str(seat)))
    return None


def _decide_a_life(view: View, roll: Roll, *, should_live: bool) -> Action | None:
    population = view.board.towns[roll.seats[0]].population

    def is_as_wanted(result: Roll) -> bool:
        return (population + dice.population_change(view.board, result) > 0) == should_live

    if is_as_wanted(roll):
        return None
    reached = stakes.shifts_in_reach(view, roll)
    return next((action for action, shifted in reached if is_as_wanted(shifted)), None)


def _reach(view: View) -> int:
    return view.box.shifts["up"] * view.hand.count("advantage")


def could_help(view: View) -> bool:
    """Whether the card that the viewer holds for the open window could better their lot."""
    board, conflict, roll = view.board, view.board.conflict, view.board.roll
    assert board.task
    if conflict and board.task.kind == "indulgence":
        return _hits(view, conflict)
    if conflict and board.task.kind == "declare":
        return conflict.declared != (("even",) if view.seat in conflict.sides else ("odd",))
    assert roll
    if conflict and view.seat in conflict.sides:
        return -_reach(view) <= stakes.lead(board, roll, view.seat) <= 0
    if conflict:
        return abs(stakes.lead(board, roll, roll.seats[0])) <= _reach(view)
    now = stakes.roll_merit(board, roll)
    others = [stakes.roll_merit(board, other) for _, other in stakes.shifts_in_reach(view, roll)]
    return max(others) > now if roll.seats[0] == view.seat else min(others) < now


# Choices left to an order. They go by public facts alone, and so say nothing of a hand.


def delegated(view: View, orders: Orders) -> Action | None:
    board, task = view.board, view.board.task
    if task is None or task.seat != view.seat or task.kind not in ("enemy", "destroy"):
        return None
    condition = _condition(view, task.kind, orders)
    if condition == "ask" or (condition == "war" and not _follows_a_war(view)):
        return None
    choices = legal.actions(board, task, ())
    if task.kind == "destroy":
        return max(choices, key=lambda action: worth(board, task.seat, action))

    def preference(action: Action) -> tuple[int, int]:
        town = board.towns[int(action.words[0])]
        strength = town.strength(view.box)
        if condition == "weakest":
            return -strength, town.population
        return town.population, -strength

    return max(choices, key=preference)


def _follows_a_war(view: View) -> bool:
    """Only a War's victor picks out of turn."""
    played = view.board.played
    is_war = played is not None and view.box.faces[played.card].kind == "war"
    return is_war or view.seat != view.board.active
