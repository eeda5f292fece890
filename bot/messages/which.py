"""Asks which of several things a typed text meant."""

from collections.abc import Sequence

from bot.messages.control import LONGEST_ID
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row, chunks
from render.voice import Voice

_MOST_BUTTONS = 4
_MOST_LISTS = 4


def which(
    voice: Voice, lines: Sequence[str], entries: Sequence[Entry], way_out: Sequence[Button] = ()
) -> Message:
    entries = [entry for entry in entries if len(str(entry.control)) <= LONGEST_ID]
    rows: list[Row]
    if len(entries) <= _MOST_BUTTONS and len({entry.label for entry in entries}) == len(entries):
        buttons = [Button(entry.label, entry.control, emoji=entry.emoji) for entry in entries]
        rows = [buttons] if buttons else []
    else:
        lists = [DropDown(voice("reading-list"), part) for part in chunks(entries, LIST_SIZE)]
        rows = [*lists[:_MOST_LISTS]]
    asking = [voice("reading-which", count=len(entries))] if entries else []
    if len(entries) > _MOST_LISTS * LIST_SIZE:
        asking = [voice("reading-too-many", count=len(entries))]
    return Message(voice, [*lines, *asking], rows=[*rows, *([way_out] if way_out else [])])
