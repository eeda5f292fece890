"""The rules, for somebody who has not read them: one screen for each game, and a glossary."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.messages import boxes, phone
from bot.messages.control import Control
from bot.messages.menu import page_turns
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row, Upload, chunks
from bot.messages.op import Op
from bot.messages.options import option_line
from bot.messages.place import Place
from bot.messages.tools import back_to_panel, panel_button
from bot.tables.options import options_of
from bot.tables.samples import sample_view, view_for_help
from bot.tables.seat_view import SeatView
from db.rows import Person, Table
from render import PRESENTERS, Picture
from render.guide import guide
from render.presenter import Topic
from render.voice import Voice
from rules import GAMES


def which_game(reader: Person) -> Message:
    voice = Voice(reader.locale)
    entries = [
        Entry(voice(f"{key}-name"), Control(Op.RULES, arg=key), voice(f"{key}-blurb"))
        for key in GAMES
    ]
    return Message(voice, [voice("games-which")], rows=[DropDown(voice("list-games"), entries)])


def glossary(key: str, table: Table | None, voice: Voice) -> dict[str, Topic]:
    """True to the table's own rules and box, if it is a table of that game."""
    if table is None or table.game != key:
        return PRESENTERS[key].glossary(voice)
    return PRESENTERS[key].glossary_for(view_for_help(table), voice)


def overview(
    key: str, table: Table | None, seat_view: SeatView | None, reader: Person, page: int
) -> Message:
    """`seat_view` is of the table's game, once that has begun. `page` is of the topics."""
    voice = Voice(reader.locale)
    lines = [PRESENTERS[key].primer(view_for_help(table) if table else sample_view(key), voice)]
    if table:
        lines += ["", voice("rules-options"), *(option_line(o, voice) for o in options_of(table))]
        lines += boxes.in_rules(table, voice)
    uploads = []
    if not reader.text_only:
        picture = _guide(key, reader.locale)
        uploads.append(Upload("guide.png", picture.png, picture.alt))
    credit = voice("small", text=voice(f"{key}-credit"))
    entries = [
        Entry(each.title, _topic_control(key, table, name))
        for name, each in glossary(key, table, voice).items()
    ]
    rows = _paged(entries, Control(Op.RULES, table.id if table else 0, key), page, voice)
    if seat_view and seat_view.seat:
        rows.append([panel_button(seat_view, voice)])
    return Message(
        voice,
        head=[voice("lobby-heading", game=voice(f"{key}-name"))],
        story=lines,
        foot=[voice("rules-more"), credit] if entries else [credit],
        uploads=uploads,
        rows=rows,
    )


def topic(shown: Topic, reader: Person) -> Message:
    voice = Voice(reader.locale)
    return Message(voice, story=[_topic_text(shown, voice)], foot=[voice("rules-more")])


def why(seat_view: SeatView, reader: Person, place: Place) -> Message:
    """The rules behind a prompt. Those that the screen has no room for are a tap away."""
    table, voice = seat_view.table, Voice(reader.locale)
    key = table.game
    topics = glossary(key, table, voice)
    names = PRESENTERS[key].why(seat_view.view, place.focus)
    texts = [_topic_text(topics[name], voice) for name in names]
    texts = texts or [PRESENTERS[key].primer(seat_view.public_view, voice)]

    def showing(count: int) -> Message:
        rest = [Button(topics[n].title, _topic_control(key, table, n)) for n in names[count:]]
        rows = list(chunks([back_to_panel(seat_view, voice, place), *rest]))
        return Message(voice, story=texts[:count], foot=[voice("rules-more")], rows=rows)

    longest_first = map(showing, range(len(texts), 1, -1))
    return next((each for each in longest_first if phone.lines_left(each) > 0), showing(1))


def _paged(entries: Sequence[Entry], overview: Control, page: int, voice: Voice) -> list[Row]:
    pages, name = list(chunks(entries, LIST_SIZE)), voice("list-topics")
    if len(pages) <= 1:
        return [DropDown(name, only) for only in pages]
    page = min(page, len(pages) - 1)
    turns = page_turns(
        page, len(pages), lambda to: replace(overview, arg=f"{overview.arg} {to}"), voice
    )
    name = voice("list-page", name=name, page=page + 1, pages=len(pages))
    return [DropDown(name, pages[page]), turns]


def _topic_text(shown: Topic, voice: Voice) -> str:
    return voice("rules-topic", title=shown.title, text=shown.text)


def _topic_control(key: str, table: Table | None, name: str) -> Control:
    return Control(Op.TOPIC, table.id if table else 0, f"{key} {name}")


@lru_cache(maxsize=8)
def _guide(key: str, locale: str) -> Picture:
    return guide(PRESENTERS[key], sample_view(key), Voice(locale))
