"""The start of a turn in a form that is quick to search: every stack and Settlement in one int.

That int has six *planes* for each side. Plane `n` is the set of squares with `n` or more of the
side's tokens, and a Settlement counts as six. So a spend is one exclusive or.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rules.pathogen.grid import NAMES, WHOLE_MAP, Square, Squares, members_of
from rules.pathogen.panel import Spot
from rules.pathogen.state import DOCTORS, PLAGUES, SETTLEMENT_HEIGHT, SIGNS, State
from rules.values import Seat

Planes: TypeAlias = int
Tokens: TypeAlias = tuple[Spot | None, Spot | None]
"""Both seats' tokens on the Panel."""

SEATS = (PLAGUES, DOCTORS)
HEIGHTS = range(1, SETTLEMENT_HEIGHT + 1)
_SHIFTS = tuple(
    {height: (seat * SETTLEMENT_HEIGHT + height - 1) * len(NAMES) for height in HEIGHTS}
    for seat in SEATS
)

listed = lru_cache(maxsize=1 << 12)(members_of)


class Node(NamedTuple):
    map: str
    planes: Planes
    characters: tuple[Square, ...]
    panel: Tokens
    seat: Seat
    played: int


def node_of(state: State) -> Node:
    """For a state at the start of a turn, after the setup."""
    planes = 0
    for square, stack in enumerate(state.stacks):
        planes |= column(PLAGUES, square, stack * SIGNS[PLAGUES])
    for seat, built in enumerate(state.settlements):
        for square in members_of(built):
            planes |= column(seat, square, SETTLEMENT_HEIGHT)
    characters = tuple(square for square in state.characters if square is not None)
    return Node(state.map, planes, characters, state.panel, state.seat, state.played)


def node_after(state: State, reached: State) -> Node:
    """Where a turn of `state` led, with the rival to play even if the rules have skipped it."""
    played = 0 if state.phase == "start" else state.played + 1
    return node_of(reached)._replace(seat=1 - state.seat, played=played)


def plane(planes: Planes, seat: Seat, height: int) -> Squares:
    """The squares on which the seat has at least so many tokens."""
    return planes >> _SHIFTS[seat][height] & WHOLE_MAP


def whole_planes(*heights: int) -> Planes:
    """A mask for both sides' planes of these heights."""
    return sum(WHOLE_MAP << _SHIFTS[seat][height] for seat in SEATS for height in heights)


def column(seat: Seat, square: Square, height: int) -> Planes:
    """One stack: the seat's own, or its rival's if the height is below zero."""
    return _COLUMNS[seat][height] << square


def height_on(planes: Planes, seat: Seat, square: Square) -> int:
    """The seat's tokens on a square, or its rival's as a number below zero."""
    own = planes >> square & _COLUMNS[seat][SETTLEMENT_HEIGHT]
    rival = planes >> square & _COLUMNS[seat][-SETTLEMENT_HEIGHT]
    return own.bit_count() - rival.bit_count()


def _column_on_a1(seat: Seat, height: int) -> Planes:
    owner = seat if height > 0 else 1 - seat
    return sum(1 << _SHIFTS[owner][level] for level in HEIGHTS[: abs(height)])


_COLUMNS = tuple(
    {n: _column_on_a1(seat, n) for n in range(-SETTLEMENT_HEIGHT, SETTLEMENT_HEIGHT + 1)}
    for seat in SEATS
)
EVERY_PLANE = sum(_COLUMNS[seat][SETTLEMENT_HEIGHT] for seat in SEATS)
"""A set of squares times this is a mask for all that is stacked on them."""
SETTLEMENTS = whole_planes(SETTLEMENT_HEIGHT)
