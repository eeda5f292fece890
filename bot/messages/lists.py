"""Messages about many games or many turns: `/games`, the log, the ratings and the game chooser."""

from collections.abc import Callable, Mapping, Sequence

from bot.messages import story
from bot.messages.control import Control
from bot.messages.message import (
    LIST_SIZE,
    ROWS,
    Button,
    DropDown,
    Entry,
    Letter,
    Row,
    chunks,
)
from bot.messages.words import escaped, marked_voice, plain_voice, readable, timestamp, title
from bot.tables.ratings import Career
from bot.tables.seat_view import Sight
from db.rows import Person, Table, UserId
from render.voice import Voice

GAMES_PER_PAGE = 10
LEADERS = 10


def waiting_since(table: Table, user_id: UserId) -> float | None:
    seat = table.seat_of(user_id)
    return seat.awaited_since if seat and table.status == "playing" and not seat.level else None


def by_urgency(tables: Sequence[Table], user_id: UserId) -> list[Table]:
    """Those that wait for the user come first, the longest wait on top."""
    return sorted(tables, key=lambda t: (waiting_since(t, user_id) or float("inf"), -t.id))


def games(tables: Sequence[Table], reader: Person, page: int) -> Letter:
    voice = Voice(reader.locale)
    pages = list(chunks(by_urgency(tables, reader.id), GAMES_PER_PAGE))
    if not pages:
        return Letter(voice, [voice("games-none")])
    page = min(page, len(pages) - 1)
    lines, entries = [], []
    for table in pages[page]:
        since = waiting_since(table, reader.id)
        status = "yours" if since else "paused" if table.paused else table.status
        at = timestamp(since or table.moved_at or table.created_at)
        lines.append(voice("games-line", status=status, title=title(table, voice), at=at))
        if table.status != "lobby":
            op = "resume" if table.status == "shelved" else "turn"
            entries.append(_entry(table, reader, Control(op, table.id)))
    rows: list[Row] = [DropDown(voice("list-games"), entries)] if entries else []
    if len(pages) > 1:
        turns = {"previous": (page - 1) % len(pages), "more": (page + 1) % len(pages)}
        rows.append(
            [
                Button(voice(f"button-{name}"), Control("games", arg=f"{to} {name}"))
                for name, to in turns.items()
            ]
        )
    waiting = sum(waiting_since(table, reader.id) is not None for table in tables)
    heading = voice(
        "games-heading", count=len(tables), waiting=waiting, page=page + 1, pages=len(pages)
    )
    return Letter(voice, [heading], lines, rows=rows)


def chooser(tables: Sequence[Table], reader: Person, control: Callable[[Table], Control]) -> Letter:
    voice = Voice(reader.locale)
    entries = [_entry(table, reader, control(table)) for table in by_urgency(tables, reader.id)]
    lists = [DropDown(voice("list-games"), part) for part in chunks(entries, LIST_SIZE)]
    more = [voice("games-too-many")] if len(lists) > ROWS else []
    return Letter(voice, [voice("games-which"), *more], rows=lists[:ROWS])


def _entry(table: Table, reader: Person, control: Control) -> Entry:
    voice = plain_voice(table, reader.locale)
    return Entry(
        voice("games-entry", game=voice(f"{table.game}-name"), number=str(table.id)),
        control,
        detail=voice.all_of(voice.names),
        emoji="▶️" if waiting_since(table, reader.id) else None,
    )


def log_page(sight: Sight, reader: Person) -> Letter:
    table, page, last = sight.table, sight.moment, sight.table.shown_moment
    voice = marked_voice(table, reader.locale)
    steps = {
        "first": ("⏮️", 1),
        "earlier": ("◀️", page - 1),
        "later": ("▶️", page + 1),
        "last": ("⏭️", last),
    }
    buttons = [
        Button(
            voice(f"button-{name}"),
            Control("log", table.id, f"{to} {name}"),
            emoji=emoji,
            disabled=to == page or not 1 <= to <= last,
        )
        for name, (emoji, to) in steps.items()
    ]
    letter = Letter(
        voice,
        head=[title(table, voice), voice("log-heading", page=page, pages=last)],
        story=story.told(sight, voice) or [voice("log-opening" if page == 1 else "log-quiet")],
        rows=[buttons],
    )
    return story.with_board(letter, table, sight.public_view, reader)


def stats(careers: Mapping[str, Mapping[UserId, Career]], reader: Person) -> Letter:
    voice = Voice(reader.locale)
    lines = []
    for key, players in careers.items():
        ranked = sorted(players.items(), key=lambda p: (-(p[1].rating or 0), -p[1].won, p[0]))
        # People who were forgotten still count in the others' ratings, but are not listed.
        ranked = [(user, career) for user, career in ranked if user > 0]
        lines.append(voice("stats-game", game=voice(f"{key}-name")))
        lines += [
            voice(
                "stats-line" if career.rating else "stats-line-unrated",
                rank=rank,
                name=escaped(readable(career.name)) or f"<@{user}>",
                rating=str(career.rating),
                won=career.won,
                played=career.played,
            )
            for rank, (user, career) in enumerate(ranked, start=1)
            if rank <= LEADERS or user == reader.id
        ]
        if len(ranked) > LEADERS:
            lines.append(voice("stats-more", shown=LEADERS, count=len(ranked)))
    return Letter(voice, story=lines or [voice("stats-none")], foot=[voice("stats-note")])
