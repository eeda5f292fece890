"""Small PNGs, quickly."""

import io
import struct
import zlib

from PIL import Image

LARGEST_PNG = 300 * 1024
_BAND = 32
"""The rows that are encoded at a time, few enough to stay in the processor's cache."""
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOUR_TYPES = {"RGB": 2, "RGBA": 6}


def encode(image: Image.Image) -> bytes:
    """Every colour exactly if that fits in `LARGEST_PNG`, and otherwise the best 256."""
    for level in (3, 6):
        if len(png := _unfiltered(image, level)) <= LARGEST_PNG:
            return png
    file = io.BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    return file.getvalue()


def _unfiltered(image: Image.Image, level: int) -> bytes:
    # Pillow always tries the row filters, which for flat colours is slower and makes a larger file.
    deflate, stride = zlib.compressobj(level), image.width * len(image.mode)
    data = b"IDAT"
    for top in range(0, image.height, _BAND):
        pixels = image.crop((0, top, image.width, min(image.height, top + _BAND))).tobytes()
        rows = [pixels[at : at + stride] for at in range(0, len(pixels), stride)]
        data += deflate.compress(b"\0" + b"\0".join(rows))
    head = struct.pack(">IIBBBBB", *image.size, 8, _COLOUR_TYPES[image.mode], 0, 0, 0)
    chunks = (b"IHDR" + head, data + deflate.flush(), b"IEND")
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
