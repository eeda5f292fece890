"""The words written on the map. They lie on the sea or in their own hex, and hide no space."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle
from operator import itemgetter
from typing import NamedTuple

from render import kit
from render.kit import Box, Point
from render.kit.theme import (
    BRASS,
    INK,
    NIGHT,
    OXBLOOD,
    PARCHMENT,
    PHONE_SMALL,
    WHITE,
    Colour,
    Style,
    faded,
)
from render.pandemonium import words
from render.pandemonium.pictures import atlas
from render.pandemonium.pictures.chart import LEGIBLE, Chart
from render.pandemonium.regions import regions
from render.pandemonium.sites import sites
from render.voice import Voice
from rules.pandemonium.grid import NAME, each
from rules.pandemonium.legal import empty_spaces

_HEIGHT = 50
_WIDEST = 290
_LANE = 10
_EDGE = 4
_FURTHEST_NAME = 200
"""A name that would be further from its epidemic is left out, unless a button has it."""
_COORDINATE = kit.theme.PHONE_STRONG.sized(46, 40).inked(INK)
_PIN = _COORDINATE.sized(42, 40)
_NAME = PHONE_SMALL.sized(40, 34)
_TINTS: tuple[Colour, ...] = (
    *((250, 176, 160), (176, 208, 250), (250, 226, 130), (184, 226, 160)),
    *((220, 184, 240), (250, 194, 120), (150, 226, 220)),
)


class Tag(NamedTuple):
    text: str
    targets: Sequence[Point]
    """Its line leads to the nearest of these."""
    fill: Colour
    clearance: float
    """How far short of the target that line stops."""


class Tags:
    def __init__(self, chart: Chart) -> None:
        self.chart, self.canvas = chart, chart.overlay
        self.placed: list[Box] = []
        spaces = each(chart.board.land | chart.board.cemetery)
        w, h = atlas.HEX * chart.zoom, 2 * atlas.CORNERS[3][1] * chart.zoom
        self._taken = [Box.around(chart.pixel(space), w, h) for space in spaces]
        for ends in chart.board.crossings:
            (ax, ay), (bx, by) = map(chart.pixel, each(ends))
            self._taken.append(Box.around(((ax + bx) / 2, (ay + by) / 2), 12))
        tops = range(_EDGE, int(self.canvas.box.h) - _HEIGHT, _LANE)
        self._lanes = {top: [*self._free_runs(top)] for top in tops}

    def name_offers(self) -> None:
        """Each offered space's coordinate: in its hex if that is large enough, or else pinned."""
        chart = self.chart
        if chart.zoom < LEGIBLE:
            spaces = each(chart.offered)
            self._write([Tag(NAME[s].upper(), [chart.pixel(s)], WHITE, 18) for s in spaces], _PIN)
            return
        for space in each(chart.offered):
            x, y = chart.pixel(space)
            y += 10 * chart.zoom if space & chart.table.all_monks else 0
            box = Box.around((x, y), atlas.HEX * chart.zoom - 8, _HEIGHT)
            self.canvas.text(NAME[space].upper(), box, _COORDINATE.inked(INK, WHITE), "centre")

    def name_epidemics(self, voice: Voice, *, however_far: bool = False) -> None:
        chart, tags = self.chart, []
        for site in sites(chart.view):
            x, y = focus = chart.pixel(chart.board.foci[site.name])
            if 0 < x < self.canvas.box.w and 0 < y < self.canvas.box.h:
                name = words.country(chart.view, site.name, voice)
                tags.append(Tag(name, [focus], OXBLOOD if site.due else NIGHT, 21 * chart.zoom))
        self._write(tags, _NAME, math.inf if however_far else _FURTHEST_NAME)

    def name_regions(self, voice: Voice) -> None:
        """Each region is tinted like its tag."""
        chart, tags = self.chart, []
        for (region, spaces), tint in zip(regions(chart.board).items(), cycle(_TINTS)):
            chart.fill(spaces & empty_spaces(chart.board, chart.table), faded(tint, 0.7))
            points = [*map(chart.pixel, each(spaces))]
            corners = [edge(points, key=itemgetter(axis)) for edge in (min, max) for axis in (0, 1)]
            tags.append(Tag(words.region(region, voice), corners, tint, 0))
        for spaces in regions(chart.board).values():
            chart.outline(spaces, [INK], 4)
        self._write(tags, _NAME.inked(INK))

    def _write(self, tags: list[Tag], style: Style, furthest: float = math.inf) -> None:
        """Those nearest to the sea choose first, so that few lines cross."""
        found = []
        for tag in sorted(tags, key=lambda tag: self._place_for(tag, style)[0]):
            distance, box, target = self._place_for(tag, style)
            if box and distance < furthest:
                self._take(box)
                self._leader(box, target, tag.clearance)
                found.append((tag, box))
        for tag, box in found:
            self.canvas.panel(box, tag.fill, INK if style.colour == INK else BRASS, 3, radius=10)
            self.canvas.text(tag.text, box.inset(6, 0), style, "centre")

    def _free_runs(self, top: float) -> Iterator[tuple[float, float]]:
        start: float = _EDGE
        end = self.canvas.box.w - _EDGE
        for box in sorted(box for box in self._taken if _crosses(box, top)):
            if min(box.x, end) > start:
                yield start, min(box.x, end)
            start = max(start, box.right)
        if end > start:
            yield start, end

    def _place_for(self, tag: Tag, style: Style) -> tuple[float, Box | None, Point]:
        """The nearest free box, with its distance and the point that it is nearest to."""
        width = kit.fit(tag.text, style, _WIDEST, _HEIGHT).width + 16
        places = (
            (Box(min(max(target[0] - width / 2, start), end - width), top, width, _HEIGHT), target)
            for top, runs in self._lanes.items()
            for start, end in runs
            if end - start >= width
            for target in tag.targets
        )
        rated = ((math.dist(_nearest(box, at), at), box, at) for box, at in places)
        return min(rated, default=(math.inf, None, tag.targets[0]))

    def _take(self, box: Box) -> None:
        self.placed.append(box)
        taken = box.inset(-4)
        for top, runs in self._lanes.items():
            if _crosses(taken, top):
                cut = [((a, min(b, taken.x)), (max(a, taken.right), b)) for a, b in runs]
                runs[:] = [(a, b) for halves in cut for a, b in halves if a < b]

    def _leader(self, box: Box, target: Point, radius: float) -> None:
        x, y = start = _nearest(box, target)
        if (distance := math.dist(start, target)) > radius:
            share = radius / distance
            end = (target[0] + (x - target[0]) * share, target[1] + (y - target[1]) * share)
            self.canvas.line([start, end], INK, 5)
            self.canvas.circle(end, 7, INK, PARCHMENT)


def _crosses(box: Box, top: float) -> bool:
    return box.y < top + _HEIGHT and top < box.bottom


def _nearest(box: Box, point: Point) -> Point:
    return min(max(point[0], box.x + 12), box.right - 12), min(max(point[1], box.y), box.bottom)
