"""The World Board: a map, with each continent's slots along the nearest edge."""

import json
from collections.abc import Collection
from functools import cache
from importlib import resources
from itertools import pairwise

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.geometry import traced
from render.kit.theme import (
    CAPTION,
    GOLD,
    INK,
    OXBLOOD,
    PARCHMENT,
    SEAT_COLOURS,
    SMALL,
    WHITE,
    WIDTH,
    Colour,
    Mood,
    faded,
    mix,
)
from render.plagueinc import names, tiles
from render.plagueinc.look import CONTINENT_COLOURS
from render.voice import Voice
from rules.plagueinc import board
from rules.plagueinc.cards import COUNTRIES
from rules.plagueinc.state import Land, World

BOTTOM = 828
_SEA = Box(4, 140, WIDTH - 8, BOTTOM - 140)
_MAP = (203, 260)
_SCALE = 0.48
_TAB = 28


def column(index: int) -> int:
    return 17 + (tiles.WIDTH + 10) * index


def _slots(*cells: tuple[int, int]) -> tuple[Box, ...]:
    return tuple(Box(column(index), y, tiles.WIDTH, tiles.HEIGHT) for index, y in cells)


SLOTS = {
    "north-america": _slots((0, 171), (0, 260), (0, 349)),
    "south-america": _slots((0, 465), (0, 554), (0, 643), (0, 732)),
    "europe": _slots((3, 171), (2, 171), (4, 171), (1, 171), (5, 171)),
    "africa": _slots((3, 643), (2, 643), (1, 643), (2, 732), (1, 732)),
    "asia": _slots((5, 287), (5, 376), (5, 465), (5, 554), (5, 643)),
    "oceania": _slots((4, 738), (5, 738), (3, 738)),
}
"""In the order in which they fill."""


@cache
def _coasts() -> dict[str, dict[str, str]]:
    text = (resources.files("render.plagueinc") / "coasts.json").read_text("utf-8")
    coasts: dict[str, dict[str, str]] = json.loads(text)
    return coasts


def _tab(continent: str) -> Box:
    """The continent's name stands over its top row. Oceania has room over one slot only."""
    slots = SLOTS[continent]
    row = slots[:1] if continent == "oceania" else [s for s in slots if s.y == slots[0].y]
    left, right = min(slot.x for slot in row), max(slot.right for slot in row)
    return Box(left, slots[0].y - _TAB + 1, right - left, _TAB)


def _zone(canvas: Canvas, continent: str, tag: str) -> None:
    """One shape in the continent's colour, holding its empty slots."""
    colour, slots = CONTINENT_COLOURS[continent], SLOTS[continent]
    for slot in slots:
        row = [other for other in slots if other.y == slot.y]
        stack = [other for other in slots if other.x == slot.x]
        across = slot._replace(w=max(other.right for other in row) - slot.x)
        down = slot._replace(h=max(other.bottom for other in stack) - slot.y)
        for box in (across, down):
            canvas.panel(box.inset(-3), colour, radius=11)
    canvas.panel(_tab(continent).inset(-3, 0)._replace(h=2 * _TAB), colour, radius=11)
    for slot in slots:
        canvas.panel(slot, mix(colour, INK, 0.68), radius=9)
        canvas.text(tag, slot, SMALL.inked(mix(colour, INK, 0.15)), "centre")


def _title(canvas: Canvas, continent: str, voice: Voice, *, alert: bool = False) -> None:
    tab, style = _tab(continent), CAPTION.sized(24, 17).inked(WHITE)
    if alert:
        canvas.panel(tab.inset(-3, 0), OXBLOOD, WHITE, 2, radius=11)
        tab = tab.cut_left(26)[1]
    words = canvas.text(
        names.place(voice, continent), tab.inset(2, 0).moved(0, -2), style, "centre"
    )
    if alert:
        canvas.icon("ban", (words.x - 15, tab.centre[1]), 20, WHITE)


@kit.cached
def empty_board(height: int, mood: Mood, locale: str) -> Canvas:
    canvas, voice = kit.page(WIDTH, height, mood), Voice(locale)
    sea = mix((20, 40, 58), mood.band, 0.12)
    canvas.panel(_SEA, sea, radius=0)
    rule = mix(sea, PARCHMENT, 0.07)
    for x in range(72, WIDTH, 78):
        canvas.panel(Box(x, _SEA.y, 1, _SEA.h), rule, radius=0)
    for y in range(204, BOTTOM, 78):
        canvas.panel(Box(_SEA.x, y, _SEA.w, 1), rule, radius=0)
    for path in _coasts()["continents"].values():
        canvas.path(path, None, mix(sea, PARCHMENT, 0.1), 7, at=_MAP, scale=_SCALE)
    for continent, path in _coasts()["continents"].items():
        colour = CONTINENT_COLOURS[continent]
        canvas.path(path, mix(colour, sea, 0.2), at=_MAP, scale=_SCALE)
        _zone(canvas, continent, voice(f"plagueinc-place-{continent}.tag"))
        _title(canvas, continent, voice)
    _compass(canvas, (262, 530), mix(sea, GOLD, 0.55), mix(sea, GOLD, 0.25))
    canvas.compact()
    return canvas


def _compass(canvas: Canvas, centre: Point, light: Colour, dark: Colour) -> None:
    canvas.circle(centre, 27, None, dark)
    canvas.polygon(kit.star(centre, 26, 7, 4, 45), dark)
    canvas.polygon(kit.star(centre, 42, 8, 4), light)


def draw(canvas: Canvas, world: World, voice: Voice, choices: Collection[str]) -> None:
    """With `choices`, those countries are lit and the others dimmed."""
    _paint_map(canvas, world)
    earlier = {land.country: land for land in world.past_boards[0]}
    struck = {mark.target for mark in world.marks if mark.card == "nuclear-strike"}
    for continent, slots in SLOTS.items():
        for land, slot in zip(board.lands_in(world, continent), slots, strict=False):
            before = earlier.get(land.country) or Land(land.country, (0,) * len(land.tokens), 0)
            icons = ["radiation"] * (land.country in struck)
            icons += ["ban"] * bool(board.alert_on(world, land.country))
            name = names.short_place(voice, land.country)
            face = tiles.tile(land, name, None if world.ending else before, 27 * bool(icons))
            dimmed = bool(choices) and land.country not in choices
            if dimmed:  # The empty slot's tag would show through.
                canvas.panel(slot, INK, radius=9)
            canvas.place(face, (slot.x, slot.y), opacity=0.72 if dimmed else 1)
            if land.country in choices:
                canvas.panel(slot.inset(-3), None, WHITE, 4, radius=12)
            for index, icon in enumerate(icons):
                _warning(canvas, icon, (slot.right - 12, slot.y + 13 - 26 * index))
    for mark in world.marks:
        if mark.target in SLOTS:
            _title(canvas, mark.target, voice, alert=True)


def _warning(canvas: Canvas, icon: str, centre: Point) -> None:
    fill, ink = (GOLD, INK) if icon == "radiation" else (OXBLOOD, WHITE)
    canvas.circle(centre, 18, fill, INK)
    canvas.icon(icon, centre, 27, ink)


def _paint_map(canvas: Canvas, world: World) -> None:
    """A country in play wears its controller's colour, and a killed one is black."""
    for country in (country for disease in world.diseases for country in disease.kills):
        _paint(canvas, country, INK)
    for land in world.board:
        holders = board.controllers(land)
        _paint(canvas, land.country, SEAT_COLOURS[holders[0]] if len(holders) == 1 else PARCHMENT)
    for seat, disease in enumerate(world.diseases):
        for country in disease.kills:
            size = 10 + 1.6 * COUNTRIES[country].cities
            x, y = _heart(country)
            canvas.icon("skull", (x, y), size, PARCHMENT, INK)
            kit.token(canvas, seat, (x + size / 2, y + size / 2), 13)
    for land in world.board:
        holders = board.controllers(land)
        x, y = _heart(land.country)
        for index, seat in enumerate(holders):
            kit.token(canvas, seat, (x + 12 * index - 6 * (len(holders) - 1), y), 18)


def _paint(canvas: Canvas, country: str, colour: Colour) -> None:
    left, top, *_ = _extent(country)
    canvas.place(_shape(country, colour), (_MAP[0] + left, _MAP[1] + top))


@cache
def _extent(country: str) -> Box:
    xs, ys = zip(
        *(p for ring in traced(_coasts()["countries"][country]) for p in ring), strict=True
    )
    left, top = int(min(xs) * _SCALE) - 2, int(min(ys) * _SCALE) - 2
    return Box(left, top, max(xs) * _SCALE + 3 - left, max(ys) * _SCALE + 3 - top)


@kit.cached
def _shape(country: str, colour: Colour) -> Canvas:
    left, top, w, h = _extent(country)
    sprite = Canvas(w, h)
    edge = faded(OXBLOOD if colour == INK else INK, 0.85)
    sprite.path(_coasts()["countries"][country], colour, edge, 1.2, at=(-left, -top), scale=_SCALE)
    return sprite


@cache
def _heart(country: str) -> Point:
    """The centroid of the country's largest piece, which comes first."""
    ring = traced(_coasts()["countries"][country])[0]
    edges = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in pairwise(ring)]
    weight = 3 * sum(cross for *_, cross in edges)
    x, y = (sum((a[i] + b[i]) * cross for a, b, cross in edges) / weight for i in (0, 1))
    return _MAP[0] + x * _SCALE, _MAP[1] + y * _SCALE
