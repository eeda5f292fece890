"""A surface to draw on, with smooth edges."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, TypeAlias

from PIL import Image, ImageChops

from render.kit import masks, png
from render.kit.fonts import CAP_HEIGHT, Stamp, icon_stamp, length, lettering
from render.kit.geometry import Box, Outline, Point, placed, traced
from render.kit.text import fit, measure
from render.kit.theme import Colour, Style, mix
from render.picture import LONGEST_ALT, Picture

Align: TypeAlias = Literal["left", "centre", "right"]
VerticalAlign: TypeAlias = Literal["top", "middle", "bottom"]

_SHARES = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class Canvas:
    """With no `ground` it is see-through, for a sprite.

    Every position and size is in the canvas's own units, each of which is `scale` pixels.
    """

    def __init__(self, w: float, h: float, ground: Colour | None = None, scale: float = 1) -> None:
        self.box = Box(0, 0, w, h)
        self.scale = scale
        size = (round(w * scale), round(h * scale))
        self.image = Image.new("RGB", size, ground[:3]) if ground else Image.new("RGBA", size)
        self._corner: int | None = None
        """Set if the canvas is opaque but for so many rows at its top and bottom."""
        self._trimmed = (0, 0, 0, 0)
        """The pixels that `trim` took from the left and the top, and from its width and height."""

    def copy(self) -> "Canvas":
        twin = Canvas(0, 0, scale=self.scale)
        twin.box, twin._trimmed = self.box, self._trimmed
        twin.image = self.image.convert("RGB") if self.image.mode == "P" else self.image.copy()
        return twin

    # Shapes. Each takes a fill, an outline, or both.

    def panel(
        self,
        box: Box,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        radius: float = 16,
    ) -> None:
        """A rounded rectangle, with its outline inside the box."""
        left, top, w, h = self._pixels(box)
        if w <= 0 or h <= 0:
            return
        radius = min(radius * self.scale, w / 2, h / 2)
        for colour, ring in [(fill, 0), (outline if width else None, width * self.scale)]:
            if not colour:
                continue
            if not (radius or ring):
                self._flood(left, top, w, h, colour)
                continue
            rim, (x, y, inner_w, inner_h) = masks.rim(w, h, radius, ring)
            for strip in rim:
                self._paint(Stamp(strip.image, left + strip.left, top + strip.top), colour)
            if inner_w and not ring:
                self._flood(left + x, top + y, inner_w, inner_h, colour)

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        self.panel(Box.around(centre, 2 * radius), fill, outline, width, radius)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        self._shape([(*points, points[0])], fill, outline, width)

    def path(
        self,
        path: str,
        fill: Colour | None = None,
        outline: Colour | None = None,
        width: float = 2,
        *,
        at: Point = (0, 0),
        scale: float = 1,
        turn: float = 0,
    ) -> None:
        """An SVG path, with its origin at `at`. `scale` leaves the outline's width alone."""
        self._shape([placed(o, at, scale, turn) for o in traced(path)], fill, outline, width)

    def line(
        self, points: Sequence[Point], colour: Colour, width: float = 2, dash: float = 0
    ) -> None:
        strokes = _dashes(points, dash) if dash else [tuple(points)]
        self._shape(strokes or [tuple(points)], None, colour, width)

    def arrow(
        self, points: Sequence[Point], colour: Colour, width: float = 6, halo: Colour | None = None
    ) -> None:
        """A line whose head has its tip on the last point."""
        (ax, ay), tip = points[-2:]
        turn = math.degrees(math.atan2(tip[1] - ay, tip[0] - ax))
        head = placed([(0, 0), (-3.4, -2), (-2.7, 0), (-3.4, 2)], tip, width, turn)
        shaft = [*points[:-1], head[2]]
        if halo:
            self.line(shaft, halo, width + 6)
            self.polygon(head, halo, halo, 6)
        self.line(shaft, colour, width)
        self.polygon(head, colour)

    def gradient(self, box: Box, top: Colour, bottom: Colour, radius: float = 0) -> None:
        """A blend from top to bottom, the one direction that costs a PNG nothing."""
        left, upper, w, h = self._pixels(box)
        rows = bytes(part for row in range(h) for part in mix(top, bottom, row / max(1, h - 1)))
        blend = Image.frombytes("RGB", (1, h), rows).resize((w, h), Image.Resampling.NEAREST)
        if radius:
            blend.putalpha(masks.rounded(w, h, min(radius * self.scale, w / 2, h / 2)))
        self._lay(blend, left, upper)

    # Icons and words

    def icon(
        self, name: str, centre: Point, size: float, colour: Colour, halo: Colour | None = None
    ) -> None:
        """A solid Font Awesome 6 icon, such as "skull" or "wheat-awn"."""
        pixels = round(size * self.scale)
        if halo:
            self._paint(icon_stamp(name, pixels, max(2, round(pixels / 22))), halo, centre)
        self._paint(icon_stamp(name, pixels), colour, centre)

    def text(
        self,
        text: str,
        box: Box,
        style: Style,
        align: Align = "left",
        *,
        lines: int = 1,
        valign: VerticalAlign = "middle",
    ) -> Box:
        """Text fitted to the box, on at most `lines` lines. Returns the space that it took."""
        fitted = fit(text, style, box.w, box.h, lines)
        size = fitted.cut.size
        step, cap = size * style.leading, size * CAP_HEIGHT
        height = cap + step * (len(fitted.lines) - 1)
        # Capitals are centred, and at the top or bottom there is room for accents and tails.
        margin = min(size * 0.2, (box.h - height) / 2)
        top = box.y + margin + (box.h - height - 2 * margin) * _SHARES[valign]
        cut = fitted.cut._replace(size=max(1, round(size * self.scale)))
        for row, line in enumerate(fitted.lines):
            x = box.x + (box.w - length(line, cut) / self.scale) * _SHARES[align]
            start = (x, top + cap + row * step)
            if style.halo:
                self._paint(lettering(line, cut, max(2, round(cut.size / 12))), style.halo, start)
            self._paint(lettering(line, cut), style.colour, start)
        return Box(box.x + (box.w - fitted.width) * _SHARES[align], top, fitted.width, height)

    def label(self, text: str, at: Point, style: Style, align: Align = "centre") -> Box:
        """One short line at full size, such as a number, with its middle at the height of `at`."""
        w = measure(text, style) + 1
        box = Box(at[0] - w * _SHARES[align], at[1] - style.size, w, 2 * style.size)
        return self.text(text, box, style, align)

    # Layers

    def place(
        self, sprite: "Canvas", at: Point, anchor: Point = (0, 0), opacity: float = 1
    ) -> None:
        """Another canvas, pixel for pixel. An `anchor` of (0.5, 0.5) puts its centre at `at`."""
        image = sprite.image
        if opacity < 1:
            image = image.convert("RGBA")
            image.putalpha(_thinned(image.getchannel("A"), round(255 * opacity)))
        x, y, lost_w, lost_h = sprite._trimmed
        left = x + round(at[0] * self.scale - (image.width + lost_w) * anchor[0])
        top = y + round(at[1] * self.scale - (image.height + lost_h) * anchor[1])
        if sprite._corner is None or opacity < 1:
            self._lay(image, left, top)
            return
        # Blending is several times slower than copying.
        (w, h), edge = image.size, sprite._corner
        self._lay(image.crop((0, 0, w, edge)), left, top)
        self.image.paste(image.crop((0, edge, w, h - edge)), (left, top + edge))
        self._lay(image.crop((0, h - edge, w, h)), left, top + h - edge)

    def round_off(self, radius: float) -> None:
        """Make the corners see-through."""
        mask = masks.rounded(*self.image.size, radius * self.scale)
        if self.image.mode == "RGBA":
            mask = ImageChops.multiply(mask, self.image.getchannel("A"))
        elif 2 * (rows := math.ceil(radius * self.scale) + 1) < self.image.height:
            self._corner = rows
        self.image.putalpha(mask)

    def trim(self) -> None:
        """Finish a sprite by dropping its empty margins. It is placed as if it still had them."""
        (w, h), inked = self.image.size, self.image.getbbox() or (0, 0, 1, 1)
        self.image = self.image.crop(inked)
        self._trimmed = (inked[0], inked[1], w - self.image.width, h - self.image.height)

    def compact(self) -> None:
        """Finish a large opaque layer in 256 colours, in a quarter of the memory."""
        self.image = self.image.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)

    def picture(self, alt: str) -> Picture:
        """The finished PNG. Alt text that is too long for Discord is cut short."""
        return Picture(png.encode(self.image), _shortened(" ".join(alt.split())))

    def _pixels(self, box: Box) -> tuple[int, int, int, int]:
        left, top, w, h = (math.floor(part * self.scale + 0.5) for part in box)
        return left, top, w, h

    def _shape(
        self, outlines: Sequence[Outline], fill: Colour | None, outline: Colour | None, width: float
    ) -> None:
        if fill:
            self._paint(masks.shape(outlines, self.scale), fill)
        if outline:
            self._paint(masks.shape(outlines, self.scale, width), outline)

    def _flood(self, left: int, top: int, w: int, h: int, colour: Colour) -> None:
        if len(colour) == 3:
            self.image.paste(colour, (left, top, left + w, top + h))
        else:
            self._lay(Image.new("RGBA", (w, h), colour), left, top)

    def _paint(self, stamp: Stamp, colour: Colour, at: Point = (0, 0)) -> None:
        mask = _thinned(stamp.image, colour[3]) if len(colour) > 3 else stamp.image
        left, top = round(at[0] * self.scale) + stamp.left, round(at[1] * self.scale) + stamp.top
        if self.image.mode == "RGB":
            self.image.paste(colour[:3], (left, top), mask)
        else:
            tile = Image.new("RGBA", mask.size, colour[:3])
            tile.putalpha(mask)
            self._lay(tile, left, top)

    def _lay(self, image: Image.Image, left: int, top: int) -> None:
        if image.mode == "RGB":
            self.image.paste(image, (left, top))
        elif image.mode == "P":
            # A map kept in 256 colours may be far larger than what shows of it.
            x, y = max(0, -left), max(0, -top)
            right, bottom = self.image.width - left, self.image.height - top
            shown = image.crop((x, y, min(image.width, right), min(image.height, bottom)))
            self.image.paste(shown, (left + x, top + y))
        elif self.image.mode == "RGB":
            self.image.paste(image, (left, top), image)
        else:
            self.image.alpha_composite(image, (left, top))


def _thinned(mask: Image.Image, opacity: int) -> Image.Image:
    return ImageChops.multiply(mask, Image.new("L", mask.size, opacity))


def _dashes(points: Sequence[Point], dash: float) -> list[Outline]:
    """Dashes of this length with gaps as long, carried on round corners."""
    dashes: list[Outline] = []
    travelled = 0.0
    for (ax, ay), (bx, by) in pairwise(points):
        span = math.hypot(bx - ax, by - ay)
        start = -(travelled % (2 * dash))
        while span and start < span:
            if start + dash > 0:
                shares = (max(0, start) / span, min(span, start + dash) / span)
                dashes.append(tuple((ax + (bx - ax) * s, ay + (by - ay) * s) for s in shares))
            start += 2 * dash
        travelled += span
    return dashes


def _shortened(alt: str) -> str:
    # Counted in UTF-16, the stricter way, in which an emoji is two.
    units = alt.encode("utf-16-le", "ignore")
    if len(units) <= 2 * LONGEST_ALT:
        return units.decode("utf-16-le")
    return units[: 2 * (LONGEST_ALT - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
