"""What is in the box. Every number in `components.json` is a house value."""

from importlib import resources
from typing import Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveInt

from rules.pandemonium.cards import COLOURS, Cards, ordered

Length: TypeAlias = Literal["short", "full"]

BLACK = "black"
CHIPS = (BLACK, *COLOURS)
"""The kinds of epidemic chip, in the order of every count of them."""

ChipCounts: TypeAlias = tuple[int, ...]

LIST_SIZE = 6


class _Box(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    cards_of_each_colour: PositiveInt
    specials: dict[Literal["virgin", "bishop", "inquisitor", "alchemist", "soldier"], PositiveInt]
    countries_removed: dict[Length, NonNegativeInt]
    bags: dict[Length, dict[int, tuple[PositiveInt, PositiveInt, PositiveInt, NonNegativeInt]]]


_BOX = _Box.model_validate_json((resources.files(__package__) / "components.json").read_bytes())


def full_bag(players: int, length: Length) -> ChipCounts:
    return _BOX.bags[length][players]


def colours_in_play(players: int) -> tuple[str, ...]:
    _, *counts = full_bag(players, "full")
    return tuple(colour for colour, count in zip(COLOURS, counts, strict=True) if count)


def character_deck(players: int) -> Cards:
    specials = [card for card, count in _BOX.specials.items() for _ in range(count)]
    return ordered([*colours_in_play(players) * _BOX.cards_of_each_colour, *specials])


def countries_removed(length: Length) -> int:
    return _BOX.countries_removed[length]
