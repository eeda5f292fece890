"""Boxes, and the outlines that shapes are made from."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]

_CURVE_STEPS = 14


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return self.x + self.w * across, self.y + self.h * down

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    # Each cut gives the piece that was cut off, and then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(h=h), self._replace(y=self.y + h + gap, h=self.h - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(y=self.bottom - h, h=h), self._replace(h=self.h - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=w), self._replace(x=self.x + w + gap, w=self.w - w - gap)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(x=self.right - w, w=w), self._replace(w=self.w - w - gap)

    def grid(self, columns: int, rows: int = 1, gap: float = 0) -> list["Box"]:
        """Equal cells, in reading order."""
        w, h = (self.w - gap * (columns - 1)) / columns, (self.h - gap * (rows - 1)) / rows
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]


def polar(centre: Point, radius: float, degrees: float) -> Point:
    """A point at a bearing: 0 is up, and 90 is to the right."""
    angle = math.radians(degrees)
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def regular(centre: Point, radius: float, sides: int, turn: float = 0) -> Outline:
    """A regular polygon with a corner at the bearing `turn`."""
    return tuple(polar(centre, radius, turn + 360 * i / sides) for i in range(sides))


def star(centre: Point, outer: float, inner: float, points: int = 5, turn: float = 0) -> Outline:
    return tuple(
        polar(centre, inner if i % 2 else outer, turn + 180 * i / points) for i in range(2 * points)
    )


def placed(points: Iterable[Point], at: Point, scale: float = 1, turn: float = 0) -> Outline:
    """Points drawn about the origin, scaled, turned clockwise in degrees, and moved to `at`."""
    cos, sin = (scale * part(math.radians(turn)) for part in (math.cos, math.sin))
    return tuple((at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in points)


def smoothed(points: Iterable[Point], rounds: int = 2) -> Outline:
    """A closed outline with its corners cut into curves, as for a coast."""
    outline = tuple(points)
    for _ in range(rounds):
        outline = tuple(
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in zip(outline, (*outline[1:], outline[0]), strict=True)
            for share in (0.25, 0.75)
        )
    return outline


@lru_cache(maxsize=1024)
def traced(path: str) -> tuple[Outline, ...]:
    """An SVG path's strokes as points. A closed stroke ends where it began."""
    pen = _Tracer()
    parse_path(path, pen)
    return tuple(tuple(stroke) for stroke in pen.strokes)


class _Tracer(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(None)
        self.strokes: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.strokes.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.strokes[-1].append(point)

    def _closePath(self) -> None:  # noqa: N802
        self.strokes[-1].append(self.strokes[-1][0])

    def _curveToOne(self, b: Point, c: Point, d: Point) -> None:  # noqa: N802
        a = self.strokes[-1][-1]
        for step in range(1, _CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            u = 1 - t
            x, y = (
                u**3 * a[i] + 3 * u * u * t * b[i] + 3 * u * t * t * c[i] + t**3 * d[i]
                for i in (0, 1)
            )
            self.strokes[-1].append((x, y))
