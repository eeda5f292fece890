"""Stopping a table's clocks, and starting them again."""

from bot.tables import votes, waits
from bot.tables.clock import HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import Status, VoteKind
from db.rows import SeatRow

CALL_COOLDOWN = 6 * HOUR
"""After a resumption that called the awaited players, another one calls nobody for this long."""


def pause(transaction: Transaction, caller: Caller) -> None:
    table = transaction.table
    transaction.require(Status.PLAYING)
    _require_player(transaction, caller)
    if table.paused:
        raise Refused("already-paused")
    own = table.seat_of(caller.id)
    if own and len(transaction.players) > 1:
        _spend_pause(transaction, own)
    table.paused = True
    for seat in table.seats:
        # The others have let the lateness pass, so a warning's worth of time is left.
        if seat.wait and waits.drop_votes_on(transaction, seat, VoteKind.TIMEOUT):
            waits.renew(transaction, seat.wait, waits.WARNING_SHARE)
    transaction.announce("paused")


def resume(transaction: Transaction, caller: Caller, channel_id: int | None = None) -> None:
    """End a pause, or bring back a game that was put aside, in another channel if need be."""
    table = transaction.table
    transaction.require(Status.PLAYING, Status.SHELVED)
    _require_player(transaction, caller)
    if table.status == Status.PLAYING and not table.paused:
        raise Refused("not-paused")
    if table.status == Status.SHELVED and channel_id:
        table.channel_id = channel_id
    table.status, table.paused = Status.PLAYING, False
    for seat in table.seats:
        seat.reminded_at, seat.reminders = transaction.now, 0
    transaction.touch()
    transaction.announce("resumed")
    calls = table.resumed_at is None or transaction.running - table.resumed_at >= CALL_COOLDOWN
    if calls:
        table.resumed_at = transaction.running
    votes.repost(transaction, calls)


def _spend_pause(transaction: Transaction, seat: SeatRow) -> None:
    """Nobody can keep their own clock stopped against the others' will."""
    is_under_notice = seat.removal_at is not None
    if waits.is_overdue(seat) or (is_under_notice and seat.removal.has_paused):
        raise Refused("pause-late")
    seat.removal.has_paused = is_under_notice
    table = transaction.table
    # In a window it holds for all, or a second pause would show who has answered.
    if seat.awaited or table.shown_window:
        if seat.paused_moment == table.shown_moment:
            raise Refused("pause-again")
        seat.paused_moment = table.shown_moment


def _require_player(transaction: Transaction, caller: Caller) -> None:
    is_player = any(seat.holder == caller.id for seat in transaction.players)
    if not is_player and not caller.is_admin_of(transaction.table):
        raise Refused("players-only")
