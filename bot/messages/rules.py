"""The rules, for somebody who has not read them: one screen for each game, and a glossary."""

from collections.abc import Iterable
from functools import lru_cache

from bot.messages.control import Control
from bot.messages.lobby import option_line
from bot.messages.message import LIST_SIZE, DropDown, Entry, Message, Upload
from bot.messages.op import Op
from bot.tables.options import options_of
from bot.tables.samples import sample_view
from db.rows import Person, Table
from render import PRESENTERS, Picture
from render.guide import guide
from render.voice import Voice
from rules import GAMES


def which_game(reader: Person) -> Message:
    voice = Voice(reader.locale)
    entries = [
        Entry(voice(f"{key}-name"), Control(Op.RULES, arg=key), voice(f"{key}-blurb"))
        for key in GAMES
    ]
    return Message(voice, [voice("games-which")], rows=[DropDown(voice("list-games"), entries)])


def overview(key: str, table: Table | None, reader: Person) -> Message:
    voice = Voice(reader.locale)
    lines = [voice(f"{key}-primer")]
    if table:
        lines += ["", voice("rules-options"), *(option_line(o, voice) for o in options_of(table))]
    uploads = []
    if not reader.text_only:
        picture = _guide(key, reader.locale)
        uploads.append(Upload("guide.png", picture.png, picture.alt))
    credit = voice("small", text=voice(f"{key}-credit"))
    first_topics = list(PRESENTERS[key].glossary(voice).items())[:LIST_SIZE]
    entries = [
        Entry(topic.title, Control(Op.TOPIC, arg=f"{key} {name}")) for name, topic in first_topics
    ]
    return Message(
        voice,
        head=[voice("lobby-heading", game=voice(f"{key}-name"))],
        story=lines,
        foot=[voice("rules-more"), credit] if entries else [credit],
        uploads=uploads,
        rows=[DropDown(voice("list-topics"), entries)] if entries else [],
    )


def topics(key: str, names: Iterable[str], reader: Person) -> Message:
    voice = Voice(reader.locale)
    glossary = PRESENTERS[key].glossary(voice)
    lines = [voice("rules-topic", title=glossary[n].title, text=glossary[n].text) for n in names]
    if not lines:
        return Message(voice, story=[voice(f"{key}-primer")])
    return Message(voice, story=lines, foot=[voice("rules-more")])


@lru_cache(maxsize=8)
def _guide(key: str, locale: str) -> Picture:
    return guide(PRESENTERS[key], sample_view(key), Voice(locale))
