"""What posts, panels and the log share: the story, the standings, the state of play, the board."""

from collections.abc import Iterable
from dataclasses import replace

from bot.messages.message import Message, board_upload
from bot.messages.words import plain_voice, timestamp
from bot.tables.seat_view import SeatView
from db.kinds import SeatStatus, Status
from db.rows import Person, Table
from render import PRESENTERS, gallery
from render.menu import Focus
from render.voice import Voice
from rules.values import PASS, Event, View, load_events


def told(seat_view: SeatView, voice: Voice) -> list[str]:
    """The events that this reader may know, and their own orders: a paragraph for each player."""
    presenter = PRESENTERS[seat_view.table.game]
    reader = seat_view.seat.seat if seat_view.seat else None
    lines: list[str] = []
    events: list[Event] = []
    speaker = None
    for row in seat_view.log:
        cards = [word for word in row.action.split() if word in seat_view.game.orders]
        seen = [event for event in load_events(row.events) if event.visible_to(reader)]
        # Not for an answer to a window, where a break would show who answered last.
        is_choice = row.cause == "choice" and seen and not cards and row.action != str(PASS)
        aside = None
        if row.seat == reader and row.cause == "order" and cards:
            aside = voice("order-fired", card=presenter.order_name(cards[0], voice))
        elif is_choice and speaker not in (None, row.seat):
            aside = ""
        if aside is not None:
            lines += [*presenter.story(events, voice, seat_view.view), aside]
            events = []
        speaker = row.seat if is_choice else speaker
        events += seen
    return lines + presenter.story(events, voice, seat_view.view)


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


def state_of_play(seat_view: SeatView, voice: Voice, downtime: float) -> Iterable[str]:
    """The deadline, a pause, and who is away or played by a computer."""
    table = seat_view.table
    if table.status == Status.SHELVED:
        yield voice("status-shelved")
    elif table.paused:
        yield voice("status-paused")
    elif table.deadline is not None and table.stopped_at is None:
        at = timestamp(table.deadline + downtime)
        yield voice("status-window" if table.shown_window else "status-deadline", at=at)
    for seat in table.seats:
        if seat.holder and seat.away:
            at = timestamp(table.person(seat.holder).away_until, "D")
            yield voice("status-away", seat=voice.name(seat.seat), at=at)
        elif seat.status != SeatStatus.PLAYING and not seat.out:
            yield voice("status-stand-in", seat=voice.name(seat.seat))


def with_board(
    message: Message, table: Table, view: View, reader: Person, focus: Focus = ()
) -> Message:
    """Add the board: as a picture, or for somebody who has asked for text only, in words."""
    presenter = PRESENTERS[table.game]
    if reader.text_only:
        lines = [message.voice("text-board"), *presenter.board_lines(view, message.voice, focus)]
        return replace(message, story=[*message.story, *lines])
    picture = gallery.board(presenter, view, plain_voice(table, reader.locale), focus)
    if len(message.embeds) < 2:
        return replace(message, uploads=[board_upload(picture)])
    # Above a hand it would be off a phone's screen while the player chooses.
    return replace(
        message, embeds=[*message.embeds[:-1], replace(message.embeds[-1], picture=picture)]
    )
