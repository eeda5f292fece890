"""The packaged fonts, and which of them draws each character."""

import sys
import threading
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib import resources
from itertools import groupby
from typing import NamedTuple

from fonticon_fa6 import FA6S
from fontTools.ttLib import TTFont
from PIL import Image, ImageDraw, ImageFont

from render.kit.cache import cached
from render.kit.theme import Face

_FILES = {
    "display": ("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
    "sans": ("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf"),
    "japanese": ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
    # Besides its own icons, this font draws several hundred emoji.
    "icons": ("fonticon_fa6", "fonts/Font Awesome 6 Free-Solid-900.otf"),
}
_FALLBACKS = ("sans", "japanese", "icons")
# Noto Sans has Devanagari, but the basic layout would put its signs in the wrong order.
_NEEDS_SHAPING = range(0x0900, 0x0980)
CAP_HEIGHT = 0.71
_ASCII = "".join(map(chr, range(32, 127)))
_SHADES = [17 * round(shade / 17) for shade in range(256)]
"""An edge looks as smooth in 16 shades as in 256, and the PNG is a tenth smaller."""

# A FreeType face must not be used by two threads at once.
_LOCK = threading.RLock()


class Cut(NamedTuple):
    """A face at one size, weight and width."""

    face: Face
    size: int
    weight: int
    width: int = 100


class Stamp(NamedTuple):
    """A mask, and where its corner lies from the point that it is drawn at."""

    image: Image.Image
    left: int
    top: int


class _Coverage:
    """Code points as bits. As a set, the Japanese font's would take megabytes."""

    def __init__(self, points: Iterable[int]) -> None:
        self._bits = bytearray(sys.maxunicode // 8 + 1)
        for point in points:
            self._bits[point >> 3] |= 1 << (point & 7)

    def __contains__(self, point: int) -> bool:
        return bool(self._bits[point >> 3] >> (point & 7) & 1)


def family_of(character: str) -> str | None:
    """The first font after the display face that can draw the character."""
    if ord(character) in _NEEDS_SHAPING:
        return None
    return next((family for family in _FALLBACKS if ord(character) in _coverage(family)), None)


def face_for(text: str, face: Face) -> Face:
    """Text leaves the display face as a whole, rather than change face in the middle of a word."""
    lacking = (c for c in text if c.isalpha() and ord(c) not in _coverage("display"))
    return "sans" if face == "sans" or any(family_of(c) == "sans" for c in lacking) else face


@lru_cache(maxsize=4096)
def leaves_ink(character: str) -> bool:
    """Whether a character shows as itself, and not as a gap, a box or a mark on its neighbour."""
    if unicodedata.category(character)[0] in "CMZ" or family_of(character) is None:
        return False
    return lettering(character, Cut("sans", 24, 400)).image.getbbox() is not None


@lru_cache(maxsize=8192)
def length(text: str, cut: Cut) -> float:
    """These fonts have no kerning in the basic layout, so a text is as long as its characters."""
    advances = _advances(cut)
    # All of ASCII at once, since opening the face again for another letter takes 10 ms.
    for character in set(text).union("" if advances else _ASCII).difference(advances):
        with _LOCK:
            runs = _runs(character, cut)
            advances[character] = sum(font.getlength(run) for run, font, _ in runs)
    return sum(map(advances.__getitem__, text))


@lru_cache(maxsize=512)
def _advances(cut: Cut) -> dict[str, float]:
    return {}


@cached
def lettering(text: str, cut: Cut, halo: int = 0) -> Stamp:
    """One line, from the start of its baseline. Characters that no font has are left out."""
    margin = cut.size // 2 + halo
    baseline = margin + cut.size
    image = Image.new("L", (round(length(text, cut)) + 2 * margin, baseline + margin))
    draw, x = ImageDraw.Draw(image), float(margin)
    with _LOCK:
        for run, font, thickening in _runs(text, cut):
            draw.text((x, baseline), run, 255, font, "ls", stroke_width=halo + thickening)
            x += font.getlength(run)
    inked = image.getbbox() or (0, 0, 1, 1)
    return Stamp(image.crop(inked).point(_SHADES), inked[0] - margin, inked[1] - baseline)


@cached
def icon_stamp(name: str, size: int, halo: int = 0) -> Stamp:
    """A solid Font Awesome icon, from its centre, and no more than `size` across."""
    glyph = getattr(FA6S, name.replace("-", "_"))[-1]
    image = Image.new("L", (2 * (size + halo),) * 2)
    with _LOCK:
        wide = max(1.0, _font("icons", 64).getlength(glyph) / 64)
        font = _font("icons", max(1, round(size / wide)))
        ImageDraw.Draw(image).text((size + halo,) * 2, glyph, 255, font, "mm", stroke_width=halo)
    image = image.crop(image.getbbox()).point(_SHADES)
    return Stamp(image, -(image.width // 2), -(image.height // 2))


def close_faces() -> None:
    """Gives their memory back. Each is opened again when it is needed."""
    _font.cache_clear()


def _runs(text: str, cut: Cut) -> list[tuple[str, ImageFont.FreeTypeFont, float]]:
    def family(character: str) -> str | None:
        return cut.face if ord(character) in _coverage(cut.face) else family_of(character)

    runs = []
    for name, characters in groupby(text, family):
        if name in ("display", "sans"):
            runs.append(("".join(characters), _font(name, cut.size, cut.weight, cut.width), 0.0))
        elif name:
            # The Japanese font has one weight, so bold is made by thickening it.
            thickening = cut.size / 64 if name == "japanese" and cut.weight >= 600 else 0
            runs.append(("".join(characters), _font(name, round(cut.size * 0.92)), thickening))
    return runs


def _path(family: str) -> str:
    package, file = _FILES[family]
    return str(resources.files(package) / file)


@cache
def _coverage(family: str) -> _Coverage:
    with TTFont(_path(family), lazy=True) as font:
        # Numbered glyphs spare the parsing of 65,000 Japanese glyph names.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        return _Coverage(font.getBestCmap())


# Each face maps its file anew, and costs about half a megabyte.
@lru_cache(maxsize=44)
def _font(family: str, size: int, weight: int = 400, width: int = 100) -> ImageFont.FreeTypeFont:
    # Not `truetype`, which would look among the host's fonts for a file that it cannot open.
    font = ImageFont.FreeTypeFont(_path(family), size, layout_engine=ImageFont.Layout.BASIC)
    if family == "display":
        font.set_variation_by_axes([weight])
    elif family == "sans":
        font.set_variation_by_axes([weight, width])
    return font
