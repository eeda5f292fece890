"""The printed map: a portolan chart of Europe under our hexes, and plain sea under any others."""

import json
import math
from collections.abc import Iterator
from functools import cache
from importlib import resources

from PIL import Image

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.theme import (
    BRASS,
    GOLD,
    INK,
    OXBLOOD,
    PARCHMENT,
    SEPIA,
    SMALL,
    VELLUM,
    WHITE,
    Colour,
    faded,
    mix,
)
from render.pandemonium.regions import is_europe
from rules.pandemonium.board import Board
from rules.pandemonium.grid import NAME, POSITION, Spaces, each

SHEET = Box(0, 0, 1072, 734)
HEX = 48
"""A hex's width. With `_ROW`, it keeps every centre on a whole pixel at every zoom."""
_ROW = 42
_A1 = (68, 32)
CORNERS: tuple[Point, ...] = ((0, -28), (24, -14), (24, 14), (0, 28), (-24, 14), (-24, -14))

SEA: Colour = (44, 78, 98)
_WILDS: Colour = (164, 138, 92)
_GRID = mix(VELLUM, SEPIA, 0.4)
COORDINATE = SMALL.sized(17).inked(SEPIA)

_TURF: Colour = (74, 88, 66)
_SHORE = mix(SEPIA, INK, 0.4)
LAND = mix(_WILDS, PARCHMENT, 0.8)
_INKS = (
    *(SEA, mix(SEA, PARCHMENT, 0.1), mix(SEA, WHITE, 0.3), mix(SEA, PARCHMENT, 0.8)),
    *(_WILDS, mix(_WILDS, INK, 0.4), LAND, _GRID, mix(LAND, _GRID, 0.5), SEPIA, _SHORE),
    *(INK, PARCHMENT, BRASS, OXBLOOD, _TURF),
)
"""The sheet is printed in these alone, since fewer shades make every picture smaller."""

_MOUNTAINS = ((20, 722), (52, 700), (868, 330), (1040, 640), (1030, 420), (992, 404), (470, 8))


def centre_of(space: Spaces) -> Point:
    column, row = POSITION[space]
    return _A1[0] + HEX * column + HEX // 2 * (row % 2), _A1[1] + _ROW * row


def bounds(spaces: Spaces) -> Box:
    xs, ys = zip(*map(centre_of, each(spaces)), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-HEX / 2, -28)


def border(spaces: Spaces) -> Iterator[tuple[Point, int]]:
    """Each hex side that faces out of the set: the hex's centre, and the side's first corner."""
    inside = set(map(centre_of, each(spaces)))
    for x, y in sorted(inside):
        for side, (ax, ay) in enumerate(CORNERS):
            bx, by = CORNERS[(side + 1) % 6]
            if (x + ax + bx, y + ay + by) not in inside:
                yield (x, y), side


@kit.cached
def sheet(board: Board, zoom: float) -> Canvas:
    canvas = Canvas(SHEET.w, SHEET.h, SEA, zoom)
    if is_europe(board):
        _europe(canvas)
    # The coast shows through, so that the hexes still read as Europe.
    _hexes(canvas, board.land, faded(PARCHMENT, 0.8) if is_europe(board) else LAND)
    for ends in board.crossings:
        _crossing(canvas, *map(centre_of, each(ends)))
    for space in each(board.cemetery):
        _grave(canvas, centre_of(space))
    palette = Image.new("P", (1, 1))
    palette.putpalette([part for colour in _INKS for part in colour])
    canvas.image = canvas.image.quantize(palette=palette, dither=Image.Dither.NONE)
    return canvas


@cache
def _coasts() -> list[list[Point]]:
    data = json.loads((resources.files(__package__) / "coast.json").read_bytes())
    down = _ROW / (math.sqrt(3) / 2)
    return [
        [
            (_A1[0] + x * HEX / 100, _A1[1] + y * down / 100)
            for x, y in zip(outline[::2], outline[1::2], strict=True)
        ]
        for outline in data["outlines"]
    ]


def _europe(canvas: Canvas) -> None:
    _sea(canvas)
    for outline in _coasts():
        canvas.polygon(outline, _WILDS, _SHORE, 1.5)
    for at in _MOUNTAINS:
        canvas.path("M-22 8L-10-8L-3 0L6-14L22 8", None, mix(_WILDS, INK, 0.4), 2, at=at)


def _sea(canvas: Canvas) -> None:
    rose = (76, 330)
    for bearing in range(0, 180, 45):
        ends = [kit.polar(rose, 330, bearing), kit.polar(rose, 330, bearing + 180)]
        canvas.line(ends, mix(SEA, PARCHMENT, 0.1), 1)
    for outline in _coasts():
        canvas.polygon(outline, None, mix(SEA, PARCHMENT, 0.1), 13)
    canvas.circle(rose, 36, SEA, BRASS, 2)
    canvas.polygon(kit.star(rose, 40, 10, 4, 45), BRASS, INK, 1)
    canvas.polygon(kit.star(rose, 56, 12, 4), VELLUM, INK, 1.5)
    canvas.polygon([(rose[0], rose[1] - 56), (rose[0] + 8, rose[1] - 8), rose], OXBLOOD)
    canvas.circle(rose, 5, GOLD, INK, 1)
    for at in ((392, 150), (170, 392), (366, 560), (632, 704), (790, 716), (36, 470)):
        canvas.path("M-18 0q4 6 9 0q4 6 9 0q4 6 9 0q4 6 9 0", None, mix(SEA, WHITE, 0.3), 2, at=at)
    _cog(canvas, (186, 366))


def _cog(canvas: Canvas, at: Point) -> None:
    canvas.line([at, (at[0], at[1] - 46)], INK, 2)
    canvas.path("M-15-38H15Q21-22 15-7H-15Q-10-22-15-38Z", PARCHMENT, INK, 1.5, at=at)
    canvas.path("M2-34V-11M-7-24H12", None, OXBLOOD, 3, at=at)
    canvas.path("M-29-8H-17V-1H17V-8H29Q26 14 12 16H-12Q-26 14-29-8Z", BRASS, INK, 1.5, at=at)


def _crossing(canvas: Canvas, start: Point, end: Point) -> None:
    """From rim to rim."""
    share = (HEX / 2) / math.dist(start, end)
    ends = [
        (start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part)
        for part in (share, 1 - share)
    ]
    canvas.line(ends, INK, 11)
    canvas.line(ends, PARCHMENT, 7)


def _hexes(canvas: Canvas, land: Spaces, fill: Colour) -> None:
    for space in each(land):
        centre = centre_of(space)
        canvas.polygon(kit.placed(CORNERS, centre), fill, _GRID, 1.5)
        canvas.label(NAME[space].upper(), centre, COORDINATE)
    for centre, side in border(land):
        ends = kit.placed((CORNERS[side], CORNERS[(side + 1) % 6]), centre)
        canvas.line(ends, _SHORE, 2)


def _grave(canvas: Canvas, centre: Point) -> None:
    canvas.polygon(kit.placed(CORNERS, centre), _TURF)
    canvas.path("M-11 13V-6C-11-21 11-21 11-6V13Z", VELLUM, INK, 1.5, at=centre)
    canvas.path("M0-11V6M-5-5H5", None, INK, 2.5, at=centre)
