"""How far both sides are from a chain, measured in several ways by one flood fill.

Each *lane* is a copy of the map, for one side, one measure and one direction. All lie in one int,
with a spare row after each, so the flood takes a step in every lane at once.
"""

from typing import NamedTuple

from rules.pathogen.computer.nodes import SEATS, Planes, plane, whole_planes
from rules.pathogen.grid import NAMES, OPPOSITE_EDGES, SIZE, WHOLE_MAP, Squares
from rules.pathogen.state import SETTLEMENT_HEIGHT


class Gaps(NamedTuple):
    """The squares that a chain in one direction lacks, up to `WIDEST`."""

    plain: int
    """A rival's stack of two or more counts twice."""
    detour: int
    """Going round every square that the rival holds."""
    black: int
    """If it had each white square but for those stacks. A turn spends on one colour only."""
    white: int


WIDEST = 6
READ_PLANES = whole_planes(1, 2, SETTLEMENT_HEIGHT)
"""The gaps depend on no others."""

_LANE = len(NAMES) + SIZE
_MEASURE = _LANE * len(OPPOSITE_EDGES)
_SIDE = _MEASURE * len(Gaps._fields)
_BOTH_DIRECTIONS = 1 | 1 << _LANE
_DETOUR, _BLACK, _WHITE = (1 << _MEASURE * n for n in (1, 2, 3))
_EVERY_MEASURE = 1 | _DETOUR | _BLACK | _WHITE
_ALL = _EVERY_MEASURE * (1 | 1 << _SIDE)

(_LEFT, _RIGHT), (_TOP, _BOTTOM) = OPPOSITE_EDGES
_NEAR = (_LEFT | _TOP << _LANE) * _ALL
_FAR = (_RIGHT | _BOTTOM << _LANE) * _ALL
_MAPS = WHOLE_MAP * _BOTH_DIRECTIONS * _ALL
_NOT_LEFT = (WHOLE_MAP ^ _LEFT) * _BOTH_DIRECTIONS * _ALL
_NOT_RIGHT = (WHOLE_MAP ^ _RIGHT) * _BOTH_DIRECTIONS * _ALL
_CARRIES = (WHOLE_MAP + 1) * _BOTH_DIRECTIONS * _ALL


def measure(planes: Planes, white: Squares) -> tuple[int, int]:
    """Each seat's gaps, packed for `unpack`."""
    held, cheap, passable = _lanes(planes, white)
    reached = border = bordered = arrivals = 0
    grown = held & _NEAR
    for _ in range(WIDEST):
        while grown != reached:
            reached = grown
            sideways = (grown & _NOT_RIGHT) << 1 | (grown & _NOT_LEFT) >> 1
            border = sideways | grown << SIZE | grown >> SIZE
            grown |= border & held
        # Adding a full map carries into the spare row of each lane that has reached its far edge.
        arrivals += (reached & _FAR) + _MAPS & _CARRIES
        border = (border | _NEAR) & passable
        grown = reached | border & cheap | bordered
        bordered = border
    doctors, plagues = divmod(arrivals >> len(NAMES), 1 << _SIDE)
    return plagues, doctors


def unpack(packed: int) -> list[Gaps]:
    """One seat's gaps: across, and then down."""
    lanes = [WIDEST - (packed >> shift & WHOLE_MAP) for shift in range(0, _SIDE, _LANE)]
    return [Gaps(*lanes[0::2]), Gaps(*lanes[1::2])]


def _lanes(planes: Planes, white: Squares) -> tuple[int, int, int]:
    """The squares that cost nothing, those that cost at most one, and those that can be taken."""
    held = firm = closed = 0
    for seat in SEATS:
        shift, walls = seat * _SIDE, plane(planes, 1 - seat, SETTLEMENT_HEIGHT)
        stacks = plane(planes, 1 - seat, 2)
        given = (white & ~stacks) * _BLACK | (WHOLE_MAP & ~white & ~stacks) * _WHITE
        held |= (plane(planes, seat, 1) * _EVERY_MEASURE | given) << shift
        firm |= stacks * _EVERY_MEASURE << shift
        closed |= (walls * _EVERY_MEASURE | plane(planes, 1 - seat, 1) * _DETOUR) << shift
    return (
        held * _BOTH_DIRECTIONS,
        _MAPS ^ firm * _BOTH_DIRECTIONS,
        _MAPS ^ closed * _BOTH_DIRECTIONS,
    )
