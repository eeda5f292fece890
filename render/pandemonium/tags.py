"""The names written on the map, each put where it hides the least."""

import math
from collections.abc import Iterator
from operator import itemgetter

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.theme import BRASS, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, SMALL, STRONG, faded
from render.pandemonium import atlas, words
from render.pandemonium.chart import Chart
from render.pandemonium.sites import REGIONS, Site, doomed, sites
from render.voice import Voice
from rules.pandemonium.board import EUROPE
from rules.pandemonium.grid import Spaces, each, union
from rules.values import Seat

_HEIGHT = 34
_NAME = SMALL.sized(25)
_FURTHEST = 144
_STEPS = [(dx, dy) for dy in range(-126, 127, 42) for dx in range(-_FURTHEST, _FURTHEST + 1, 36)]
# A hidden inland hex is easy to guess, but a hidden isthmus makes the map lie.
_COST_OF_HIDING = {
    space: 2 + 2 * max(0, 6 - EUROPE.around(space).bit_count())
    for space in each(EUROPE.land | EUROPE.cemetery)
}


def name_epidemics(chart: Chart, canvas: Canvas, voice: Voice, taken: list[Box]) -> None:
    """`canvas` is the chart in pixels, so that tags keep their size at every zoom."""
    table, taken = chart.table, list(taken)
    precious = table.all_monks | chart.offered | union(table.chips[1:]) | EUROPE.cemetery
    precious |= union(EUROPE.foci[epidemic.name] for epidemic in table.epidemics)
    useful = doomed(table) | table.infected | union(site.gaps for site in sites(table))
    costs = [
        (*_pixel(chart, space), 30 if space & precious else cost + 6 * bool(space & useful))
        for space, cost in _COST_OF_HIDING.items()
    ]
    for ends in EUROPE.crossings:
        x, y = atlas.bounds(ends).centre
        costs.append(((x - chart.window.x) * chart.zoom, (y - chart.window.y) * chart.zoom, 8))
    for site in sites(table):
        focus = _pixel(chart, EUROPE.foci[site.name])
        if 0 < focus[0] < canvas.box.w and 0 < focus[1] < canvas.box.h:
            name = words.country(site.name, voice)
            counts = _counts(site, everyone=chart.zoom > 1)
            width = kit.measure(name, _NAME) + 18 + sum(_width(text) for _, text in counts)
            taken.append(_best_box(focus, width, chart.zoom, costs, taken))
            _leader(canvas, taken[-1], focus, 21 * chart.zoom)
            _tag(canvas, taken[-1], name, counts, due=site.due)


def name_regions(chart: Chart, canvas: Canvas, voice: Voice) -> None:
    for spaces in REGIONS.values():
        chart.outline(spaces, [INK], 4)
    for region, spaces in REGIONS.items():
        xs, ys = zip(*(_pixel(chart, space) for space in each(spaces)), strict=True)
        middle = (sum(xs) / len(xs), sum(ys) / len(ys))
        kit.chip(canvas, voice(f"pandemonium-region-{region}"), middle, style=STRONG.sized(28))


def _pixel(chart: Chart, space: Spaces) -> Point:
    x, y = chart.at(space)
    return x * chart.zoom, y * chart.zoom


def _counts(site: Site, *, everyone: bool) -> list[tuple[Seat, str]]:
    """Seats' tokens, each with the figure after it. The whole map has room only for the leaders."""
    if site.blockade is None:
        return []
    counts, (*tied, last) = site.blockade.counts, site.blockade.controllers
    if everyone:
        seats = sorted(range(len(counts)), key=lambda seat: -counts[seat])
        return [(seat, str(counts[seat])) for seat in seats if counts[seat]]
    best, second = sorted(counts, reverse=True)[:2]
    return [*((seat, "") for seat in tied), (last, str(best) if tied else f"{best}–{second}")]


def _width(figure: str) -> float:
    return 29 + kit.measure(figure, _NAME) if figure else 22


def _best_box(
    focus: Point,
    width: float,
    zoom: float,
    costs: list[tuple[float, float, int]],
    taken: list[Box],
) -> Box:
    reach_x, reach_y = width / 2 + 16 * zoom, _HEIGHT / 2 + 16 * zoom
    near = [cost for cost in costs if abs(cost[0] - focus[0]) < reach_x + _FURTHEST * zoom]
    remoteness = {
        box: math.dist(_nearest(box, focus), focus) / (9 * zoom)
        for box in _boxes(focus, width, zoom)
    }
    best, least = next(iter(remoteness)), math.inf
    for box, cost in sorted(remoteness.items(), key=itemgetter(1)):
        if cost >= least:
            break
        x, y = box.centre
        cost += sum(w for cx, cy, w in near if abs(cy - y) < reach_y and abs(cx - x) < reach_x)
        if cost < least and (cost := cost + 200 * sum(_overlap(box, t) for t in taken)) < least:
            best, least = box, cost
    return best


def _boxes(focus: Point, width: float, zoom: float) -> Iterator[Box]:
    for dx, dy in _STEPS:
        box = Box.around((focus[0] + dx * zoom, focus[1] + dy * zoom), width, _HEIGHT)
        x = min(max(box.x, 4), atlas.SHEET.w - width - 4)
        yield Box(x, min(max(box.y, 4), atlas.SHEET.h - _HEIGHT - 4), width, _HEIGHT)


def _overlap(a: Box, b: Box) -> bool:
    return a.x < b.right + 4 and b.x < a.right + 4 and a.y < b.bottom + 4 and b.y < a.bottom + 4


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x + 12), box.right - 12), min(max(point[1], box.y), box.bottom)


def _leader(canvas: Canvas, box: Box, focus: Point, radius: float) -> None:
    start = _nearest(box, focus)
    if (distance := math.dist(start, focus)) > radius:
        share = radius / distance
        end = (focus[0] + (start[0] - focus[0]) * share, focus[1] + (start[1] - focus[1]) * share)
        canvas.line([start, end], faded(PARCHMENT, 0.9), 6)
        canvas.line([start, end], INK, 3)


def _tag(canvas: Canvas, box: Box, name: str, counts: list[tuple[Seat, str]], *, due: bool) -> None:
    canvas.panel(box, OXBLOOD if due else NIGHT, GOLD if due else BRASS, radius=9)
    y = box.centre[1]
    x = canvas.label(name, (box.x + 9, y), _NAME, "left").right
    for seat, figure in counts:
        kit.token(canvas, seat, (x + 16, y), 24)
        if figure:
            canvas.label(figure, (x + 29, y), _NAME, "left")
        x += _width(figure)
