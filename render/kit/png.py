"""Small PNGs, quickly. Each band of rows is compressed alone, so a move redoes only a few."""

import hashlib
import io
import struct
import zlib
from typing import NamedTuple

from PIL import Image

from render.kit.cache import Store

LARGEST_PNG = 300 * 1024
_BAND = 32
_QUICK, _THOROUGH = 3, 6
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}
_FIRST_BYTES, _LAST_BLOCK = b"\x78\x9c", b"\x03\x00"
_FRAMING = 65
"""The bytes of a file besides its bands."""
_ADLER_BASE = 65521

_BANDS = Store(14 * 2**20)


class _Band(NamedTuple):
    deflated: bytes
    length: int
    adler: int


def encode(image: Image.Image) -> bytes:
    """Every colour exactly if that fits in `LARGEST_PNG`, and otherwise the best 256."""
    bands = [_band(image, top, _QUICK) for top in range(0, image.height, _BAND)]
    by_size = sorted(range(len(bands)), key=lambda number: len(bands[number].deflated))
    while _FRAMING + sum(len(band.deflated) for band in bands) > LARGEST_PNG:
        if not by_size:
            file = io.BytesIO()
            image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
            return file.getvalue()
        largest = by_size.pop()
        bands[largest] = _band(image, largest * _BAND, _THOROUGH)
    head = struct.pack(">IIBBBBB", *image.size, 8, _COLOUR_TYPES[image.mode], 0, 0, 0)
    data = (_FIRST_BYTES, *(band.deflated for band in bands), _LAST_BLOCK, _checksum(bands))
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in (b"IHDR" + head, b"".join((b"IDAT", *data)), b"IEND")
    )


def _band(image: Image.Image, top: int, level: int) -> _Band:
    # A zero before each row means no filter, which for flat colours is quicker and smaller.
    strip = image.crop((0, top, image.width, min(image.height, top + _BAND)))
    rows = b"\0" + strip.tobytes("raw", image.mode, image.width * len(image.mode) + 1)[:-1]

    def compress() -> _Band:
        deflate = zlib.compressobj(level, wbits=-zlib.MAX_WBITS)
        deflated = deflate.compress(rows) + deflate.flush(zlib.Z_SYNC_FLUSH)
        return _Band(deflated, len(rows), zlib.adler32(rows))

    return _BANDS.get((hashlib.sha256(rows).digest(), level), compress)


def _checksum(bands: list[_Band]) -> bytes:
    """The Adler-32 of all the rows, from those of the bands."""
    low, high = 1, 0
    for band in bands:
        high += (band.adler >> 16) + band.length * (low - 1)
        low += (band.adler & 0xFFFF) - 1
    return struct.pack(">HH", high % _ADLER_BASE, low % _ADLER_BASE)
