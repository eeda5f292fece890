"""A line of options, with names and values as their keys or as shown in any language."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from bot.messages.options import value_name
from bot.reading.matching import Names
from bot.tables import boxes
from bot.tables.options import Option, all_options
from db.rows import Table
from render.voice import LOCALES, Voice

T = TypeVar("T", bound=Hashable)

_WORD = re.compile(r"([^\s,、;=:]+)([\s,、;=:]*)")
_LONGEST_NAME = 10
"""In words."""
_BOX = Option(boxes.OPTION, "box-option", None, None, ())
_SWITCHED = {True: ("yes", "1"), False: ("no", "0")}


class _Word(NamedTuple):
    text: str
    after: str

    @property
    def is_name(self) -> bool:
        return bool(set(self.after) & set("=:"))

    @property
    def is_last(self) -> bool:
        return bool(set(self.after) & set(",、;"))


@dataclass(frozen=True)
class Guess:
    typed: str
    option: Option
    is_of_value: bool


@dataclass
class Reading:
    options: dict[str, str] = field(default_factory=dict)
    """What is near to nothing stays as typed, for the table to refuse by name."""
    guesses: list[Guess] = field(default_factory=list)
    """The near misses. `options` has the nearest for each, which nobody has agreed to yet."""


def read_options(table: Table, line: str) -> Reading:
    words = [_Word(*found) for found in _WORD.findall(unicodedata.normalize("NFKC", line))]
    names = Names(
        (name, option)
        for option in (*all_options(table), _BOX)
        for name in (option.name, *(Voice(locale)(option.message) for locale in LOCALES))
    )
    reading = Reading()
    while words:
        option, length = _longest(names, words)
        if option is None:
            length = _unknown_length(names, words)
            option = next(iter(names.nearest(_text(words[:length]))), None)
            if option is None:
                reading.options[_text(words[:length]).lower()] = "true"
                break
            reading.guesses.append(Guess(_text(words[:length]), option, is_of_value=False))
        last, words = words[length - 1], words[length:]
        words = words[_read_value(reading, option, last, words, names) :]
    return reading


def _read_value(
    reading: Reading, option: Option, name: _Word, words: list[_Word], names: Names[Option]
) -> int:
    """How many words it takes."""
    is_switch = isinstance(option.default, bool)
    values = _values(option)
    value, length = (None, 0) if name.is_last else _longest(values, words)
    if value is None and (name.is_last or not words or (is_switch and not name.is_name)):
        value = "" if name.is_name else str(True)
    if value is None:
        length = (_unknown_length if option.values else _text_length)(names, words)
        value = _text(words[:length])
        is_number = isinstance(option.default, int) and not is_switch
        if not is_number and (near := values.nearest(value)):
            reading.guesses.append(Guess(value, option, is_of_value=True))
            value = near[0]
    reading.options[option.name] = value
    return length


def _values(option: Option) -> Names[str]:
    return Names(
        (name, str(value))
        for value in option.values
        for name in (
            str(value),
            *(value_name(option, value, Voice(locale)) for locale in LOCALES),
            *(_SWITCHED[value] if isinstance(value, bool) else ()),
        )
    )


def _longest(names: Names[T], words: Sequence[_Word]) -> tuple[T | None, int]:
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        if named := names.named(_text(words[:length])):
            return named[0], length
    return None, 0


def _unknown_length(names: Names[Option], words: Sequence[_Word]) -> int:
    """Words that name nothing run up to a mark, or to the next option."""
    for length, word in enumerate(words[:-1], start=1):
        if word.is_name or word.is_last or _longest(names, words[length:])[0]:
            return length
    return len(words)


def _text_length(names: Names[Option], words: Sequence[_Word]) -> int:
    """A free text may hold commas and an option's name, so it ends only at a clear option."""
    for length, word in enumerate(words[:-1], start=1):
        option, count = _longest(names, words[length:])
        is_switch = option and isinstance(option.default, bool)
        if is_switch or words[length + max(count, 1) - 1].is_name or (option and word.is_last):
            return length
    return len(words)


def _text(words: Sequence[_Word]) -> str:
    return " ".join(word.text for word in words)
