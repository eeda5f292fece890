"""Messages about many games: `/games`, the ratings and the game chooser."""

from collections.abc import Callable, Sequence

from bot.messages.control import Control
from bot.messages.message import (
    LIST_SIZE,
    ROWS,
    Button,
    DropDown,
    Entry,
    Message,
    Row,
    chunks,
)
from bot.messages.op import Op
from bot.messages.words import (
    game_name,
    plain_voice,
    timestamp,
    title,
)
from db.kinds import Status
from db.rows import Person, TableSummary, UserId
from render.voice import Voice
from rules import GAMES

GAMES_PER_PAGE = 10


def waiting_since(table: TableSummary, user_id: UserId) -> float | None:
    seat = table.seat_of(user_id)
    is_running = table.status == Status.PLAYING and table.game in GAMES
    return seat.awaited_since if seat and is_running and not seat.level else None


def by_urgency(tables: Sequence[TableSummary], user_id: UserId) -> list[TableSummary]:
    """Those that wait for the user come first, the longest wait on top."""
    return sorted(tables, key=lambda t: (waiting_since(t, user_id) or float("inf"), -t.id))


def games(tables: Sequence[TableSummary], reader: Person, page: int) -> Message:
    voice = Voice(reader.locale)
    pages = list(chunks(by_urgency(tables, reader.id), GAMES_PER_PAGE))
    if not pages:
        return Message(voice, [voice("games-none")])
    page = min(page, len(pages) - 1)
    lines, entries = [], []
    for table in pages[page]:
        since = waiting_since(table, reader.id)
        at = timestamp(since or table.moved_at or table.created_at)
        lines.append(
            voice("games-line", status=_status(table, reader), title=title(table, voice), at=at)
        )
        if table.status != Status.LOBBY:
            op = Op.RESUME if table.status == Status.SHELVED else Op.TURN
            entries.append(_entry(table, reader, Control(op, table.id)))
    rows: list[Row] = [DropDown(voice("list-games"), entries)] if entries else []
    if len(pages) > 1:
        turns = {"previous": (page - 1) % len(pages), "more": (page + 1) % len(pages)}
        rows.append(
            [
                Button(voice(f"button-{name}"), Control(Op.GAMES, arg=f"{to} {name}"))
                for name, to in turns.items()
            ]
        )
    waiting = sum(waiting_since(table, reader.id) is not None for table in tables)
    heading = voice(
        "games-heading", count=len(tables), waiting=waiting, page=page + 1, pages=len(pages)
    )
    return Message(voice, [heading], lines, rows=rows)


def _status(table: TableSummary, reader: Person) -> str:
    if waiting_since(table, reader.id):
        return "yours"
    return "paused" if table.paused else table.status


def chooser(
    tables: Sequence[TableSummary], reader: Person, control: Callable[[TableSummary], Control]
) -> Message:
    voice = Voice(reader.locale)
    entries = [_entry(table, reader, control(table)) for table in by_urgency(tables, reader.id)]
    lists = [DropDown(voice("list-games"), part) for part in chunks(entries, LIST_SIZE)]
    more = [voice("games-too-many")] if len(lists) > ROWS else []
    return Message(voice, [voice("games-which"), *more], rows=lists[:ROWS])


def _entry(table: TableSummary, reader: Person, control: Control) -> Entry:
    voice = plain_voice(table, reader.locale)
    return Entry(
        voice("games-entry", game=game_name(table.game, voice), number=str(table.id)),
        control,
        detail=voice.all_of(voice.names),
        emoji="▶️" if waiting_since(table, reader.id) else None,
    )
