"""The order of the country list and the character list."""

from collections.abc import Iterable
from operator import attrgetter
from typing import TypeVar

from rules.pandemonium.state import Character, Epidemic
from rules.tuples import with_item

Entry = TypeVar("Entry", Epidemic, Character)

_DELAY = attrgetter("delay")


def settled(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Fewest chips on top, ties as they were. While every card has a chip, each loses one."""
    ranked: list[Entry] = sorted(entries, key=_DELAY)
    common = ranked[0].delay if ranked else 0
    return tuple([e._replace(delay=e.delay - common) for e in ranked] if common else ranked)


def chipped(entries: tuple[Entry, ...], index: int, change: int) -> tuple[Entry, ...]:
    entry = entries[index]
    return settled(with_item(entries, index, entry._replace(delay=entry.delay + change)))


def position_after(entries: tuple[Entry, ...], index: int, change: int) -> int:
    """Where, from 1, a card comes to lie when it gains or loses a chip."""
    own = (entries[index].delay + change, index)
    return 1 + sum((e.delay, n) < own for n, e in enumerate(entries) if n != index)


def with_country(epidemics: tuple[Epidemic, ...], new: Epidemic) -> tuple[Epidemic, ...]:
    """The newcomer has no chips, so it sorts ahead of the cards that have some."""
    return settled((*epidemics, new))


def with_character(characters: tuple[Character, ...], card: str) -> tuple[Character, ...]:
    """A new character goes last, with as many free chips as the card above it."""
    return (*characters, Character(card, characters[-1].delay if characters else 0))
