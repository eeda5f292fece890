"""Parts of the map, each small enough for one list and one zoom."""

from collections import defaultdict
from functools import lru_cache

from rules.pandemonium.board import Board
from rules.pandemonium.box import house_box
from rules.pandemonium.grid import (
    NAME,
    POSITION,
    ROWS,
    Spaces,
    each,
    named,
    space_at,
    union,
    widened,
)

_BLOCK = 5
_HEARTLANDS = {
    "isles": "f5",
    "north": "k2 i4",
    "baltic": "o4",
    "france": "g9 f11",
    "empire": "i7 j7",
    "poland": "m7 p8",
    "hungary": "m10",
    "iberia": "d12 e12",
    "italy": "j12 k16",
    "balkans": "o12",
    "africa": "h16",
    "anatolia": "s13",
}


def is_europe(board: Board) -> bool:
    """Whether it has our own land, wherever its foci and crossings are."""
    return board.land == house_box().board.land


@lru_cache(maxsize=16)
def regions(board: Board) -> dict[str, Spaces]:
    return _around_heartlands(house_box().board) if is_europe(board) else _blocks(board)


def _around_heartlands(europe: Board) -> dict[str, Spaces]:
    """Each space goes to the region whose heartland is nearest, by land if it can."""
    found = {region: named(*spaces.split()) for region, spaces in _HEARTLANDS.items()}
    for grow in (widened, europe.reach):
        for _ in range(ROWS):
            for name, spaces in found.items():
                found[name] |= grow(spaces) & europe.land & ~union(found.values())
    return found


def _blocks(board: Board) -> dict[str, Spaces]:
    """Each is named for the corners of its land, such as `a1-e5`."""
    blocks: defaultdict[tuple[int, int], Spaces] = defaultdict(int)
    for space in each(board.land):
        column, row = POSITION[space]
        blocks[row // _BLOCK, column // _BLOCK] |= space
    return {_corners(spaces): spaces for _, spaces in sorted(blocks.items())}


def _corners(spaces: Spaces) -> str:
    columns, rows = zip(*(POSITION[space] for space in each(spaces)), strict=True)
    first, last = space_at(min(columns), min(rows)), space_at(max(columns), max(rows))
    return f"{NAME[first]}-{NAME[last]}"
