"""Playing cards, and a hand of them laid out to be read on a phone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from render.kit.cache import cached
from render.kit.canvas import Canvas
from render.kit.frame import HEADER, MARGIN, body, flourish, page
from render.kit.geometry import Box, Point, polar, regular, star
from render.kit.pieces import CENTRE, chip, medallion
from render.kit.text import measure
from render.kit.theme import (
    ASH,
    BODY,
    BRASS,
    CANDLE,
    GOLD,
    HEADING,
    INK,
    OXBLOOD,
    PARCHMENT,
    SMALL,
    STRONG,
    WIDTH,
    Colour,
    Mood,
    faded,
    mix,
)

_GAP = 18
_CARD_HEIGHT = 502
_EMPTY_HEIGHT = 300
_DIMMED = 0.55


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    text: str
    emblem: str | Callable[[Canvas, Point, float], None]
    """An icon's name, or a module-level function that draws at a centre and a size."""
    colour: Colour = OXBLOOD
    corner: str | None = None
    """An icon for the card's kind, at the top left."""
    badge: str = ""
    """A cost or an amount, at the top right."""
    note: str = ""
    """A few words along the foot, such as when the card can be played."""
    dimmed: bool = False


def card(canvas: Canvas, face: Card, box: Box, ground: Colour | None = None) -> None:
    """A card face up. Its text reads on a phone from about 300 by 420.

    A dimmed card is quicker to place if the flat `ground` under it is given.
    """
    sprite = _face(face, round(box.w), round(box.h), canvas.scale, ground if face.dimmed else None)
    canvas.place(sprite, (box.x, box.y), opacity=_DIMMED if face.dimmed and not ground else 1)


def emblem(canvas: Canvas, face: Card, box: Box, radius: float = 10) -> None:
    """Only a card's picture, on its rayed ground."""
    sprite = _miniature(face.emblem, face.colour, round(box.w), round(box.h), radius, canvas.scale)
    canvas.place(sprite, (box.x, box.y))


@cached
def _miniature(
    art: str | Callable[[Canvas, Point, float], None],
    colour: Colour,
    w: int,
    h: int,
    radius: float,
    scale: float,
) -> Canvas:
    field = Canvas(w, h, colour, scale)
    centre, size = field.box.centre, min(w, h)
    reach = math.hypot(w, h) * 0.52
    for bearing in range(0, 360, 20):
        ray = [centre, polar(centre, reach, bearing - 5), polar(centre, reach, bearing + 5)]
        field.polygon(ray, mix(colour, PARCHMENT, 0.09))
    if isinstance(art, str):
        field.circle(centre, size * 0.43, mix(colour, INK, 0.45), GOLD, max(2, size / 60))
        field.icon(art, centre, size * 0.5, PARCHMENT)
    else:
        art(field, centre, size * 0.9)
    field.panel(field.box, None, INK, 3, radius)
    field.round_off(radius)
    return field


@cached
def _face(face: Card, w: int, h: int, scale: float, veil: Colour | None) -> Canvas:
    sprite = Canvas(w, h, PARCHMENT, scale)
    sprite.panel(sprite.box, None, BRASS, 4, radius=20)
    picture, rest = sprite.box.inset(12).cut_top(round(h * 0.37), 4)
    emblem(sprite, face, picture)
    if face.corner:
        medallion(
            sprite, face.corner, (picture.x + 32, picture.y + 32), 54, mix(face.colour, INK, 0.6)
        )
    if face.badge:
        at = (picture.right - 7, picture.y + 31)
        chip(sprite, face.badge, at, fill=INK, style=STRONG, align="right")
    if face.note:
        foot, rest = rest.cut_bottom(42, 2)
        sprite.panel(foot, face.colour, radius=10)
        sprite.text(face.note, foot.inset(8, 0), SMALL, "centre")
    heading = HEADING.sized(36, 28).inked(mix(face.colour, INK, 0.35))
    lines = 1 if measure(face.title, heading.sized(28)) <= rest.w - 4 else 2
    title, rest = rest.cut_top(54 if lines == 1 else 72, 14)
    sprite.text(face.title, title.inset(2, 4), heading, "centre", lines=lines)
    flourish(sprite, (w / 2, title.bottom + 6), w * 0.7)
    wording = BODY.sized(32 if w < 400 else 38).inked(INK)
    sprite.text(face.text, rest.inset(6, 6), wording, "centre", lines=8)
    if veil:
        sprite.panel(sprite.box, faded(veil, 1 - _DIMMED), radius=0)
    sprite.round_off(20)
    return sprite


def card_back(canvas: Canvas, centre: Point, height: float, colour: Colour = OXBLOOD) -> None:
    """A card face down, for a pile or the size of a hand."""
    canvas.place(_back(round(height * canvas.scale), colour), centre, CENTRE)


@cached
def _back(height: int, colour: Colour) -> Canvas:
    sprite = Canvas(72, 100, scale=height / 100)
    sprite.panel(sprite.box, PARCHMENT, INK, 3, radius=11)
    sprite.panel(sprite.box.inset(8), colour, radius=5)
    sprite.polygon(star((36, 50), 24, 9, 4), GOLD)
    sprite.polygon(regular((36, 50), 5, 4), colour)
    return sprite


def spread(count: int, area: Box, columns: int, gap: float = _GAP) -> list[Box]:
    """Equal boxes in rows that fill the area, with a short last row centred."""
    if not count:
        return []
    cells = area.grid(columns, math.ceil(count / columns), gap)[:count]
    short = count % columns
    shift = (columns - short) * (cells[0].w + gap) / 2
    return [cell.moved(shift, 0) if i >= count - short else cell for i, cell in enumerate(cells)]


def hand_page(cards: Sequence[Card], empty: str, mood: Mood = CANDLE, foot: int = 0) -> Canvas:
    """A page as tall as the cards need, ready for its `header`.

    With no cards it says `empty`. The last `foot` pixels of the body are left free.
    """
    columns = 2 if len(cards) in (1, 2, 4) else 3
    rows = math.ceil(len(cards) / columns)
    height = rows * (_CARD_HEIGHT + _GAP) - _GAP if cards else _EMPTY_HEIGHT
    canvas = page(WIDTH, HEADER + height + foot + MARGIN, mood)
    area = body(canvas).cut_top(height)[0]
    if not cards:
        above, below = area.inset(40, 24).cut_top(150, 10)
        for step in (-1, 0, 1):
            outline = Box.around((above.centre[0] + 120 * step, above.centre[1]), 100, 140)
            canvas.panel(outline, None, faded(ASH, 0.5), 3)
        canvas.text(empty, below, HEADING, "centre", lines=2)
    area = area.inset(90, 0) if columns == 2 else area
    for face, box in zip(cards, spread(len(cards), area, columns), strict=True):
        card(canvas, face, box, mood.ground)
    return canvas
