"""The things that lie on every table: seat tokens, dice, medallions and counters."""

from render.kit.cache import cached
from render.kit.canvas import Align, Canvas
from render.kit.geometry import Box, Outline, Point, placed, regular, star, traced
from render.kit.text import drawable_name, fit, measure
from render.kit.theme import (
    BRASS,
    GOLD,
    HEADING,
    INK,
    NIGHT,
    OXBLOOD,
    PARCHMENT,
    SEAT_COLOURS,
    STRONG,
    VELLUM,
    WHITE,
    Colour,
    Style,
    faded,
    mix,
)
from render.voice import Voice
from rules.values import Seat

CENTRE = (0.5, 0.5)

_HEART = "M0 .46C-.2 .28-.5 .1-.5-.17C-.5-.48-.1-.54 0-.22C.1-.54 .5-.48 .5-.17C.5 .1 .2 .28 0 .46Z"
_SEAT_SHAPES: tuple[Outline, ...] = (
    ((0, -0.48), (0.5, 0.41), (-0.5, 0.41)),
    ((0, -0.52), (0.46, 0), (0, 0.52), (-0.46, 0)),
    ((-0.39, -0.39), (0.39, -0.39), (0.39, 0.39), (-0.39, 0.39)),
    star((0, 0.04), 0.56, 0.27),
    traced(_HEART)[0],
    regular((0, 0), 0.44, 48),
)
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")
"""By face, the cells of a three by three grid."""


def seat_shape(seat: Seat, centre: Point, size: float) -> Outline:
    return placed(_SEAT_SHAPES[seat], centre, size)


def token(
    canvas: Canvas, seat: Seat, centre: Point, size: float, fill: Colour | None = None
) -> None:
    """A seat's mark, about `size` across. Its two rims show it on any ground."""
    sprite = _token(seat, round(size * canvas.scale), fill or SEAT_COLOURS[seat])
    canvas.place(sprite, centre, CENTRE)


@cached
def _token(seat: Seat, size: int, fill: Colour) -> Canvas:
    sprite = Canvas(size + 8, size + 8)
    x, y = sprite.box.centre
    rim = max(1.4, size / 22)
    shape = seat_shape(seat, (x, y), size - 3 * rim)
    sprite.polygon(shape, INK, INK, 4 * rim)
    sprite.polygon(shape, fill, mix(fill, WHITE, 0.55), rim * 1.2)
    return sprite


def player(
    canvas: Canvas,
    voice: Voice,
    seat: Seat,
    box: Box,
    style: Style = HEADING,
    align: Align = "left",
) -> Box:
    """A seat's token and then its name, fitted to the box. Returns the space that they took."""
    name, size = drawable_name(voice, seat), min(box.h, style.size * 1.15)
    lead = size * 1.22
    w = lead + fit(name, style, box.w - lead, box.h).width
    x = box.x + (box.w - w) * {"left": 0, "centre": 0.5, "right": 1}[align]
    token(canvas, seat, (x + size / 2, box.centre[1]), size)
    canvas.text(name, Box(x + lead, box.y, box.w - lead, box.h), style)
    return Box(x, box.y, w, box.h)


def die(canvas: Canvas, face: int, centre: Point, size: float, one: str | None = None) -> None:
    """A bone die showing 1 to 6, or blank for 0. `one` names an icon for the single pip."""
    canvas.place(_die(face, round(size * canvas.scale), one), centre, CENTRE)


@cached
def _die(face: int, size: int, one: str | None) -> Canvas:
    sprite = Canvas(100, 100, scale=size / 100)
    sprite.panel(sprite.box, INK, radius=22)
    sprite.panel(Box(3, 3, 94, 94), mix(VELLUM, BRASS, 0.4), radius=19)
    sprite.panel(Box(3, 3, 94, 87), mix(PARCHMENT, WHITE, 0.4), radius=19)
    if face == 1 and one:
        sprite.icon(one, (50, 47), 60, OXBLOOD)
        return sprite
    for cell in map(int, _PIPS[face]):
        sprite.circle((26 + 24 * (cell % 3), 23 + 24 * (cell // 3)), 9.5, INK)
    return sprite


def medallion(
    canvas: Canvas,
    icon: str,
    centre: Point,
    size: float,
    fill: Colour = NIGHT,
    colour: Colour = GOLD,
) -> None:
    """An icon on a rimmed disc, `size` across."""
    canvas.place(_medallion(icon, round(size * canvas.scale), fill, colour), centre, CENTRE)


@cached
def _medallion(icon: str, size: int, fill: Colour, colour: Colour) -> Canvas:
    sprite = Canvas(size, size)
    centre = sprite.box.centre
    sprite.circle(centre, size / 2, INK)
    sprite.circle(centre, size / 2 - 2, fill, colour, max(2, size / 26))
    sprite.icon(icon, centre, size * 0.56, colour)
    return sprite


def chip(
    canvas: Canvas,
    text: str,
    at: Point,
    icon: str | None = None,
    *,
    fill: Colour = NIGHT,
    style: Style = STRONG,
    align: Align = "centre",
) -> Box:
    """A short text or a count in a pill, after an icon. Returns the pill's box."""
    h = round(style.size * 1.4)
    lead = style.size * 1.15 if icon else 0
    w = max(h, lead + measure(text, style) + style.size * 0.8)
    box = Box(at[0] - w * {"left": 0, "centre": 0.5, "right": 1}[align], at[1] - h / 2, w, h)
    canvas.panel(box, fill, faded(style.colour, 0.45), radius=h / 2)
    if icon:
        canvas.icon(icon, (box.x + style.size * 0.85, at[1]), style.size * 0.88, style.colour)
    canvas.label(text, (box.centre[0] + lead / 2, at[1]), style)
    return box
