"""Forecasts of the answers to a window."""

from rules.popes import dice, stakes
from rules.popes.computer.conflicts import Fight
from rules.popes.computer.forecast import Forecast, best, surely
from rules.popes.computer.position import Position
from rules.popes.computer.prospects import Prospects
from rules.popes.state import Roll
from rules.popes.view import View
from rules.values import PASS, Action


def forecast(view: View, prospects: Prospects, now: Position, action: Action) -> Forecast:
    board, conflict = view.board, view.board.conflict
    fight = None
    if conflict:
        fight = Fight(view, prospects, view.box.faces[conflict.card], conflict.sides)
    match board.agenda[0].kind:
        case "indulgence" if fight:
            if action == PASS:
                return fight.not_bought_off_by_us(now)
            return surely(now.spending("indulgence"))
        case "declare" if fight and conflict and conflict.declared:
            if action == PASS:
                return fight.ending(now, conflict.declared[0])
            return fight.rolled(now.spending("advantage"))
        case "declare" if fight:
            return fight.uncalled(now) if action == PASS else fight.called(now, action.words[0])
    assert board.roll
    if action == PASS:
        return _settled(view, prospects, now, board.roll, fight)
    # The window opens again after each card, so this one may be the first of several.
    rolls = [roll for first, roll in stakes.shifts_in_reach(view, board.roll) if first == action]
    return best(
        prospects,
        (
            _settled(view, prospects, now.spending("advantage", copies), roll, fight)
            for copies, roll in enumerate(rolls, 1)
        ),
    )


def _settled(
    view: View, prospects: Prospects, now: Position, roll: Roll, fight: Fight | None
) -> Forecast:
    roller = roll.seats[0]
    if fight:
        lead = stakes.lead(view.board, roll, roller)
        return fight.after_dice(now, lead, shift=roll.shifts[0] - roll.shifts[1])
    if not dice.clears(roll):
        return surely(now.changed(roller, dice.population_change(view.board, roll)))
    # The Inquisition is expected to go to the largest of the other towns.
    others = [seat for seat in now.living if seat != roller]
    return surely(now._replace(inquisition=max(others, key=now.people.__getitem__)))
