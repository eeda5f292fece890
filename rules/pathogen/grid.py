"""The map's squares, its Quadrants, and lines across it."""

from collections.abc import Iterable
from typing import TypeAlias

Square: TypeAlias = int
"""From 0 for a1, along each row, to 35 for f6."""

Squares: TypeAlias = int
"""A set of squares, with one bit for each."""

SIZE = 6
FEWEST_OF_A_COLOUR = 10
"""Room for the largest handicap and two Characters."""
NAMES = tuple(column + row for row in "123456" for column in "abcdef")
SQUARES = {name: square for square, name in enumerate(NAMES)}

QUADRANT_NAMES = ("nw", "ne", "sw", "se")
QUADRANT_OF = tuple(square // 18 * 2 + square % SIZE // 3 for square in range(len(NAMES)))


def set_of(squares: Iterable[Square]) -> Squares:
    members = 0
    for square in squares:
        members |= 1 << square
    return members


def members_of(squares: Squares) -> list[Square]:
    return [square for square in range(len(NAMES)) if squares >> square & 1]


def names_of(squares: Iterable[Square]) -> tuple[str, ...]:
    return tuple([NAMES[square] for square in squares])


WHOLE_MAP = set_of(range(len(NAMES)))
QUADRANTS = tuple(set_of(s for s, q in enumerate(QUADRANT_OF) if q == n) for n in range(4))
_LEFT = set_of(range(0, len(NAMES), SIZE))
_RIGHT = _LEFT << SIZE - 1
_TOP = set_of(range(SIZE))
OPPOSITE_EDGES = ((_LEFT, _RIGHT), (_TOP, _TOP << len(NAMES) - SIZE))


def around(squares: Squares) -> Squares:
    """The squares and those next to them. Diagonals are not adjacent."""
    sideways = (squares & ~_RIGHT) << 1 | (squares & ~_LEFT) >> 1
    return (squares | sideways | squares << SIZE | squares >> SIZE) & WHOLE_MAP


def joined(start: Squares, held: Squares) -> Squares:
    """`start`, and every held square that a chain of held squares joins to it."""
    while (grown := start | around(start) & held) != start:
        start = grown
    return start


def has_line(held: Squares) -> bool:
    for near, far in OPPOSITE_EDGES:
        if held & near and held & far and joined(held & near, held) & far:
            return True
    return False


def shortest_line(held: Squares) -> tuple[Square, ...]:
    """A shortest chain of held squares between opposite edges, or nothing."""
    lines = [_chain(held, near, far) for near, far in OPPOSITE_EDGES]
    return min(filter(None, lines), key=len, default=())


def _chain(held: Squares, near: Squares, far: Squares) -> tuple[Square, ...]:
    waves = [held & near]
    while not waves[-1] & far:
        waves.append(around(waves[-1]) & held)
        if waves[-1] == waves[-2]:
            return ()
    chain: list[Square] = []
    for wave in reversed(waves):
        chain.append(members_of(wave & (around(1 << chain[-1]) if chain else far))[0])
    return tuple(reversed(chain))
