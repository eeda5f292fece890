"""Finished games: the list that `/history` shows, and the screen of one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.messages import phone, pictures, result
from bot.messages.control import Control
from bot.messages.message import Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.messages.words import escaped, game_name, marked_voice, plain_voice, timestamp, title
from bot.tables import results
from bot.tables.seat_view import SeatView
from db.kinds import GIVEN_UP
from db.rows import Person, Table, TableSummary
from render.voice import Voice
from rules import GAMES

PER_PAGE = 6


@dataclass(frozen=True)
class Page:
    """A page is named by the id of its first game, and the newest by 0."""

    start: int
    games: Sequence[tuple[TableSummary, float]]
    """Each with the time at which it ended."""
    newer: int | None
    older: int | None


def listing(page: Page, reader: Person) -> Message:
    voice = Voice(reader.locale)
    if not page.games:
        return Message(voice, [voice("history-none")])
    lines, entries = [], []
    for table, ended_at in page.games:
        name = voice("games-entry", game=game_name(table.game, voice), number=str(table.id))
        outcome, players = _outcome(table, reader), plain_voice(table, reader.locale).names
        how, mark = voice(f"history-outcome.{outcome}"), _MARKS[outcome]
        if table.played_on_from is not None:
            how = voice.listed([how, voice("history-played-on", turn=table.played_on_from)])
        lines += [
            voice("history-line", mark=mark, name=name, outcome=how),
            voice(
                "history-detail",
                at=timestamp(ended_at, "d"),
                players=voice.listed(map(escaped, players)),
            ),
        ]
        control = Control(Op.FINISHED, table.id, str(page.start))
        entries.append(Entry(name, control, voice.all_of(players), mark))
    rows: list[Row] = [DropDown(voice("list-games"), entries)]
    turns = [
        Button(voice(f"button-{name}"), Control(Op.HISTORY, arg=f"{start} {name}"))
        for name, start in (("newer", page.newer), ("older", page.older))
        if start is not None
    ]
    return Message(voice, [voice("history-heading")], lines, rows=[*rows, turns] if turns else rows)


_MARKS = {"won": "🏆", "lost": "▫️", "drawn": "🤝", "left": "🚪", "ended": "⏹️"}


def _outcome(table: TableSummary, reader: Person) -> str:
    if table.result is None:
        return "ended"
    own = [each for each in results.placings(table, table.result) if each.user_id == reader.id]
    if not own:
        return "left"
    if own[0].has_won:
        return "won"
    is_lost = table.result.winners or own[0].status in GIVEN_UP or own[0].rank > 1
    return "lost" if is_lost else "drawn"


def screen(seat_view: SeatView, reader: Person, page: int | None) -> Message:
    """`page` is where the reader's list was, if the game is in it."""
    table = seat_view.table
    voice = marked_voice(table, reader.locale)
    rows: list[Row] = [phone.on_one_line(_keepsakes(table, reader, voice))]
    if studies := _studies(table, voice):
        rows.append(studies)
    if page is not None:
        rows.append(
            [Button(voice("button-history"), Control(Op.HISTORY, arg=str(page)), emoji="⬅️")]
        )
    head = [voice("small", text=title(table, voice)), *result.standings(seat_view, voice)]
    public = replace(seat_view, view=seat_view.public_view)
    return pictures.with_board(Message(voice, head, rows=rows), public, reader)


def _keepsakes(table: Table, reader: Person, voice: Voice) -> list[Button]:
    """In words, the log is the replay."""
    replay = Button(voice("button-replay"), Control(Op.REPLAY, table.id), emoji="🎞️")
    return [
        Button(voice("button-log"), Control(Op.LOG, table.id), emoji="📜"),
        *([] if reader.text_only else [replay]),
        Button(voice("button-export"), Control(Op.EXPORT, table.id), emoji="💾"),
    ]


def _studies(table: Table, voice: Voice) -> list[Button]:
    """The ways to learn from the game."""
    buttons = [Button(voice("button-play-on"), Control(Op.PLAY_ON, table.id), "main", "🤖")]
    if voice.has(f"{table.game}-measure"):
        buttons.append(Button(voice("button-chart"), Control(Op.CHART, table.id), emoji="📈"))
    if GAMES[table.game].has_review:
        buttons.append(Button(voice("button-review"), Control(Op.REVIEW, table.id), emoji="🧐"))
    return buttons


def look_back_button(table: TableSummary, voice: Voice) -> Button:
    """The way to a finished game's screen, and back to it."""
    return Button(voice("button-look-back"), Control(Op.FINISHED, table.id), emoji="🔎")
