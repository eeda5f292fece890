"""The map of the world. A country that it does not know has its tile, and no coast."""

import json
from collections.abc import Collection
from functools import cache
from importlib import resources
from itertools import pairwise

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.geometry import traced
from render.kit.theme import BRASS, INK, OXBLOOD, PARCHMENT, SEAT_COLOURS, WHITE, Colour, faded, mix
from render.plagueinc.pictures.look import CONTINENT_COLOURS
from rules.plagueinc import board
from rules.plagueinc.state import World

_WORLD = Box(0, 0, 1400, 740)
_SEA: Colour = (22, 42, 58)
_SCALES = (1.1, 0.74, 0.55, 0.4)
"""Few, so that each is drawn once."""


@cache
def _coasts() -> dict[str, dict[str, str]]:
    text = (resources.files("render.plagueinc.pictures") / "coasts.json").read_text("utf-8")
    coasts: dict[str, dict[str, str]] = json.loads(text)
    return coasts


def draw(canvas: Canvas, box: Box, world: World, lit: Collection[str] = ()) -> None:
    """The whole world, or as near a view as holds the `lit` countries.

    A country in play wears its controller's colour, and a killed one is black.
    """
    known = _coasts()["countries"]
    hearts = [_heart(country) for country in lit if country in known]
    scale, origin = _framing(box, hearts)
    sheet = Canvas(box.w, box.h, _SEA)
    sheet.place(_land_masses(scale), origin)

    def at(country: str) -> Point:
        x, y = _heart(country)
        return origin[0] + x * scale, origin[1] + y * scale

    def paint(country: str, colour: Colour, edge: Colour) -> None:
        left, top, *_ = _extent(country, scale)
        sheet.place(_shape(country, colour, edge, scale), (origin[0] + left, origin[1] + top))

    lands = [land for land in world.board if land.country in known]
    dead = [country for disease in world.diseases for country in disease.kills if country in known]
    for country in dead:
        paint(country, INK, OXBLOOD)
    for land in lands:
        holders = board.controllers(land)
        colour = SEAT_COLOURS[holders[0]] if len(holders) == 1 else PARCHMENT
        paint(land.country, colour, faded(INK, 0.85))
    for country in dead:
        sheet.icon("skull", at(country), 12 + 22 * scale, PARCHMENT, INK)
    for land in lands:
        (x, y), holders = at(land.country), board.controllers(land)
        size = 12 + 22 * scale
        if land.country in lit:
            sheet.circle((x, y), size + 3, None, INK, 10)
            sheet.circle((x, y), size + 1, None, WHITE, 6)
        for index, seat in enumerate(holders):
            kit.token(sheet, seat, (x + size * 0.6 * (index - (len(holders) - 1) / 2), y), size)
    sheet.panel(sheet.box, None, mix(BRASS, INK, 0.4), 2, radius=12)
    sheet.round_off(12)
    canvas.place(sheet, (box.x, box.y))


def outline(canvas: Canvas, box: Box, country: str, colour: Colour) -> None:
    """A country's main piece, as large as the box allows, or a globe if the map lacks it."""
    if country not in _coasts()["countries"]:
        canvas.icon("globe", box.centre, min(box.w, box.h) * 0.8, colour)
        return
    ring = traced(_coasts()["countries"][country])[0]
    bounds = _bounds(ring)
    scale = min(box.w / bounds.w, box.h / bounds.h)
    at = (box.centre[0] - bounds.centre[0] * scale, box.centre[1] - bounds.centre[1] * scale)
    canvas.polygon(kit.placed(ring, at, scale), colour, mix(colour, INK, 0.5), 3)


def _framing(box: Box, hearts: list[Point]) -> tuple[float, Point]:
    """The scale, and where the map's corner falls."""
    wanted = _bounds(hearts).inset(-50) if hearts else _WORLD.inset(20)
    fitting = (s for s in _SCALES if wanted.w * s <= box.w and wanted.h * s <= box.h)
    scale = next(fitting, _SCALES[-1])

    def start(room: float, whole: float, middle: float) -> float:
        spare = room - whole * scale
        return round(spare / 2 if spare > 0 else min(0, max(spare, room / 2 - middle * scale)))

    x, y = wanted.centre
    return scale, (start(box.w, _WORLD.w, x), start(box.h, _WORLD.h, y))


@kit.cached
def _land_masses(scale: float) -> Canvas:
    canvas = Canvas(_WORLD.w * scale, _WORLD.h * scale, _SEA)
    for path in _coasts()["continents"].values():
        canvas.path(path, None, mix(_SEA, PARCHMENT, 0.1), 7, scale=scale)
    for continent, path in _coasts()["continents"].items():
        canvas.path(path, mix(CONTINENT_COLOURS[continent], _SEA, 0.2), scale=scale)
    canvas.compact()
    return canvas


def _bounds(points: Collection[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


@cache
def _extent(country: str, scale: float) -> Box:
    bounds = _bounds([point for ring in traced(_coasts()["countries"][country]) for point in ring])
    left, top = int(bounds.x * scale) - 2, int(bounds.y * scale) - 2
    return Box(left, top, bounds.right * scale + 3 - left, bounds.bottom * scale + 3 - top)


@kit.cached
def _shape(country: str, colour: Colour, edge: Colour, scale: float) -> Canvas:
    left, top, w, h = _extent(country, scale)
    sprite = Canvas(w, h)
    sprite.path(_coasts()["countries"][country], colour, edge, 1.2, at=(-left, -top), scale=scale)
    return sprite


@cache
def _heart(country: str) -> Point:
    """The centroid of the country's largest piece, which comes first."""
    ring = traced(_coasts()["countries"][country])[0]
    edges = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in pairwise(ring)]
    weight = 3 * sum(cross for *_, cross in edges)
    x, y = (sum((a[i] + b[i]) * cross for a, b, cross in edges) / weight for i in (0, 1))
    return x, y
