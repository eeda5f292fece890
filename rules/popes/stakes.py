"""What a roll or a War would mean for one seat, with and without its Tactical Advantage."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.popes import dice, war
from rules.popes.state import Board, Conflict, Roll
from rules.popes.view import View
from rules.values import Action, Seat


class Stakes(NamedTuple):
    """The greater of two is the better for the seat."""

    survives: bool
    wins_game: bool
    wins_war: bool = False
    """It is the victor in a War of its own, and the better for it."""


def of_roll(board: Board, seat: Seat, roll: Roll) -> Stakes:
    if board.conflict is None:
        return _after(board, seat, {roll.seats[0]: -dice.population_change(board, roll)})
    first, second = war.totals(board, roll)
    if first == second:
        loss = board.box.faces[board.conflict.card].winner_loss
        return _after(board, seat, dict.fromkeys(roll.seats, loss))
    return of_war(board, seat, board.conflict, roll.seats[0 if first > second else 1])


def of_war(board: Board, seat: Seat, conflict: Conflict, victor: Seat | None) -> Stakes:
    """A town that fights alone and is beaten has no `victor`."""
    face = board.box.faces[conflict.card]
    losses = {side: face.winner_loss if side == victor else face.loss for side in conflict.sides}
    stakes = _after(board, seat, losses)
    keeps_more = face.destroys and bool(board.towns[seat].improvements)
    matters = stakes.survives and (face.winner_loss < face.loss or keeps_more)
    return stakes._replace(wins_war=victor == seat and matters)


def shifts_in_reach(view: View, roll: Roll) -> Iterator[tuple[Action, Roll]]:
    """Each roll that the viewer's copies can make, cheapest first, with the answer to begin it."""
    for copies in range(1, view.hand.count("advantage") + 1):
        for direction, shift in view.box.shifts.items():
            for side in roll.seats:
                words = (direction, str(side)) if view.board.conflict else (direction,)
                yield Action("advantage", words), roll.shifted(side, copies * shift)


def lead(board: Board, roll: Roll, side: Seat | None) -> int:
    first, second = war.totals(board, roll)
    return first - second if side == roll.seats[0] else second - first


def roll_merit(board: Board, roll: Roll) -> tuple[int, bool]:
    """How good a roll is for its roller. To be cleared beats merely losing nothing."""
    return dice.population_change(board, roll), dice.clears(roll)


def _after(board: Board, seat: Seat, losses: dict[Seat, int]) -> Stakes:
    left = [town for town in board.living if board.towns[town].population > losses.get(town, 0)]
    return Stakes(survives=seat in left, wins_game=left == [seat])
