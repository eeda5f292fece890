"""What posts, panels and the log share: the story, the standings and the state of play."""

import re
from collections.abc import Iterable, Sequence

from bot.messages import phone
from bot.messages.words import timestamp
from bot.tables.seat_view import SeatView
from db.kinds import SeatStatus, Status
from render import PRESENTERS
from render.voice import Voice
from rules.values import PASS, Event, load_events

_HEADING = re.compile("^-?#+ ")


def told(seat_view: SeatView, voice: Voice) -> list[str]:
    """The events that this reader may know, and their own orders: a paragraph for each player."""
    presenter = PRESENTERS[seat_view.table.game]
    reader = seat_view.seat.seat if seat_view.seat else None
    lines: list[str] = []
    events: list[Event] = []
    speaker = None
    reactions = seat_view.game.orders_of(seat_view.view)
    for row in seat_view.log:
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


def standings(seat_view: SeatView, voice: Voice) -> list[str]:
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    result = table.result
    if result is None:
        return [voice("result-ended")]
    winners = voice.all_of(map(voice.name, result.winners))
    lines = [voice("result-winners", count=len(result.winners), winners=winners)]
    if outcome := seat_view.game.outcome(
        seat_view.game.imagine(seat_view.public_view, "standings")
    ):
        lines += presenter.ending(seat_view.public_view, outcome, voice)
    for seat in sorted(table.seats, key=lambda seat: result.ranks[seat.seat]):
        if seat.status != SeatStatus.PLAYING:
            note = voice(f"result-{seat.status}")
        else:
            note = presenter.score(result.scores[seat.seat], voice) if result.scores else ""
        key = "result-line-noted" if note else "result-line"
        lines.append(
            voice(key, rank=result.ranks[seat.seat], seat=voice.name(seat.seat), note=note)
        )
    return lines


def clock(seat_view: SeatView, voice: Voice, downtime: float) -> Iterable[str]:
    """The deadline, or why there is none."""
    table = seat_view.table
    if table.status == Status.SHELVED:
        yield voice("status-shelved")
    elif table.paused:
        yield voice("status-paused")
    elif table.deadline is not None and table.stopped_at is None:
        at = timestamp(table.deadline + downtime)
        yield voice("status-window" if table.shown_window else "status-deadline", at=at)


def state_of_play(seat_view: SeatView, voice: Voice, downtime: float) -> Iterable[str]:
    """The clock, and who is away or played by a computer."""
    table = seat_view.table
    yield from clock(seat_view, voice, downtime)
    for seat in table.seats:
        if seat.holder and seat.away:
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
