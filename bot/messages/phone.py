"""How much of a phone's screen things take: estimates in pixels, since clients differ."""

import io
import math
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace

from PIL import Image

from bot.messages.message import ROW_WIDTH, Button, DropDown, Message, Picker, Row

WIDTH = 300
SCREEN = 700

_LINE, _SMALL_LINE = 22, 19
_FRAME = 95
"""What Discord puts round a private message: its author, and that nobody else sees it."""
_BUTTON_LINE, _LIST, _GAP = 40, 48, 8
_EMBED_FRAME = 32
_TEXT, _SMALL_TEXT = 16, 14
_BUTTON_PADDING, _ICON = 28, 20
_THIN, _LETTER, _CAPITAL, _EMOJI = 0.3, 0.58, 0.72, 1.25
"""In ems."""
_RAGGED_EDGE = 1.1

_UNSEEN = re.compile(r"^-# |^#+ |\*\*|[\\`\u200b\ufe0f]|\]\(<[^>]*>\)")


def wrapped(line: str) -> int:
    """How many lines of the screen a line of Markdown takes."""
    font = _SMALL_TEXT if line.startswith("-# ") else _TEXT
    width = _width(_UNSEEN.sub("", line), font)
    return 1 if width <= WIDTH else math.ceil(width * _RAGGED_EDGE / WIDTH)


def lines_left(message: Message) -> int:
    """How many more lines of small print the screen has room for."""
    used = _FRAME + _text_height([*message.head, *message.story, *message.foot])
    used += sum(_text_height([embed.text]) + _EMBED_FRAME for embed in message.embeds)
    for upload in message.uploads:
        width, height = Image.open(io.BytesIO(upload.data)).size
        used += WIDTH * height // width + _GAP
    used += sum(map(_row_height, message.rows))
    return (SCREEN - used) // _SMALL_LINE


def fits_one_line(buttons: Sequence[Button]) -> bool:
    return len(buttons) <= ROW_WIDTH and _lines_of(buttons) == 1


def on_one_line(buttons: Sequence[Button]) -> list[Button]:
    """Each button as its word, or from the left as its emoji until they fit."""
    row = [replace(button, emoji=None) for button in buttons]
    for number, button in enumerate(buttons):
        if button.emoji and not fits_one_line(row):
            row[number] = replace(button, label="")
    return row


def in_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """Up to two rows' worth, parted where a line of the screen ends."""
    if len(buttons) <= ROW_WIDTH:
        return [buttons]
    cuts = range(ROW_WIDTH, len(buttons) - ROW_WIDTH - 1, -1)
    cut = min(cuts, key=lambda n: _lines_of(buttons[:n]) + _lines_of(buttons[n:]))
    return [buttons[:cut], buttons[cut:]]


def _text_height(texts: Iterable[str]) -> int:
    lines = (line for text in texts for line in text.split("\n"))
    return sum(wrapped(line) * (_SMALL_LINE if line.startswith("-# ") else _LINE) for line in lines)


def _row_height(row: Row) -> int:
    if isinstance(row, str):
        return _text_height([row])
    return _LIST if isinstance(row, DropDown | Picker) else _BUTTON_LINE * _lines_of(row)


def _lines_of(buttons: Sequence[Button]) -> int:
    lines, used = 1, 0.0
    for button in buttons:
        width = _BUTTON_PADDING + _width(button.label, _SMALL_TEXT)
        if button.emoji:
            width += _ICON + (_GAP if button.label else 0)
        if used and used + width > WIDTH:
            lines, used = lines + 1, 0.0
        used += width + _GAP
    return lines


def _width(text: str, font: int) -> float:
    return font * sum(map(_ems, text))


def _ems(character: str) -> float:
    if unicodedata.category(character) == "So":
        return _EMOJI
    if unicodedata.east_asian_width(character) in "WF":
        return 1
    if character in " \u00a0.,:;!'()•fijlt":
        return _THIN
    return _CAPITAL if character.isupper() or character in "mw…" else _LETTER
