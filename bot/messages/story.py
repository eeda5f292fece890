"""What posts, panels and the log share: the story, the standings, the state of play, the board."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from bot.messages.message import Letter, board_upload
from bot.messages.words import plain_voice, timestamp
from bot.tables.results import Result
from bot.tables.seat_view import Sight
from db.rows import Person, Table
from render import PRESENTERS, gallery
from render.menu import Focus
from render.voice import Voice
from rules.values import PASS, Event, load_events


def told(sight: Sight, voice: Voice) -> list[str]:
    """The events that this reader may know, and their own orders: a paragraph for each player."""
    presenter = PRESENTERS[sight.table.game]
    reader = sight.seat.seat if sight.seat else None
    lines: list[str] = []
    events: list[Event] = []
    speaker = None
    for row in sight.log:
        cards = [word for word in row.action.split() if word in sight.game.orders]
        seen = [event for event in load_events(row.events) if event.visible_to(reader)]
        # Not for an answer to a window, where a break would show who answered last.
        is_choice = row.cause == "choice" and seen and not cards and row.action != str(PASS)
        aside = None
        if row.seat == reader and row.cause == "order" and cards:
            aside = voice("order-fired", card=presenter.order_name(cards[0], voice))
        elif is_choice and speaker not in (None, row.seat):
            aside = ""
        if aside is not None:
            lines += [*presenter.story(events, voice, sight.view), aside]
            events = []
        speaker = row.seat if is_choice else speaker
        events += seen
    return lines + presenter.story(events, voice, sight.view)


def standings(sight: Sight, voice: Voice) -> list[str]:
    table, presenter = sight.table, PRESENTERS[sight.table.game]
    result = Result.of(table)
    if result is None:
        return [voice("result-ended")]
    winners = voice.all_of(map(voice.name, result.winners))
    lines = [voice("result-winners", count=len(result.winners), winners=winners)]
    if outcome := sight.game.outcome(sight.game.imagine(sight.public_view, "standings")):
        lines += presenter.ending(sight.public_view, outcome, voice)
    for seat in sorted(table.seats, key=lambda seat: result.ranks[seat.seat]):
        if seat.status != "playing":
            note = voice(f"result-{seat.status}")
        else:
            note = presenter.score(result.scores[seat.seat], voice) if result.scores else ""
        key = "result-line-noted" if note else "result-line"
        lines.append(
            voice(key, rank=result.ranks[seat.seat], seat=voice.name(seat.seat), note=note)
        )
    return lines


def state_of_play(sight: Sight, voice: Voice, downtime: float) -> Iterable[str]:
    """The deadline, a pause, and who is away or played by a computer."""
    table = sight.table
    if table.status == "shelved":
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
        elif seat.status != "playing" and not seat.out:
            yield voice("status-stand-in", seat=voice.name(seat.seat))


def with_board(
    letter: Letter, table: Table, view: Any, reader: Person, focus: Focus = ()
) -> Letter:
    """Add the board: as a picture, or for somebody who has asked for text only, in words."""
    presenter = PRESENTERS[table.game]
    if reader.text_only:
        lines = [letter.voice("text-board"), *presenter.board_lines(view, letter.voice, focus)]
        return replace(letter, story=[*letter.story, *lines])
    picture = gallery.board(presenter, view, plain_voice(table, reader.locale), focus)
    if len(letter.cards) < 2:
        return replace(letter, uploads=[board_upload(picture)])
    # Above a hand it would be off a phone's screen while the player chooses.
    return replace(letter, cards=[*letter.cards[:-1], replace(letter.cards[-1], picture=picture)])
