"""The chips that epidemics are made of."""

from typing import TypeAlias

from rules.pandemonium.cards import COLOURS, Cards

BLACK = "black"
CHIPS = (BLACK, *COLOURS)
"""The kinds of epidemic chip, in the order of every count of them."""

ChipCounts: TypeAlias = tuple[int, ...]


def colours_among(chips: ChipCounts) -> Cards:
    """Black is no colour."""
    return tuple(colour for colour, count in zip(COLOURS, chips[1:], strict=True) if count)
