"""A country as a tile: its name on its controllers' colours, over its cities."""

import math
from typing import NamedTuple

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import (
    EMBER,
    GOLD,
    INK,
    LAPIS,
    OXBLOOD,
    PARCHMENT,
    PHONE_SMALL,
    PHONE_STRONG,
    SEAT_COLOURS,
    SEPIA,
    SMALL,
    VELLUM,
    VERMILION,
    WHITE,
    mix,
)
from render.plagueinc.pictures.look import CONTINENT_COLOURS, ICE, SUN, SYMBOLS
from render.plagueinc.words import Wording, features_of
from rules.plagueinc import board
from rules.plagueinc.box import Country
from rules.plagueinc.printed import CONTINENTS
from rules.plagueinc.state import Land, World
from rules.values import Seat

GAP = 8
GROUNDS = {"neutral": PARCHMENT, "hot": mix(PARCHMENT, SUN, 0.55), "cold": mix(WHITE, ICE, 0.8)}
INKS = {"hot": (160, 40, 8), "cold": LAPIS, "airport": INK, "seaport": INK}

_LARGEST_CITY = 60
_WIDE = 300
"""From this width a tile has room for a larger name."""


class City(NamedTuple):
    owner: Seat | None
    new: bool = False


class Face(NamedTuple):
    name: str
    tag: str
    """The continent, in two letters."""
    card: Country
    cities: tuple[City, ...]
    holders: tuple[Seat, ...]
    warnings: tuple[str, ...]


def by_continent(world: World) -> list[Land]:
    return [land for continent in CONTINENTS for land in board.lands_in(world, continent)]


def face(world: World, land: Land, voice: Wording) -> Face:
    """Tokens that came since the last turn began stand on a dark city, as news."""
    card = world.box.countries[land.country]
    earlier = {each.country: each.tokens for each in world.past_boards[0]}
    before = land.tokens if world.ending else earlier.get(land.country, (0,) * len(land.tokens))
    by_count = sorted(enumerate(land.tokens), key=lambda entry: -entry[1])
    cities = [City(seat, n >= before[seat]) for seat, count in by_count for n in range(count)]
    struck = any(m.card == "nuclear-strike" and m.target == land.country for m in world.marks)
    return Face(
        voice.on_tile(land.country),
        voice(f"plagueinc-place-{card.continent}.tag"),
        card,
        (*cities, *[City(None)] * land.room),
        board.controllers(land),
        ("radiation",) * struck + ("ban",) * bool(board.alert_on(world, land.country)),
    )


def draw(canvas: Canvas, tile: Face, box: Box, *, dimmed: bool = False) -> None:
    sprite = _tile(tile, round(box.w), round(box.h))
    canvas.place(sprite, (box.x, box.y), opacity=0.45 if dimmed else 1)


@kit.cached
def _tile(tile: Face, w: int, h: int) -> Canvas:
    canvas = Canvas(w, h, GROUNDS[tile.card.climate])
    band, body = canvas.box.cut_top(58 if w >= _WIDE else 46)
    _heading(canvas, band, tile)
    tab, body = body.cut_left(54 if w >= _WIDE else 42)
    canvas.panel(tab, CONTINENT_COLOURS[tile.card.continent], radius=0)
    style = SMALL.sized(38 if w >= _WIDE else 30, 18).inked(WHITE)
    canvas.text(tile.tag, tab.inset(2, 0).moved(1, 0), style, "centre")
    features = features_of(tile.card)
    size = min(40, body.h / 2 - 2)
    side, field = body.inset(4, 2).cut_right((size + 2) * math.ceil(len(features) / 2))
    for feature, cell in zip(features, _cells(side, len(features), 2), strict=False):
        canvas.icon(SYMBOLS[feature][0], cell.centre, size - 2, INKS[feature])
    cities(canvas, tile.cities, field)
    is_full = tile.cities[-1].owner is not None
    canvas.panel(canvas.box, None, VERMILION if is_full else INK, 5 if is_full else 2, radius=12)
    canvas.round_off(12)
    return canvas


def _cells(box: Box, count: int, most_rows: int) -> list[Box]:
    rows = min(most_rows, count)
    return box.grid(math.ceil(count / rows), rows) if count else []


def _heading(canvas: Canvas, band: Box, tile: Face) -> None:
    canvas.panel(band, EMBER, radius=0)
    for seat, stripe in zip(tile.holders, band.grid(len(tile.holders) or 1), strict=False):
        colour = mix(SEAT_COLOURS[seat], WHITE, 0.25)
        canvas.panel(stripe._replace(w=stripe.w + 1), colour, radius=0)
    words = band.inset(7, 0)
    for icon in tile.warnings:
        badge, words = words.cut_right(40)
        fill, ink = (GOLD, INK) if icon == "radiation" else (OXBLOOD, WHITE)
        canvas.circle(badge.centre, 20, fill, INK)
        canvas.icon(icon, badge.centre, 30, ink)
    style = PHONE_STRONG if band.w >= _WIDE else PHONE_SMALL
    # Japanese cannot be narrowed, and a smaller name is better than half of one.
    style = style.sized(style.size, 40 if tile.name.isascii() else 28)
    canvas.text(tile.name, words, style.inked(INK if tile.holders else PARCHMENT))


def cities(canvas: Canvas, shown: tuple[City, ...], field: Box) -> None:
    """In one row or two, whichever makes them larger."""

    def size_in(rows: int) -> float:
        return min(_LARGEST_CITY, field.w / math.ceil(len(shown) / rows), field.h / rows)

    rows = max((1, 2), key=size_in)
    size, across = size_in(rows), math.ceil(len(shown) / rows)
    grid = Box.around(field.centre, size * across, size * rows).grid(across, rows)
    for city, cell in zip(shown, grid, strict=False):
        canvas.place(_city(city, round(size)), cell.centre, kit.CENTRE)


@kit.cached
def _city(city: City, size: int) -> Canvas:
    sprite = Canvas(size + 8, size + 8)
    centre = sprite.box.centre
    if city.owner is None:
        sprite.polygon(kit.regular(centre, size * 0.45, 6, 30), VELLUM, SEPIA, max(2, size / 16))
        return sprite
    if city.new:
        sprite.polygon(kit.regular(centre, size * 0.53, 6, 30), INK, INK, 2)
    kit.token(sprite, city.owner, centre, size * (0.85 if city.new else 1))
    return sprite
