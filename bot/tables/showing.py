"""Keeps the moments of a game, and owes the posts that show them to everyone."""

from collections.abc import Iterable

from bot.tables.transaction import Transaction
from db.kinds import OwedKind
from db.rows import Moment, SeatRow

PANEL_PATIENCE = 45
"""How many seconds a panel waits, to go on after the computers' turns."""
_PATIENCE_MARGIN = 5
"""A panel this near to giving up is not counted on to show anything more."""


def keep_moment(transaction: Transaction) -> None:
    table = transaction.table
    table.moments += 1
    transaction.changes.moments.append(
        Moment(table.moments, table.turn, table.log_length, table.state)
    )


def reveal(transaction: Transaction) -> None:
    """From now on everyone sees the game as it stands."""
    table = transaction.table
    keep_moment(transaction)
    table.shown_moment, table.shown_log = table.moments, table.log_length


def post(transaction: Transaction, kind: OwedKind, told: Iterable[SeatRow]) -> None:
    since = transaction.table.shown_log
    reveal(transaction)
    notify = [seat.seat for seat in told]
    transaction.post(kind, moment=transaction.table.moments, since=since, notify=notify)


def is_present(transaction: Transaction, seat: SeatRow) -> bool:
    """Whether the seat's panel shows this at once: it has just moved, or awaits the computers."""
    table = transaction.table
    is_waiting = seat.seat == table.actor and seat.visit_end > table.shown_log
    is_recent = transaction.now - table.moved_at < PANEL_PATIENCE - _PATIENCE_MARGIN
    return seat is transaction.mover or (transaction.is_watched and is_waiting and is_recent)
