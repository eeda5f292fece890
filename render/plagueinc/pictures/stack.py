"""A page made of rows, which is as tall as they need."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import WIDTH, Mood

GAP = 10
_TOP = 110
_MARGIN = 18


class Row(NamedTuple):
    height: float
    draw: Callable[[Canvas, Box], object]


def height_of(rows: Sequence[Row]) -> int:
    return round(_TOP + sum(row.height + GAP for row in rows) - GAP + _MARGIN)


def page(rows: Sequence[Row], mood: Mood) -> Canvas:
    """Ready for `kit.phone_header`."""
    canvas = kit.phone_page(height_of(rows), mood)
    area = Box(_MARGIN, _TOP, WIDTH - 2 * _MARGIN, canvas.box.h)
    for row in rows:
        box, area = area.cut_top(row.height, GAP)
        row.draw(canvas, box)
    return canvas
