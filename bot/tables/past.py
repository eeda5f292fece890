"""Who sat where earlier in a game, before substitutes came."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from db.rows import SeatChange, TableSummary

T = TypeVar("T", bound=TableSummary)


def after_changes(table: T, count: int) -> T:
    """The table with the names that it had after so many changes of seats."""
    return _undoing(table, table.seat_changes[count:])


def at_row(table: T, row: int) -> T:
    """The table with the names that it had when that row of the log was played."""
    return _undoing(table, [change for change in table.seat_changes if change.log_length > row])


def at_moment(table: T, moment: int, log_length: int) -> T:
    """For a stored board. The latest shows whoever sits there today."""
    return table if moment == table.moments else at_row(table, max(log_length - 1, 0))


def _undoing(table: T, changes: Sequence[SeatChange]) -> T:
    seats = list(table.seats)
    for change in reversed(changes):
        if change.is_takeover:
            seats[change.seat] = replace(
                seats[change.seat], user_id=change.user_id, name=change.name
            )
    return table if seats == table.seats else replace(table, seats=seats)
