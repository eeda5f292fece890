"""A table's timers. They are worked out from the table at every commit, so none can go stale."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.tables import lobby, moves, seats, votes
from bot.tables.clock import DAY, HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, Status, TimerKind, VoteKind
from db.rows import Person, SeatRow, Timer

LOBBY_LIFE = 3 * DAY
IDLE_NOTICE = 53 * DAY
IDLE_LIMIT = 60 * DAY
LONGEST_REMINDER_GAP = 14 * DAY
WARNING_SHARE = 0.25
"""The warning comes when this much of a turn limit is left."""


def timers(transaction: Transaction) -> Iterator[Timer]:
    table, downtime = transaction.table, transaction.downtime
    if table.status == Status.LOBBY:
        yield Timer(TimerKind.EXPIRE, 0, table.active_at + downtime + LOBBY_LIFE)
    for vote in table.votes:
        yield Timer(TimerKind.VOTE, vote.number, vote.closes_at + downtime)
    if table.status != Status.PLAYING:
        return
    if table.idle_warned:
        yield Timer(TimerKind.SHELVE, 0, table.active_at + downtime + IDLE_LIMIT)
    else:
        yield Timer(TimerKind.IDLE, 0, table.active_at + downtime + IDLE_NOTICE)
    for seat in transaction.players:
        assert seat.holder
        if seat.away:
            yield Timer(TimerKind.BACK, seat.seat, table.person(seat.holder).away_until)
        if seat.removal_at is not None and not table.paused:
            yield Timer(TimerKind.REMOVE, seat.seat, seats.removal_time(transaction, seat))
    if table.paused:
        return
    if table.shown_window and table.deadline is not None:
        yield Timer(TimerKind.WINDOW, 0, table.deadline + downtime)
    elif late := _late_seat(transaction):
        yield from _turn_timers(transaction, late)


def _turn_timers(transaction: Transaction, seat: SeatRow) -> Iterator[Timer]:
    table = transaction.table
    assert seat.holder
    person = table.person(seat.holder)
    if table.nudge_at is not None:
        yield Timer(TimerKind.NUDGE, seat.seat, table.nudge_at)
    if person.remind_hours:
        first = person.remind_hours * HOUR
        gap = min(first * 2 ** min(seat.reminders, 10), max(first, LONGEST_REMINDER_GAP))
        due_at = max(seat.snoozed_until or seat.reminded_at + gap, transaction.now)
        yield Timer(TimerKind.REMIND, seat.seat, outside_quiet_hours(person, due_at))
    if table.deadline is not None:
        deadline = table.deadline + transaction.downtime
        if not table.deadline_warned:
            yield Timer(
                TimerKind.WARN,
                seat.seat,
                deadline - WARNING_SHARE * transaction.table_options.turn_seconds,
            )
        yield Timer(TimerKind.LIMIT, seat.seat, deadline)


def outside_quiet_hours(person: Person, moment: float) -> float:
    local = datetime.fromtimestamp(moment, ZoneInfo(person.time_zone))
    quiet_hours = (person.quiet_until - person.quiet_from) % 24
    hours_since_they_began = (local.hour - person.quiet_from) % 24
    if hours_since_they_began >= quiet_hours:
        return moment
    day = local.date()
    if local.hour >= person.quiet_until:
        day += timedelta(days=1)
    return datetime.combine(day, time(person.quiet_until), local.tzinfo).timestamp()


def keep_time(transaction: Transaction) -> None:
    """Follow who is away, stop or start the deadline, and set the timers."""
    table = transaction.table
    if table.status == Status.PLAYING:
        for seat in transaction.players:
            _follow_absence(transaction, seat)
        away = any(seat.awaited and seat.away for seat in table.seats) and not table.shown_window
        if table.paused or away:
            table.stopped_at = table.stopped_at or transaction.running
        elif table.stopped_at is not None:
            if table.deadline is not None:
                table.deadline += transaction.running - table.stopped_at
            table.stopped_at = None
    transaction.changes.timers = list(timers(transaction))


def ring(transaction: Transaction) -> None:
    """Act on every timer that is due. Each one's action moves it on or removes it."""
    while True:
        keep_time(transaction)
        due = [timer for timer in transaction.changes.timers if timer.due_at <= transaction.now]
        if not due:
            return
        _ring(transaction, min(due, key=lambda timer: timer.due_at))


def _ring(transaction: Transaction, timer: Timer) -> None:
    table = transaction.table
    match timer.kind:
        case TimerKind.EXPIRE:
            lobby.close(transaction)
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
            seats.remove(transaction, table.seats[timer.subject])
        case _:
            _chase(transaction, table.seats[timer.subject], timer.kind)


def _chase(transaction: Transaction, seat: SeatRow, kind: TimerKind) -> None:
    table = transaction.table
    if kind == TimerKind.LIMIT:
        table.deadline = None
        votes.open_timeout(transaction, seat)
        return
    if kind == TimerKind.NUDGE:
        table.nudge_at = None
    elif kind == TimerKind.WARN:
        table.deadline_warned = True
    elif seat.snoozed_until is None:
        # A reminder that the player asked for does not put the next one further off.
        seat.reminders += 1
    seat.reminded_at, seat.snoozed_until = transaction.now, None
    transaction.send(OwedKind.REMINDER, seat, reason=kind, asks=True)


def snooze(transaction: Transaction, caller: Caller, hours: int) -> float:
    seat = moves.awaited_seat(transaction.table, caller.id, None)
    seat.snoozed_until = transaction.now + hours * HOUR
    return outside_quiet_hours(transaction.table.person(caller.id), seat.snoozed_until)


def pause(transaction: Transaction, caller: Caller) -> None:
    transaction.require(Status.PLAYING)
    _require_player(transaction, caller)
    if transaction.table.paused:
        raise Refused("already-paused")
    transaction.table.paused = True
    for seat in transaction.table.seats:
        _excuse(transaction, seat)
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
    for seat in transaction.players:
        if seat.removal_at is not None:
            seats.give_notice(transaction, seat)
    votes.repost(transaction)


def _require_player(transaction: Transaction, caller: Caller) -> None:
    is_player = any(seat.holder == caller.id for seat in transaction.players)
    if not is_player and not caller.is_admin_of(transaction.table):
        raise Refused("players-only")


def _late_seat(transaction: Transaction) -> SeatRow | None:
    present = (seat for seat in transaction.players if not (seat.away or seat.level))
    return next((seat for seat in present if seat.awaited), None)


def _follow_absence(transaction: Transaction, seat: SeatRow) -> None:
    if seat.away == transaction.is_away(seat):
        return
    assert seat.holder
    table = transaction.table
    seat.away = not seat.away
    seat.reminded_at, seat.reminders = transaction.now, 0
    if seat.away:
        transaction.announce("away", seat=seat.seat, at=table.person(seat.holder).away_until)
        _excuse(transaction, seat)
    elif seat.awaited and not (table.paused or table.shown_window):
        transaction.announce("back", ping=[seat], seat=seat.seat)


def _excuse(transaction: Transaction, seat: SeatRow) -> None:
    """A vote on the seat's lateness lapses, and the seat is left with a warning's worth of time."""
    if moves.drop_votes_on(transaction, seat, VoteKind.TIMEOUT):
        transaction.table.deadline = (
            transaction.running + WARNING_SHARE * transaction.table_options.turn_seconds
        )
