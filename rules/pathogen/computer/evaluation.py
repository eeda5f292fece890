"""How good `easy` and `normal` find the tokens on the map. Every weight is a house value."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from rules.pathogen.grid import (
    OPPOSITE_EDGES,
    QUADRANTS,
    SIZE,
    WHOLE_MAP,
    Squares,
    around,
    joined,
    members_of,
)
from rules.pathogen.state import SETTLEMENT_HEIGHT, SIGNS
from rules.values import Seat

WIN = 10_000

_LINE_WORTH = (400, 60, 36, 20, 10, 4, 1)
"""By the squares that a line still lacks."""
_SETTLEMENTS_WORTH = (0, 14, 32, 60)
_SQUARE_WORTH = 2
_STACKS_IN = [itemgetter(*members_of(quadrant)) for quadrant in QUADRANTS]


class _Share(NamedTuple):
    """What a side has in one Quadrant."""

    held: Squares
    firm: Squares
    """Stacks of two or more."""
    built: Squares
    tallest: int


class Terms(NamedTuple):
    """What one side's worth is the sum of."""

    line: int
    settlements: int
    squares: int
    stacks: int


def advantage(stacks: Sequence[int], settlements: tuple[Squares, Squares], seat: Seat) -> int:
    """The seat's lead as it ends its turn, or `WIN`. A stack of six counts as a Settlement."""
    own, rival = _sides(stacks, settlements, seat)
    own_gap = gap(own.held, rival.firm, rival.built)
    if not own_gap or own.built.bit_count() == len(QUADRANTS):
        return WIN
    return sum(_terms(own, own_gap)) - sum(_terms(rival, gap(rival.held, own.firm, own.built)))


def terms(stacks: Sequence[int], settlements: tuple[Squares, Squares], seat: Seat) -> Terms:
    """Short of a win, `advantage` is the sum of the seat's less the sum of its rival's."""
    own, rival = _sides(stacks, settlements, seat)
    return Terms(*_terms(own, gap(own.held, rival.firm, rival.built)))


def _sides(stacks: Sequence[int], settlements: tuple[Squares, Squares], seat: Seat) -> list[_Share]:
    quadrants = [_shares(n, pick(stacks), settlements) for n, pick in enumerate(_STACKS_IN)]
    return [_whole([shares[side] for shares in quadrants]) for side in (seat, 1 - seat)]


def _terms(side: _Share, lacking: int) -> tuple[int, int, int, int]:
    return (
        _LINE_WORTH[lacking],
        _SETTLEMENTS_WORTH[side.built.bit_count()],
        _SQUARE_WORTH * side.held.bit_count(),
        side.tallest,
    )


def _whole(shares: list[_Share]) -> _Share:
    return _Share(*map(sum, zip(*shares, strict=True)))


@lru_cache(maxsize=4096)
def _shares(
    quadrant: int, stacks: tuple[int, ...], settlements: tuple[Squares, Squares]
) -> list[_Share]:
    squares, shares = members_of(QUADRANTS[quadrant]), []
    for sign, settled in zip(SIGNS, settlements, strict=True):
        held = built = settled & QUADRANTS[quadrant]
        firm, tallest = 0, SETTLEMENT_HEIGHT if built else 0
        for square, stack in zip(squares, stacks, strict=True):
            if (height := stack * sign) > 0:
                held |= 1 << square
                firm |= (height > 1) << square
                built |= (height == SETTLEMENT_HEIGHT) << square
                tallest = max(tallest, height)
        shares.append(_Share(held, firm, built, tallest))
    return shares


@lru_cache(maxsize=8192)
def gap(held: Squares, contested: Squares = 0, walls: Squares = 0) -> int:
    """The fewest squares that would finish a line, with each contested one counted twice."""
    fewest = SIZE
    for near, far in OPPOSITE_EDGES:
        reached, bordered = joined(held & near, held), 0
        for lacking in range(fewest):
            if reached & far:
                fewest = lacking
                break
            border = (around(reached) | near) & (WHOLE_MAP ^ walls)
            reached = joined(reached | border & ~contested | bordered, held)
            bordered = border
    return fewest
