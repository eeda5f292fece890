"""The ways into a lesson, and on from its end."""

from collections.abc import Mapping
from dataclasses import replace

from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from db.lessons import Bookmark
from render.voice import Voice
from rules import GAMES

AGAIN = "again"
_MOST_BUTTONS = 6


def learn_button(voice: Voice, key: str = "") -> Button:
    return Button(voice("button-learn"), Control(Op.LEARN, arg=key), "main", "🎓")


def offering(message: Message, key: str) -> Message:
    voice = message.voice
    offer = voice("lesson-offer", game=voice(f"{key}-name"))
    return replace(message, rows=[*message.rows, offer, [learn_button(voice, key)]])


def lessons(bookmarks: Mapping[str, Bookmark], voice: Voice) -> Message:
    entries = [
        Entry(
            voice(f"{key}-name"),
            Control(Op.LEARN, arg=key),
            voice(f"{key}-blurb"),
            _mark(bookmarks.get(key, Bookmark(key))),
        )
        for key, game in GAMES.items()
        if game.lesson()
    ]
    rows: list[Row] = []
    if len(entries) > _MOST_BUTTONS:
        rows.append(DropDown(voice("list-games"), entries[:LIST_SIZE]))
    else:
        for entry in entries:
            rows.append([Button(entry.label, entry.control, "main", entry.emoji)])
            rows.append(voice("small", text=entry.detail))
    return Message(voice, [voice("lesson-which")], rows=rows)


def afterwards(key: str, voice: Voice, in_server: bool) -> list[Row]:
    games = [Button(voice("button-real-game"), Control(Op.PRACTISE, arg=key), "go", "🤖")]
    if in_server:
        games.append(Button(voice("button-friends"), Control(Op.FRIENDS, arg=key), "main", "👥"))
    more = [
        rules_button(key, voice),
        Button(voice("button-lessons"), Control(Op.LEARN), emoji="🎓"),
    ]
    return [games, more]


def rules_button(key: str, voice: Voice) -> Button:
    return Button(voice("button-rules"), Control(Op.RULES, arg=key), emoji="📖")


def _mark(bookmark: Bookmark) -> str | None:
    if bookmark.trail:
        return "▶️"
    return "✅" if bookmark.has_finished else None
