"""A seat's clock, which runs while the game waits for it. Several can run at once.

With a turn limit it stands still in quiet hours. Without one it measures a week on the calendar.
"""

from bot.tables import quiet
from bot.tables.clock import DAY
from bot.tables.options import TableOptions
from bot.tables.transaction import Transaction
from db.kinds import Status, VoteKind
from db.rows import Deed, SeatRow, Table
from db.waits import QuietHours, Wait

LONGEST_SILENCE = 7 * DAY
WARNING_SHARE = 0.25
"""The warning comes when this much of a turn limit is left."""


def begin(transaction: Transaction, seat: SeatRow) -> None:
    person = transaction.table.person(seat.holder) if seat.holder else None
    seat.wait = Wait(
        allowed=_allowance(transaction),
        since=transaction.now,
        downtime=transaction.downtime,
        quiet=quiet.hours_of(person) if person else QuietHours(),
    )


def end(transaction: Transaction, seat: SeatRow) -> None:
    """The seat has done what it was awaited for, or is no longer needed."""
    table, wait = transaction.table, seat.wait
    if wait is None:
        return
    if wait.overdue:
        _clear(transaction, seat)
    # The time of an answer to a window could show whose orders had not answered.
    is_public_answer = seat is transaction.mover and not table.shown_window
    if is_public_answer and seat.holder and table.is_among_people:
        _stop(transaction, wait)
        transaction.changes.deeds.append(Deed(seat.holder, answers=(round(wait.spent),)))
    seat.wait = None


def note_move(transaction: Transaction, seat: SeatRow) -> None:
    """A move answers a charge of lateness only once in a turn, since it can be taken back."""
    is_first_holder = all(change.seat != seat.seat for change in transaction.table.seat_changes)
    seat.has_moved = seat.has_moved or is_first_holder
    wait = seat.wait
    if wait and wait.overdue:
        if wait.reprieved:
            return
        wait.reprieved = True
        renew(transaction, wait)
    if wait:
        wait.excused = False
    _clear(transaction, seat)


def renew(transaction: Transaction, wait: Wait, share: float = 1) -> None:
    """Allow that share of the limit again, from now."""
    _stop(transaction, wait)
    taken = wait.spent if transaction.table_options.turn_seconds else wait.elapsed
    wait.allowed = taken + share * _allowance(transaction)
    wait.excused = wait.excused or wait.overdue
    wait.overdue, wait.warned = False, share <= WARNING_SHARE
    _start(transaction, wait)


def follow(transaction: Transaction, seat: SeatRow) -> None:
    """Stop or start the clock for a pause or an absence."""
    table, wait = transaction.table, seat.wait
    if wait is None:
        return
    if table.paused or seat.away or table.status != Status.PLAYING:
        _stop(transaction, wait)
    elif wait.since is None:
        _start(transaction, wait)


def deadline(table: Table, seat: SeatRow, downtime: float, early_by: float = 0) -> float | None:
    """When the seat's time runs out, or `None` unless a person's clock is running towards that."""
    wait = seat.wait
    if wait is None or wait.allowed is None or wait.since is None:
        return None
    if seat.level or table.shown_window:
        return None
    allowed = wait.allowed - early_by + downtime - wait.downtime
    if TableOptions.of(table).turn_seconds:
        return quiet.moment_after(wait.quiet, wait.since, allowed - wait.spent)
    return wait.since + allowed - wait.elapsed


def is_overdue(seat: SeatRow) -> bool:
    return seat.wait is not None and seat.wait.overdue


def is_silent(seat: SeatRow) -> bool:
    """Its time has run out, and being given more is not keeping up."""
    return seat.wait is not None and (seat.wait.overdue or seat.wait.excused)


def drop_votes_on(transaction: Transaction, seat: SeatRow, *kinds: VoteKind) -> bool:
    """Close such votes about the seat undecided, and say whether there were any."""
    table = transaction.table
    dropped = [vote for vote in table.votes if vote.kind in kinds and vote.subject == seat.seat]
    table.votes = [vote for vote in table.votes if vote not in dropped]
    return bool(dropped)


def _clear(transaction: Transaction, seat: SeatRow) -> None:
    had_votes = drop_votes_on(transaction, seat, VoteKind.REMOVE, VoteKind.TIMEOUT)
    # Inside a window, a notice would show that this player has answered.
    if (had_votes or seat.removal_at is not None) and not transaction.table.shown_window:
        transaction.announce("still-here", seat=seat.seat)
    seat.removal_at = None


def _allowance(transaction: Transaction) -> float:
    return transaction.table_options.turn_seconds or LONGEST_SILENCE


def _start(transaction: Transaction, wait: Wait) -> None:
    wait.since, wait.downtime = transaction.now, transaction.downtime


def _stop(transaction: Transaction, wait: Wait) -> None:
    if wait.since is not None:
        down = transaction.downtime - wait.downtime
        wait.elapsed += max(0, transaction.now - wait.since - down)
        wait.spent += max(0, quiet.time_between(wait.quiet, wait.since, transaction.now) - down)
        wait.since = None
