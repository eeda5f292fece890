"""A day's notice before a player loses their seat, or their turn."""

from bot.tables import departures, quiet, seats
from bot.tables.clock import DAY
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import Penalty, Status
from db.rows import SeatRow, Table
from db.waits import Removal

NOTICE = DAY
LONGEST_DELAY = 7 * DAY
"""Of an admin's removal, by an absence or a pause."""


def give_notice(
    transaction: Transaction, seat: SeatRow, penalty: Penalty, by_admin: bool = False
) -> None:
    """It starts when the player is awake. One that is already running keeps its time."""
    assert seat.holder
    if seat.removal_at is None:
        hours = (
            seat.wait.quiet if seat.wait else quiet.hours_of(transaction.table.person(seat.holder))
        )
        awake_at = quiet.moment_after(hours, transaction.now, 0)
        seat.removal_at, seat.removal = awake_at - transaction.downtime + NOTICE, Removal()
    if seat.removal.latest is None:
        # The players cannot soften an admin's removal.
        seat.removal.penalty = penalty
    seat.removal.due_at = None
    if by_admin:
        seat.removal.latest = transaction.running + NOTICE + LONGEST_DELAY
    follow(transaction, seat)
    announce(transaction, seat)


def announce(transaction: Transaction, seat: SeatRow) -> None:
    assert seat.removal.due_at
    transaction.announce(
        "removal", ping=[seat], seat=seat.seat, at=seat.removal.due_at, penalty=seat.removal.penalty
    )


def follow(transaction: Transaction, seat: SeatRow) -> None:
    """The notice stands still during a pause or an absence, and goes on from there."""
    table, removal = transaction.table, seat.removal
    if seat.removal_at is None:
        return
    is_held = table.paused or table.status != Status.PLAYING
    if (is_held or seat.away) and removal.left is None:
        removal.left = max(0, seat.removal_at - transaction.running)
    elif not (is_held or seat.away) and removal.left is not None:
        seat.removal_at, removal.left = transaction.running + removal.left, None
    if removal.left is None:
        due_at = seat.removal_at + transaction.downtime
    elif seat.away:
        due_at = seat.away_until + removal.left
    else:
        due_at = removal.due_at or transaction.now + removal.left
    latest = removal.latest
    removal.due_at = due_at if latest is None else min(due_at, latest + transaction.downtime)


def next_time(transaction: Transaction, seat: SeatRow) -> float | None:
    removal = seat.removal
    if seat.removal_at is None:
        return None
    if removal.left is None:
        return removal.due_at
    return None if removal.latest is None else removal.latest + transaction.downtime


def carry_out(transaction: Transaction, seat: SeatRow, penalty: Penalty) -> None:
    seat.removal_at = None
    match penalty:
        case Penalty.REMOVE:
            departures.remove(transaction, seat)
        case Penalty.COMPUTER:
            seats.cover_turn(transaction, seat)
        case Penalty.FREE:
            departures.free(transaction, seat)
        case Penalty.FORFEIT:
            departures.forfeit(transaction, seat)


def stay(transaction: Transaction, caller: Caller) -> None:
    """Cancel one's own removal. Whoever is awaited does that by moving."""
    seat = seats.playing_seat(transaction, caller)
    if seat.removal_at is None:
        raise Refused("no-removal")
    if seat.awaited:
        raise Refused("move-to-stay")
    seat.removal_at = None
    # Inside a window, a notice would show that an order has answered for them.
    if not transaction.table.shown_window:
        transaction.announce("still-here", seat=seat.seat)


def forfeitable(transaction: Transaction, caller: Caller, number: int | None) -> SeatRow:
    """The seat whose forfeit the caller may declare."""
    table = transaction.table
    transaction.require(Status.PLAYING)
    if not caller.is_admin_of(table) or _has_sat_at(table, caller):
        raise Refused("arbiter-only")
    seat = next((seat for seat in transaction.players if seat.seat == number), None)
    if seat is None:
        raise Refused("not-a-player")
    # In a window, the answer must not show who has answered.
    if table.shown_window or not seat.awaited:
        raise Refused("keeping-up", seat=seat.seat)
    return seat


def _has_sat_at(table: Table, caller: Caller) -> bool:
    return any(each.user_id == caller.id for each in table.seats) or any(
        each.user_id == caller.id for each in table.former_players
    )
