"""Hexes as bits, so that a set of spaces is one integer. Saved states depend on this layout."""

from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from typing import TypeAlias

Spaces: TypeAlias = int
"""A set of spaces, with one bit for each. A single space is a set of one."""

COLUMNS = 20
ROWS = 17
# Rows are sheared so that each direction is the same shift everywhere, and padded against wrapping.
_STRIDE = COLUMNS + 2


def space_at(column: int, row: int) -> Spaces:
    """Both count from 0. Rows 1, 3, 5... sit half a hex to the right."""
    return 1 << (row * _STRIDE + column - row // 2)


POSITION = {space_at(col, row): (col, row) for row in range(ROWS) for col in range(COLUMNS)}
NAME = {space: f"{ascii_lowercase[col]}{row + 1}" for space, (col, row) in POSITION.items()}
SPACE = {name: space for space, name in NAME.items()}


def widened(spaces: Spaces) -> Spaces:
    """The spaces and every hex that touches them, land or not."""
    pair = spaces | spaces << 1
    return pair | spaces >> 1 | pair << (_STRIDE - 1) | pair >> _STRIDE


def each(spaces: Spaces) -> Iterator[Spaces]:
    """One at a time, in reading order."""
    while spaces:
        space = spaces & -spaces
        spaces ^= space
        yield space


def union(sets: Iterable[Spaces]) -> Spaces:
    whole = 0
    for spaces in sets:
        whole |= spaces
    return whole


def names(spaces: Spaces) -> tuple[str, ...]:
    return tuple(NAME[space] for space in each(spaces))


def named(*words: str) -> Spaces:
    return union(SPACE[word] for word in words)
