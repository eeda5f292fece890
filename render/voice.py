"""Every word that a player reads, from the Fluent files in `locales/`."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache
from importlib import resources
from importlib.resources.abc import Traversable

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from rules.values import Seat

log = logging.getLogger(__name__)

DEFAULT_LOCALE = "en"
_FOLDER = resources.files("render") / "locales"
LOCALES = tuple(sorted(folder.name for folder in _FOLDER.iterdir() if folder.is_dir()))
_folders = [_FOLDER]

SEAT_MARKS = ("🔺", "🔷", "🟩", "⭐", "💜", "⚪")
"""Each seat's shape and colour in text. The pictures draw the same ones."""

_WIDE_STOPS = ("。", "\N{FULLWIDTH EXCLAMATION MARK}", "\N{FULLWIDTH QUESTION MARK}")


@dataclass(frozen=True)
class Voice:
    """A language, and what to call each seat.

    Names are used as given: the caller escapes them for messages, and not for labels or pictures.
    """

    locale: str = DEFAULT_LOCALE
    names: Sequence[str] = ()

    def __call__(self, key: str, /, **variables: str | int | float) -> str:
        """A message, or one of its attributes as `message.attribute`."""
        bundle = self._bundle_with(key)
        # A missing word must not stop a game, so it is logged, which fails the tests.
        if bundle is None:
            log.error("There is no message %r", key)
            return key
        text, faults = _formatted(bundle, key, **variables)
        if faults:
            log.error("Message %r is faulty: %s", key, faults)
        return text

    def value_of(self, message: str, value: str) -> str:
        """The name of one of an option's values."""
        return self(value_message(message, value))

    def has(self, key: str) -> bool:
        return self._bundle_with(key) is not None

    def name(self, seat: Seat) -> str:
        return self.names[seat] if 0 <= seat < len(self.names) else self.seat_label(seat)

    def seat_label(self, seat: Seat) -> str:
        """What stands in for a name that is unknown or cannot be drawn."""
        return self("seat-label", seat=seat)

    def all_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.language)

    def one_of(self, items: Iterable[str]) -> str:
        return format_list(list(items), style="or", locale=self.language)

    def listed(self, items: Iterable[str]) -> str:
        """A list with no "and", for where room is short."""
        return self("list-comma").join(items)

    def sentences(self, parts: Iterable[str]) -> str:
        """One after another, with a space unless a full-width stop brings its own gap."""
        text = ""
        for part in parts:
            text += f" {part}" if text and not text.endswith(_WIDE_STOPS) else part
        return text

    @property
    def language(self) -> str:
        language = self.locale.partition("-")[0]
        return language if language in LOCALES else DEFAULT_LOCALE

    def _bundle_with(self, key: str) -> FluentBundle | None:
        name, _, attribute = key.partition(".")
        for bundle in map(_bundle, (self.language, DEFAULT_LOCALE)):
            if bundle.has_message(name):
                message = bundle.get_message(name)
                if attribute in message.attributes if attribute else message.value is not None:
                    return bundle
        return None


def value_message(message: str, value: str) -> str:
    """An attribute cannot begin with a digit."""
    return f"{message}.{'' if value[:1].isalpha() else 'n'}{value}"


def add_locales(folder: Traversable) -> None:
    """A package's messages. They replace none that is already there."""
    _folders.append(folder)
    _bundle.cache_clear()


def remove_locales(folder: Traversable) -> None:
    _folders.remove(folder)
    _bundle.cache_clear()


@lru_cache(maxsize=2048, typed=True)
def _formatted(
    bundle: FluentBundle, key: str, /, **variables: str | int | float
) -> tuple[str, Sequence[Exception]]:
    """Remembered, since every step of a turn says most of the same things again."""
    name, _, attribute = key.partition(".")
    message = bundle.get_message(name)
    pattern = message.attributes[attribute] if attribute else message.value
    assert pattern is not None
    shown = {name: _printable(value) for name, value in variables.items()}
    text, faults = bundle.format_pattern(pattern, shown)
    return str(text), faults


def _printable(value: str | int | float) -> str | int | float:
    """Anybody can type a number with more digits than Babel can format."""
    if isinstance(value, int) and abs(value) >= 10**18:
        return f"{Decimal(value):.2e}"
    return value


@cache
def _bundle(locale: str) -> FluentBundle:
    bundle = FluentBundle([locale], use_isolating=False)
    folders = [folder / locale for folder in _folders if (folder / locale).is_dir()]
    for file in (file for folder in folders for file in folder.iterdir()):
        if file.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(file.read_text(encoding="utf-8-sig")))
    return bundle
