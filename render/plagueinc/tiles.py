"""A country as a tile: its controllers' colours over its cities."""

from typing import NamedTuple

from PIL import Image

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.theme import (
    EMBER,
    INK,
    LAPIS,
    OXBLOOD,
    PARCHMENT,
    SEAT_COLOURS,
    SEPIA,
    SMALL,
    VELLUM,
    VERMILION,
    WHITE,
    Style,
    mix,
)
from render.plagueinc import names
from render.plagueinc.look import ICE, SUN, SYMBOLS
from rules.plagueinc.board import controllers
from rules.plagueinc.cards import COUNTRIES
from rules.plagueinc.state import Land
from rules.values import Seat

WIDTH, HEIGHT = 166, 84
_BAND = 33
_CITY = 25
_NAME = SMALL.sized(30, 28)
_MARK_SPOTS: tuple[tuple[Point, ...], ...] = (
    (),
    ((17, 18),),
    ((12, 12), (23, 23)),
    ((17, 10), (10, 24), (24, 24)),
    ((10, 10), (24, 10), (10, 25), (24, 25)),
)
_GROUNDS = {"neutral": mix(PARCHMENT, VELLUM, 0.5), "hot": mix(PARCHMENT, SUN, 0.7), "cold": ICE}
_INKS = {"hot": (160, 40, 8), "cold": LAPIS, "airport": INK, "seaport": INK}


class City(NamedTuple):
    owner: Seat | None
    new: bool = False


def tile(land: Land, name: str, earlier: Land | None = None, reserved: int = 0) -> Canvas:
    """Tokens that were not in the `earlier` country stand on a dark city, as news.

    The name leaves `reserved` pixels free on its right, for a badge.
    """
    before = earlier.tokens if earlier else land.tokens
    by_count = sorted(enumerate(land.tokens), key=lambda entry: -entry[1])
    cities = [City(seat, n >= before[seat]) for seat, count in by_count for n in range(count)]
    return _tile(
        land.country, name, (*cities, *[City(None)] * land.room), controllers(land), reserved
    )


@kit.cached
def _tile(
    country: str, name: str, cities: tuple[City, ...], holders: tuple[Seat, ...], reserved: int
) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, PARCHMENT)
    band, body = canvas.box.cut_top(_BAND)
    _heading(canvas, band, name, holders, reserved)
    canvas.panel(body.cut_right(50)[0], _GROUNDS[COUNTRIES[country].climate], radius=0)
    features = names.features_of(country)
    side, field = body.inset(3, 1).cut_right(47)
    spots = [side.at(0.76, 0.27), side.at(0.76, 0.72), side.at(0.28, 0.72)]
    for feature, spot in zip(features, spots, strict=False):
        canvas.icon(SYMBOLS[feature][0], spot, 21, _INKS[feature])
    rows = 1 if len(cities) <= 3 else 2
    size = _CITY if rows == 2 else 35
    across = -(-len(cities) // rows)
    for index, city in enumerate(cities):
        row, column = divmod(index, across)
        x = field.x + (size + 2) * (column + 0.5)
        _city(canvas, city, (x, field.centre[1] + (row - (rows - 1) / 2) * 24 - 0.5), size)
    full = cities[-1].owner is not None
    if full:
        canvas.icon("skull", side.at(0.28, 0.27), 20, OXBLOOD)
    canvas.panel(canvas.box, None, VERMILION if full else INK, 2, radius=9)
    canvas.round_off(9)
    return canvas


def _heading(
    canvas: Canvas, band: Box, name: str, holders: tuple[Seat, ...], reserved: int
) -> None:
    canvas.panel(band, EMBER, radius=0)
    for seat, stripe in zip(holders, band.grid(len(holders) or 1), strict=False):
        canvas.panel(stripe._replace(w=stripe.w + 1), mix(SEAT_COLOURS[seat], WHITE, 0.2), radius=0)
    # Tied controllers share one square, so that a tie takes no room from the name.
    size = (0, 26, 19, 17, 15)[len(holders)]
    for seat, spot in zip(holders, _MARK_SPOTS[len(holders)], strict=True):
        kit.token(canvas, seat, spot, size, WHITE)
    words = band.cut_left(33 if holders else 7)[1].cut_right(4 + reserved)[1]
    _name(canvas, name, words.moved(0, -1), _NAME.inked(INK if holders else PARCHMENT))


def _name(canvas: Canvas, name: str, box: Box, style: Style) -> None:
    """A long name is squeezed, since its height is what a phone needs."""
    if kit.fit(name, style, box.w, box.h).whole:
        canvas.text(name, box, style)
        return
    style = style.sized(style.least)
    sprite = Canvas(kit.measure(name, style) + 2, box.h)
    sprite.text(name, sprite.box, style)
    sprite.image = sprite.image.resize((round(box.w), round(box.h)), Image.Resampling.LANCZOS)
    canvas.place(sprite, (box.x, box.y))


def _city(canvas: Canvas, city: City, centre: Point, size: float) -> None:
    cell = kit.regular(centre, size * 0.53, 6, 30)
    if city.owner is None:
        canvas.polygon(kit.regular(centre, size * 0.47, 6, 30), VELLUM, SEPIA, 2)
        return
    if city.new:
        canvas.polygon(cell, INK, INK, 2)
    kit.token(canvas, city.owner, centre, size * (0.9 if city.new else 1))
