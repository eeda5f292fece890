"""The move that the rule of thumb picks, in turn and out of it."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.popes import dice, orders
from rules.popes.computer.evaluation import worth
from rules.popes.state import WINDOWS
from rules.popes.view import View
from rules.values import PASS, Action

_ORDERS = {"indulgence": "always", "advantage": "ruthless"}


def suggest(view: View, actions: Sequence[Action], chance: Chance) -> Action:
    seat = view.seat
    assert seat is not None
    task = view.board.agenda[0]
    if task.kind not in WINDOWS:
        return max(chance.shuffled(actions), key=lambda action: worth(view.board, seat, action))
    return orders.react(view, _ORDERS) or _spare_advantage(view) or PASS


def _spare_advantage(view: View) -> Action | None:
    """One copy is kept for an emergency. Others better one's own roll, and are replaced at once."""
    board, roll = view.board, view.board.roll
    if board.conflict or not roll or roll.seats != (view.seat,) or view.hand.count("advantage") < 2:
        return None
    now = dice.population_change(board, roll)
    for direction, shift in view.box.shifts.items():
        if dice.population_change(board, roll.shifted(roll.seats[0], shift)) > now:
            return Action("advantage", (direction,))
    return None
