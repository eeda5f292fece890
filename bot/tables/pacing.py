"""A table's timers. They are worked out from the table at every commit, so none can go stale."""

from collections.abc import Iterator

from bot.tables import absences, departures, lobby_timers, moves, removals, votes, waits
from bot.tables.clock import DAY, HOUR
from bot.tables.quiet import outside_quiet_hours
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, Penalty, Status, TimerKind
from db.rows import SeatRow, Timer

IDLE_NOTICE = 53 * DAY
IDLE_LIMIT = 60 * DAY
LONGEST_REMINDER_GAP = 14 * DAY


def keep_time(transaction: Transaction) -> None:
    """Count the votes again, follow who is away, stop or start the clocks, and set the timers."""
    table = transaction.table
    if not table.damaged_columns:
        votes.recount(transaction)
    if table.status == Status.PLAYING:
        for seat in transaction.players:
            absences.follow(transaction, seat)
        _follow_window(transaction)
    for seat in table.seats:
        waits.follow(transaction, seat)
        removals.follow(transaction, seat)
    transaction.changes.timers = list(_timers(transaction))


def ring(transaction: Transaction) -> None:
    """Act on every timer that is due. Each one's action moves it on or removes it."""
    while True:
        keep_time(transaction)
        due = [timer for timer in transaction.changes.timers if timer.due_at <= transaction.now]
        if not due:
            return
        _ring(transaction, min(due, key=lambda timer: timer.due_at))


def snooze(transaction: Transaction, caller: Caller, hours: int) -> float:
    seat = moves.awaited_seat(transaction.table, caller.id, None)
    seat.snoozed_until = transaction.now + hours * HOUR
    return outside_quiet_hours(transaction.table.person(caller.id), seat.snoozed_until)


def _follow_window(transaction: Transaction) -> None:
    table = transaction.table
    if table.paused:
        table.stopped_at = table.stopped_at or transaction.running
    elif table.stopped_at is not None:
        if table.deadline is not None:
            table.deadline += transaction.running - table.stopped_at
        table.stopped_at = None


def _timers(transaction: Transaction) -> Iterator[Timer]:
    table, downtime = transaction.table, transaction.downtime
    if table.status == Status.LOBBY:
        yield from lobby_timers.timers(transaction)
    for vote in table.votes:
        yield Timer(TimerKind.VOTE, vote.number, vote.closes_at + downtime)
    if table.status != Status.PLAYING:
        return
    # A game that waits for somebody's holiday to end is not idle.
    if not any(seat.awaited and seat.away for seat in table.seats):
        kind, wait = (
            (TimerKind.SHELVE, IDLE_LIMIT) if table.idle_warned else (TimerKind.IDLE, IDLE_NOTICE)
        )
        yield Timer(kind, 0, table.active_at + downtime + wait)
    if table.shown_window and table.deadline is not None and not table.paused:
        yield Timer(TimerKind.WINDOW, 0, table.deadline + downtime)
    for seat in transaction.players:
        yield from _seat_timers(transaction, seat)


def _seat_timers(transaction: Transaction, seat: SeatRow) -> Iterator[Timer]:
    assert seat.holder
    table, person = transaction.table, transaction.table.person(seat.holder)
    if seat.hushed:
        yield Timer(TimerKind.WAKE, seat.seat, outside_quiet_hours(person, transaction.now))
    if seat.away:
        yield Timer(TimerKind.BACK, seat.seat, person.away_until)
    if (due_at := removals.next_time(transaction, seat)) is not None:
        yield Timer(TimerKind.REMOVE, seat.seat, due_at)
    if not seat.awaited or seat.level or seat.away or table.paused or table.shown_window:
        return
    if table.nudge_at is not None and table.actor == seat.seat:
        yield Timer(TimerKind.NUDGE, seat.seat, table.nudge_at)
    if person.remind_hours:
        first = person.remind_hours * HOUR
        gap = min(first * 2 ** min(seat.reminders, 10), max(first, LONGEST_REMINDER_GAP))
        due_at = max(seat.snoozed_until or seat.reminded_at + gap, transaction.now)
        yield Timer(TimerKind.REMIND, seat.seat, outside_quiet_hours(person, due_at))
    yield from _limit_timers(transaction, seat)


def _limit_timers(transaction: Transaction, seat: SeatRow) -> Iterator[Timer]:
    table, wait, downtime = transaction.table, seat.wait, transaction.downtime
    deadline = waits.deadline(table, seat, downtime)
    if wait is None or deadline is None:
        return
    notice = waits.WARNING_SHARE * transaction.table_options.turn_seconds
    if notice and not (wait.warned or wait.overdue) and transaction.now < deadline:
        yield Timer(TimerKind.WARN, seat.seat, waits.deadline(table, seat, downtime, notice) or 0)
    # With nobody to vote on it, a limit that has run out waits until there is somebody.
    if not wait.overdue or table.arbitrated or votes.judges(transaction, seat.seat):
        yield Timer(TimerKind.LIMIT, seat.seat, deadline)


def _ring(transaction: Transaction, timer: Timer) -> None:
    table = transaction.table
    match timer.kind:
        case _ if table.status == Status.LOBBY:
            lobby_timers.ring(transaction, timer)
        case TimerKind.VOTE:
            votes.close(transaction, next(v for v in table.votes if v.number == timer.subject))
        case TimerKind.IDLE:
            table.idle_warned, table.active_at = True, transaction.running - IDLE_NOTICE
            transaction.announce(
                "idle", ping=transaction.players, at=transaction.now + IDLE_LIMIT - IDLE_NOTICE
            )
        case TimerKind.SHELVE:
            table.status = Status.SHELVED
            table.stopped_at = table.stopped_at or transaction.running
            transaction.announce("shelved")
        case TimerKind.WINDOW:
            moves.close_window(transaction)
        case TimerKind.REMOVE:
            seat = table.seats[timer.subject]
            removals.carry_out(transaction, seat, seat.removal.penalty)
        case TimerKind.LIMIT:
            _run_out(transaction)
        case TimerKind.WAKE:
            _wake(transaction, table.seats[timer.subject])
        case _:
            _remind(transaction, table.seats[timer.subject], timer.kind)


def _run_out(transaction: Transaction) -> None:
    """For all who are late at once, so that none of them judges or outlasts another."""
    table = transaction.table
    due = [timer for timer in transaction.changes.timers if timer.due_at <= transaction.now]
    late = [table.seats[timer.subject] for timer in due if timer.kind == TimerKind.LIMIT]
    for wait in (seat.wait for seat in late if seat.wait):
        wait.overdue = True
        if table.arbitrated:
            wait.allowed = None
    if table.arbitrated and transaction.table_options.turn_seconds:
        departures.forfeit(transaction, *late)
        return
    for seat in late:
        if table.arbitrated:
            removals.give_notice(transaction, seat, Penalty.FORFEIT)
        else:
            votes.open_timeout(transaction, seat)


def _remind(transaction: Transaction, seat: SeatRow, kind: TimerKind) -> None:
    if kind == TimerKind.NUDGE:
        transaction.table.nudge_at = None
    elif kind == TimerKind.WARN and seat.wait:
        seat.wait.warned = True
    elif seat.snoozed_until is None:
        # A reminder that the player asked for does not put the next one further off.
        seat.reminders += 1
    seat.reminded_at, seat.snoozed_until = transaction.now, None
    transaction.send(OwedKind.REMINDER, seat, reason=kind, asks=True)


def _wake(transaction: Transaction, seat: SeatRow) -> None:
    """One call for whatever was kept silent, if it still needs the player."""
    assert seat.holder
    table = transaction.table
    seat.hushed = False
    if seat.removal_at is not None and not table.shown_window:
        removals.announce(transaction, seat)
    elif (seat.awaited or table.shown_window) and not (seat.level or seat.away or table.paused):
        # A window's call goes to all who slept, or closed DMs would show who has answered.
        if table.shown_window or table.trouble or table.person(seat.holder).notify == "dm":
            transaction.send(OwedKind.REMINDER, seat, reason=TimerKind.REMIND, asks=True)
        elif (at := waits.deadline(table, seat, transaction.downtime)) and at > transaction.now:
            # The warning may have come in the night, without a sound.
            transaction.announce("awake", ping=[seat], at=at)
        else:
            transaction.announce("awake", ping=[seat])
    elif votes.awaits_ballot(transaction, seat):
        transaction.announce("awake-vote", ping=[seat])
    else:
        return
    seat.reminded_at, seat.snoozed_until = transaction.now, None
