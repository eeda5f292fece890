"""Smooth edges: each shape is drawn large on its own, shrunk, and remembered."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.kit.cache import cached
from render.kit.fonts import Stamp
from render.kit.geometry import Outline, Point

_FINE = 4
_MOST_PIXELS = 2**18
"""Of a shape, at a time. A whole coastline, drawn large, would take 50 MB."""
_SMALL_PANEL = 8000
"""Pixels."""


def shape(outlines: Sequence[Sequence[Point]], scale: float, width: float | None = None) -> Stamp:
    """Outlines filled, or stroked at `width` with round ends, from the canvas's corner."""
    margin = (width or 0) * scale / 2 + 1
    left = math.floor(min(x for outline in outlines for x, _ in outline) * scale - margin)
    top = math.floor(min(y for outline in outlines for _, y in outline) * scale - margin)
    # Measured from its own corner, a shape is the same wherever it stands, and is drawn once.
    local = tuple(
        tuple((round((x * scale - left) * _FINE), round((y * scale - top) * _FINE)) for x, y in o)
        for o in outlines
    )
    stroke = None if width is None else max(1, round(width * scale * _FINE))
    return Stamp(_shape(local, stroke), left, top)


def _shape(outlines: tuple[Outline, ...], stroke: int | None) -> Image.Image:
    if sum(map(len, outlines)) > 16:
        # A long outline would be a heavy key, and belongs to a sprite that is itself remembered.
        return _drawn(outlines, stroke)
    return _remembered(outlines, stroke)


def _drawn(outlines: tuple[Outline, ...], stroke: int | None) -> Image.Image:
    radius = (stroke or 0) / 2
    w, h = (
        math.ceil((max(point[axis] for o in outlines for point in o) + radius) / _FINE) + 1
        for axis in (0, 1)
    )
    mask, rows = Image.new("L", (w, h)), max(1, _MOST_PIXELS // w)
    for top in range(0, h, rows):
        raised = [[(x, y - top * _FINE) for x, y in outline] for outline in outlines]
        mask.paste(_strip(raised, stroke, w, min(rows, h - top)), (0, top))
    return mask


def _strip(outlines: Sequence[Sequence[Point]], stroke: int | None, w: int, h: int) -> Image.Image:
    radius = (stroke or 0) / 2
    image = Image.new("L", (w * _FINE, h * _FINE))
    draw = ImageDraw.Draw(image)
    for outline in outlines:
        if stroke is None:
            draw.polygon(outline, 255)
            continue
        draw.line(outline, 255, stroke)
        for x, y in outline if stroke > 2 else ():
            draw.ellipse(
                (x - radius + 0.5, y - radius + 0.5, x + radius - 0.5, y + radius - 0.5), 255
            )
    return image.reduce(_FINE)


_remembered = cached(_drawn)


@cached
def rounded(w: int, h: int, radius: float, ring: float = 0) -> Image.Image:
    """A rounded rectangle, or only a ring inside its edge. With room enough, it is a circle."""
    corner = math.ceil(max(radius, ring)) + 1
    core_w, core_h = min(w, 2 * corner + 1), min(h, 2 * corner + 1)
    large = Image.new("L", (core_w * _FINE, core_h * _FINE))
    draw = ImageDraw.Draw(large)
    for inset, ink in [(0, 255), (round(ring * _FINE), 0)][: 2 if ring else 1]:
        if 2 * inset < min(large.size):
            edges = (inset, inset, large.width - 1 - inset, large.height - 1 - inset)
            draw.rounded_rectangle(edges, max(0, round(radius * _FINE) - inset), ink)
    # Only the corners need smoothing: the middle row and column are stretched to the full size.
    wide = _stretched(large.reduce(_FINE), w).transpose(Image.Transpose.TRANSPOSE)
    return _stretched(wide, h).transpose(Image.Transpose.TRANSPOSE)


@cached
def rim(
    w: int, h: int, radius: float, ring: float
) -> tuple[tuple[Stamp, ...], tuple[int, int, int, int]]:
    """The strips round the edge of `rounded`, and the plain box within, which needs no mask.

    Painting through a mask is fifteen times as slow as filling, so a large shape is cut up.
    """
    mask, edge = rounded(w, h, radius, ring), math.ceil(max(radius, ring)) + 1
    if min(w, h) <= 2 * edge or w * h < _SMALL_PANEL:
        return (Stamp(mask, 0, 0),), (0, 0, 0, 0)
    # Panels are mostly wide, so the corners go with the short sides.
    right, thick = w - edge, math.ceil(ring)
    strips = [(0, 0, edge, h), (right, 0, w, h)]
    if ring:
        strips += [(edge, 0, right, thick), (edge, h - thick, right, h)]
    stamps = tuple(Stamp(mask.crop(strip), strip[0], strip[1]) for strip in strips)
    return stamps, (edge, thick, right - edge, h - 2 * thick)


def _stretched(image: Image.Image, width: int) -> Image.Image:
    if image.width == width:
        return image
    half, h = image.width // 2, image.height
    result = image.crop((half, 0, half + 1, h)).resize((width, h), Image.Resampling.NEAREST)
    result.paste(image.crop((0, 0, half, h)), (0, 0))
    result.paste(image.crop((half + 1, 0, image.width, h)), (width - half, 0))
    return result
