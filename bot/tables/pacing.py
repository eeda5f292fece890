"""A table's timers. They are worked out from the table at every commit, so none can go stale."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.tables import lobby, moves, seats, votes
from bot.tables.clock import DAY, HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Sitting
from db.rows import Person, SeatRow, Timer

LOBBY_LIFE = 3 * DAY
IDLE_NOTICE = 53 * DAY
IDLE_LIMIT = 60 * DAY
LONGEST_REMINDER_GAP = 14 * DAY
WARNING_SHARE = 0.25
"""The warning comes when this much of a turn limit is left."""


def timers(sitting: Sitting) -> Iterator[Timer]:
    table, down = sitting.table, sitting.downtime
    if table.status == "lobby":
        yield Timer("expire", 0, table.active_at + down + LOBBY_LIFE)
    for vote in table.votes:
        yield Timer("vote", vote.number, vote.closes_at + down)
    if table.status != "playing":
        return
    idle = ("shelve", IDLE_LIMIT) if table.idle_warned else ("idle", IDLE_NOTICE)
    yield Timer(idle[0], 0, table.active_at + down + idle[1])
    for seat in sitting.players:
        assert seat.holder
        if seat.away:
            yield Timer("back", seat.seat, table.person(seat.holder).away_until)
        if seat.removal_at is not None and not table.paused:
            yield Timer("remove", seat.seat, seats.removal_time(sitting, seat))
    if table.paused:
        return
    if table.shown_window and table.deadline is not None:
        yield Timer("window", 0, table.deadline + down)
    elif late := _late_seat(sitting):
        yield from _turn_timers(sitting, late)


def _turn_timers(sitting: Sitting, seat: SeatRow) -> Iterator[Timer]:
    table = sitting.table
    assert seat.holder
    person = table.person(seat.holder)
    if table.nudge_at is not None:
        yield Timer("nudge", seat.seat, table.nudge_at)
    if person.remind_hours:
        first = person.remind_hours * HOUR
        gap = min(first * 2 ** min(seat.reminders, 10), max(first, LONGEST_REMINDER_GAP))
        due_at = max(seat.snoozed_until or seat.reminded_at + gap, sitting.now)
        yield Timer("remind", seat.seat, outside_quiet_hours(person, due_at))
    if table.deadline is not None:
        deadline = table.deadline + sitting.downtime
        if not table.deadline_warned:
            yield Timer("warn", seat.seat, deadline - WARNING_SHARE * sitting.house.turn_seconds)
        yield Timer("limit", seat.seat, deadline)


def outside_quiet_hours(person: Person, moment: float) -> float:
    local = datetime.fromtimestamp(moment, ZoneInfo(person.time_zone))
    if (local.hour - person.quiet_from) % 24 >= (person.quiet_until - person.quiet_from) % 24:
        return moment
    day = local.date() + timedelta(days=local.hour >= person.quiet_until)
    return datetime.combine(day, time(person.quiet_until), local.tzinfo).timestamp()


def keep_time(sitting: Sitting) -> None:
    """Follow who is away, stop or start the deadline, and set the timers."""
    table = sitting.table
    if table.status == "playing":
        for seat in sitting.players:
            _follow_absence(sitting, seat)
        away = any(seat.awaited and seat.away for seat in table.seats) and not table.shown_window
        if table.paused or away:
            table.stopped_at = table.stopped_at or sitting.running
        elif table.stopped_at is not None:
            if table.deadline is not None:
                table.deadline += sitting.running - table.stopped_at
            table.stopped_at = None
    sitting.changes.timers = list(timers(sitting))


def ring(sitting: Sitting) -> None:
    """Act on every timer that is due. Each one's action moves it on or removes it."""
    while True:
        keep_time(sitting)
        due = [timer for timer in sitting.changes.timers if timer.due_at <= sitting.now]
        if not due:
            return
        _ring(sitting, min(due, key=lambda timer: timer.due_at))


def _ring(sitting: Sitting, timer: Timer) -> None:
    table = sitting.table
    match timer.kind:
        case "expire":
            lobby.close(sitting)
        case "vote":
            votes.close(sitting, next(v for v in table.votes if v.number == timer.subject))
        case "idle":
            table.idle_warned, table.active_at = True, sitting.running - IDLE_NOTICE
            sitting.announce(
                "idle", ping=sitting.players, at=sitting.now + IDLE_LIMIT - IDLE_NOTICE
            )
        case "shelve":
            table.status = "shelved"
            table.stopped_at = table.stopped_at or sitting.running
            sitting.announce("shelved")
        case "window":
            moves.close_window(sitting)
        case "remove":
            seats.remove(sitting, table.seats[timer.subject])
        case _:
            _prod(sitting, table.seats[timer.subject], timer.kind)


def _prod(sitting: Sitting, seat: SeatRow, kind: str) -> None:
    table = sitting.table
    if kind == "limit":
        table.deadline = None
        votes.open_timeout(sitting, seat)
        return
    if kind == "nudge":
        table.nudge_at = None
    elif kind == "warn":
        table.deadline_warned = True
    else:
        seat.reminders += seat.snoozed_until is None
    seat.reminded_at, seat.snoozed_until = sitting.now, None
    sitting.send("reminder", seat, reason=kind, asks=True)


def snooze(sitting: Sitting, caller: Caller, hours: int) -> float:
    seat = moves.awaited_seat(sitting.table, caller.id, None)
    seat.snoozed_until = sitting.now + hours * HOUR
    return outside_quiet_hours(sitting.table.person(caller.id), seat.snoozed_until)


def pause(sitting: Sitting, caller: Caller) -> None:
    sitting.require("playing")
    _require_player(sitting, caller)
    if sitting.table.paused:
        raise Refused("already-paused")
    sitting.table.paused = True
    for seat in sitting.table.seats:
        _excuse(sitting, seat)
    sitting.announce("paused")


def resume(sitting: Sitting, caller: Caller, channel_id: int | None = None) -> None:
    """End a pause, or bring back a game that was put aside, in another channel if need be."""
    table = sitting.table
    sitting.require("playing", "shelved")
    _require_player(sitting, caller)
    if table.status == "playing" and not table.paused:
        raise Refused("not-paused")
    if table.status == "shelved" and channel_id:
        table.channel_id, table.message_id = channel_id, None
    table.status, table.paused = "playing", False
    for seat in table.seats:
        seat.reminded_at, seat.reminders = sitting.now, 0
    sitting.touch()
    sitting.announce("resumed")
    for seat in sitting.players:
        if seat.removal_at is not None:
            seats.give_notice(sitting, seat)
    votes.repost(sitting)


def _require_player(sitting: Sitting, caller: Caller) -> None:
    if not caller.is_admin_of(sitting.table) and caller.id not in [
        s.holder for s in sitting.players
    ]:
        raise Refused("players-only")


def _late_seat(sitting: Sitting) -> SeatRow | None:
    present = (seat for seat in sitting.players if not (seat.away or seat.level))
    return next((seat for seat in present if seat.awaited), None)


def _follow_absence(sitting: Sitting, seat: SeatRow) -> None:
    if seat.away == sitting.is_away(seat):
        return
    assert seat.holder
    table = sitting.table
    seat.away = not seat.away
    seat.reminded_at, seat.reminders = sitting.now, 0
    if seat.away:
        sitting.announce("away", seat=seat.seat, at=table.person(seat.holder).away_until)
        _excuse(sitting, seat)
    elif seat.awaited and not (table.paused or table.shown_window):
        sitting.announce("back", ping=[seat], seat=seat.seat)


def _excuse(sitting: Sitting, seat: SeatRow) -> None:
    """A vote on the seat's lateness lapses, and the seat is left with a warning's worth of time."""
    if moves.drop_votes_on(sitting, seat, "timeout"):
        sitting.table.deadline = sitting.running + WARNING_SHARE * sitting.house.turn_seconds
