"""What posts, panels and the log share: the story and the state of play."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from bot.messages import phone
from bot.messages.words import marked_voice, person_name, timestamp
from bot.tables import past, waits
from bot.tables.options import TableOptions
from bot.tables.seat_view import SeatView
from db.kinds import SeatStatus, Status
from db.rows import LogRow, SeatChange, Table
from render import PRESENTERS
from render.voice import Voice
from rules.values import PASS, Event, load_events

_HEADING = re.compile("^-?#+ ")


def told(seat_view: SeatView, voice: Voice, changes: Sequence[SeatChange] = ()) -> list[str]:
    """What happened, in the names of whoever played it, with a line for each of `changes`."""
    table, lines = seat_view.table, []
    pending = sorted(changes, key=lambda change: change.log_length)
    breaks = [c.log_length for c in table.seat_changes if c.is_takeover or c in changes]
    for _, grouped in groupby(seat_view.log, lambda row: sum(at <= row.number for at in breaks)):
        rows = list(grouped)
        while pending and pending[0].log_length <= rows[0].number:
            lines.append(change_line(table, pending.pop(0), voice))
        then = past.at_row(table, rows[0].number)
        lines += _told(
            seat_view, rows, voice if then is table else marked_voice(then, voice.language)
        )
    return lines + [change_line(table, change, voice) for change in pending]


def change_line(table: Table, change: SeatChange, voice: Voice) -> str:
    after = past.after_changes(table, table.seat_changes.index(change) + 1)
    seat = marked_voice(after, voice.language).name(change.seat)
    if not change.is_takeover:
        return voice("change-departure", seat=seat, how=change.status)
    if after.seats[change.seat].user_id == change.user_id:
        return voice("change-return", seat=seat)
    return voice("change-takeover", seat=seat, former=person_name(change.name, change.seat, voice))


def _told(seat_view: SeatView, rows: Sequence[LogRow], voice: Voice) -> list[str]:
    """The events that this reader may know, and their own orders: a paragraph for each player."""
    presenter = PRESENTERS[seat_view.table.game]
    reader = seat_view.seat.seat if seat_view.seat else None
    lines: list[str] = []
    events: list[Event] = []
    speaker = None
    reactions = seat_view.game.orders_of(seat_view.view)
    for row in rows:
        cards = [word for word in row.action.split() if word in reactions]
        seen = [event for event in load_events(row.events) if event.visible_to(reader)]
        # Not for an answer to a window, where a break would show who answered last.
        is_choice = row.cause == "choice" and seen and not cards and row.action != str(PASS)
        aside = None
        if row.seat == reader and row.cause == "order" and cards:
            aside = order_fired(seat_view, cards[0], voice)
        elif is_choice and speaker not in (None, row.seat):
            aside = ""
        if aside is not None:
            lines += [*presenter.story(events, voice, seat_view.view), aside]
            events = []
        speaker = row.seat if is_choice else speaker
        events += seen
    return lines + presenter.story(events, voice, seat_view.view)


def order_fired(seat_view: SeatView, card: str, voice: Voice) -> str:
    return voice("order-fired", card=PRESENTERS[seat_view.table.game].order_name(card, voice))


def clock(seat_view: SeatView, voice: Voice, downtime: float) -> Iterable[str]:
    """The deadline, or why there is none."""
    table = seat_view.table
    if table.status == Status.SHELVED:
        yield voice("status-shelved")
    elif table.paused:
        yield voice("status-paused")
    elif table.deadline is not None and table.stopped_at is None:
        yield voice("status-window", at=timestamp(table.deadline + downtime))
    elif TableOptions.of(table).turn_seconds:
        yield from _deadlines(table, voice, downtime)


def _deadlines(table: Table, voice: Voice, downtime: float) -> Iterable[str]:
    """Seats that are awaited together may have different quiet hours, and so different limits."""
    awaited = [seat for seat in table.seats if seat.awaited and not seat.level]
    ends = {seat.seat: waits.deadline(table, seat, downtime) for seat in awaited}
    for end in sorted(filter(None, set(ends.values()))):
        seats = [seat for seat in ends if ends[seat] == end]
        if len(seats) == len(awaited):
            yield voice("status-deadline", at=timestamp(end))
        else:
            names = voice.all_of(map(voice.name, seats))
            yield voice("status-deadline-of", seats=names, at=timestamp(end))


def state_of_play(seat_view: SeatView, voice: Voice, downtime: float) -> Iterable[str]:
    """The clock, and who is away or played by a computer."""
    table = seat_view.table
    yield from clock(seat_view, voice, downtime)
    for seat in table.seats:
        if seat.holder and seat.away and not seat.out:
            at = timestamp(table.person(seat.holder).away_until, "D")
            yield voice("status-away", seat=voice.name(seat.seat), at=at)
        elif seat.status != SeatStatus.PLAYING and not seat.out:
            yield voice("status-stand-in", seat=voice.name(seat.seat))


def latest(lines: Sequence[str], room: int, voice: Voice, button: str) -> list[str]:
    """In small print, the last lines that wrap into `room`, and which button has the rest."""
    lines = small(lines, voice)
    heights = [phone.wrapped(line) for line in lines]
    # The pointer would take a line itself.
    if sum(heights) <= room + 1:
        return lines
    cut = next(n for n in range(len(lines) + 1) if sum(heights[n:]) < room)
    if cut == len(lines) and heights[-1] <= room + 1:
        cut -= 1  # The very last thing that happened is worth a line or two more.
    pointer = [voice("story-earlier", count=cut, button=button)] if cut else []
    return [*small(pointer, voice), *lines[cut:]]


def small(texts: Iterable[str], voice: Voice) -> list[str]:
    lines = (line for text in texts for line in text.split("\n") if line.strip())
    return [voice("small", text=_HEADING.sub("", line)) for line in lines]
