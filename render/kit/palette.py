"""A picture in 256 colours, in a third of the time that Pillow's quickest method takes."""

from typing import TypeAlias, cast

from PIL import Image

Rgb: TypeAlias = tuple[int, int, int]

_SAMPLED = 5
"""One row in so many, and one column. It shares no factor with the usual steps of a pattern."""
_EXACT = 112
"""The commonest colours, which are the flat ones, are kept as they are. The rest serve edges."""
_CELL = 0b11111100
"""Pillow looks a colour up by its top six bits."""


def reduced(image: Image.Image) -> Image.Image:
    """From an RGB image."""
    size = max(1, image.width // _SAMPLED), max(1, image.height // _SAMPLED)
    by_cell: dict[Rgb, Rgb] = {}
    for colour in _colours(image.resize(size, Image.Resampling.NEAREST)):
        by_cell.setdefault((colour[0] & _CELL, colour[1] & _CELL, colour[2] & _CELL), colour)
    cells = Image.new("P", (1, 1))
    cells.putpalette([part for cell in by_cell for part in cell])
    result = image.quantize(palette=cells, dither=Image.Dither.NONE)
    result.putpalette([part for colour in by_cell.values() for part in colour])
    return result


def _colours(sample: Image.Image) -> list[Rgb]:
    counted = sorted(sample.getcolors(sample.width * sample.height) or (), reverse=True)
    common = cast(list[Rgb], [colour for _, colour in counted[:_EXACT]])
    spread = sample.quantize(256 - _EXACT, Image.Quantize.FASTOCTREE)
    parts = spread.getpalette() or []
    return common + list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))[: 256 - _EXACT]
