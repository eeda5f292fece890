"""Small PNGs, quickly."""

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from types import ModuleType

from PIL import Image

from render.kit import palette
from render.kit.deflate import quick_zlib
from render.kit.drawing_lock import DRAWING_LOCK

LARGEST_PNG = 300 * 1024
_MOST_EXACT_PIXELS = 200_000
_BAND = 128
"""Rows at a time, so that a picture is never in memory twice."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "P": 3, "RGBA": 6}
_is_halved = ContextVar("is_halved", default=False)


@contextmanager
def halved() -> Iterator[None]:
    """A large picture that this thread encodes meanwhile has half the width and height."""
    token = _is_halved.set(True)
    try:
        yield
    finally:
        _is_halved.reset(token)


def encode(image: Image.Image) -> bytes:
    """A large opaque picture keeps 256 colours, which halves its file. Any other keeps them all."""
    # This is much of a picture's time, and Pillow and zlib do it without the interpreter's lock.
    with DRAWING_LOCK.released():
        if image.mode == "RGB" and image.width * image.height > _MOST_EXACT_PIXELS:
            image = palette.reduced(image.reduce(2) if _is_halved.get() else image)
        png = _exact(image, quick_zlib, 2)
        return png if len(png) <= LARGEST_PNG else _exact(image, zlib, 6)


def _exact(image: Image.Image, library: ModuleType, level: int) -> bytes:
    """Pillow's own writer filters the rows, and flat colours are smaller unfiltered."""
    deflate = library.compressobj(level)
    data = b"".join((b"IDAT", *map(deflate.compress, _rows(image)), deflate.flush()))
    head = struct.pack(">IIBBBBB", *image.size, 8, _COLOUR_TYPES[image.mode], 0, 0, 0)
    colours = [b"PLTE" + bytes(image.getpalette() or ())] if image.mode == "P" else []
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", quick_zlib.crc32(chunk))
        for chunk in (b"IHDR" + head, *colours, data, b"IEND")
    )


def _rows(image: Image.Image) -> Iterator[bytes]:
    """A zero before each row means no filter. A band's stride puts one after each of its rows."""
    stride = image.width * len(image.mode) + 1
    yield b"\0"
    for top in range(0, image.height, _BAND):
        band = image.crop((0, top, image.width, min(image.height, top + _BAND)))
        rows = band.tobytes("raw", image.mode, stride)
        yield rows if top + _BAND < image.height else rows[:-1]
