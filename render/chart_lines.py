"""The lines of a finished game's chart, with the tokens, numbers and flags that lie on them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from render import kit, swings
from render.kit import Box, Canvas, Point, theme
from render.kit.theme import Colour
from render.swings import Course
from rules.values import Seat

TOKEN = 50
DISC = 27
"""The radius of a swing's number."""
FINAL = theme.PHONE_STRONG.sized(44, 40)

_SIDE_BY_SIDE = 5
"""Each seat's line is moved so far from the last, or equal values would hide one another."""
_PLACES_TRIED = 10
_PROBE = 24


@dataclass(frozen=True)
class Plot:
    box: Box
    turns: range
    levels: range

    def at(self, turns: float, value: float) -> Point:
        low, high = self.levels[0], self.levels[-1]
        charted = turns - (self.turns.start - 1)
        return self.box.at(charted / len(self.turns), (high - value) / (high - low))


def draw_number(canvas: Canvas, number: int, centre: Point) -> None:
    canvas.circle(centre, DISC, theme.PARCHMENT, theme.INK, 3)
    canvas.label(str(number), centre, theme.PHONE_STRONG.sized(40).inked(theme.INK))


class Lines:
    def __init__(self, canvas: Canvas, course: Course, plot: Plot) -> None:
        self._canvas, self._course, self._plot = canvas, course, plot
        self._lines = [self._line_of(seat) for seat in course.seats]
        self._traces = [list(_along(points)) for points in self._lines]
        self._taken = [points[-1] for points in self._lines]
        """Where something lies that nothing else should cover."""

    def draw(self) -> None:
        course = self._course
        self._draw_strokes()
        middles = [self._draw_swing(told.swing) for told in course.swings]
        self._draw_ends()
        for turn, seat in course.departures:
            reached = sum(tally.turns < turn for tally in course.tallies)
            spot = self._pinned(self._lines[seat][:reached][-1])
            kit.medallion(self._canvas, "flag", spot, 2 * DISC + 4, colour=theme.PARCHMENT)
        for number, middle in enumerate(middles, 1):
            draw_number(self._canvas, number, self._pinned(middle))
        parts = 3 if len(course.seats) < 4 else 2
        for part in range(parts):
            for seat in course.seats:
                self._draw_token(seat, part, parts)

    def _line_of(self, seat: Seat) -> list[Point]:
        """It ends where the seat is eliminated."""
        shift = _SIDE_BY_SIDE * (seat - (len(self._course.seats) - 1) / 2)
        points = []
        for tally in self._course.tallies:
            x, y = self._plot.at(tally.turns, tally.values[seat])
            points.append((x, y + shift))
            if seat in tally.out:
                break
        return points

    def _draw_strokes(self) -> None:
        winners = self._course.winners
        if len(winners) == 1:
            points, (_, ground) = self._lines[winners[0]], self._plot.at(0, 0)
            under = [(points[0][0], ground), *points, (points[-1][0], ground)]
            self._canvas.polygon(under, theme.faded(_ink(winners[0]), 0.12))
        for seat in sorted(self._course.seats, key=winners.__contains__):
            self._canvas.line(self._lines[seat], _ink(seat), 9 if seat in winners else 7)

    def _draw_swing(self, swing: swings.Swing) -> Point:
        """Returns its middle."""
        (x, y), (next_x, next_y) = stretch = self._lines[swing.seat][swing.start : swing.start + 2]
        self._canvas.line(stretch, theme.PARCHMENT, 18)
        self._canvas.line(stretch, theme.SEAT_COLOURS[swing.seat], 10)
        self._taken.append(((x + next_x) / 2, (y + next_y) / 2))
        return self._taken[-1]

    def _draw_ends(self) -> None:
        canvas, course, box = self._canvas, self._course, self._plot.box
        final, finishers = course.tallies[-1].values, []
        for seat, points in enumerate(self._lines):
            if len(points) == len(course.tallies):
                finishers.append(seat)
            else:
                kit.token(canvas, seat, points[-1], TOKEN)
        finishers.sort(key=lambda seat: -final[seat])
        heights = _spaced([self._lines[seat][-1][1] for seat in finishers], box.bottom)
        x = box.right + TOKEN / 2 + 22
        for seat, y in zip(finishers, heights, strict=True):
            canvas.line([self._lines[seat][-1], (x, y)], _ink(seat), 4)
            kit.token(canvas, seat, (x, y), TOKEN)
            canvas.label(swings.figure(final[seat]), (x + TOKEN / 2 + 8, y), FINAL, "left")

    def _pinned(self, point: Point) -> Point:
        """The emptiest place near the point, with a pointer drawn from there."""
        room = self._plot.box.inset(DISC / 2, 0)
        drawn = [each for trace in self._traces for each in trace]

        def merit(spot: Point) -> tuple[bool, float, float]:
            is_inside = room.x < spot[0] < room.right and room.y < spot[1] < room.bottom
            clearance = min(_nearest(spot, drawn), 1.5 * DISC) - math.dist(spot, point) / 4
            return is_inside, min(_nearest(spot, self._taken), 2 * DISC + 6), clearance

        around = [
            kit.polar(point, reach, turn) for reach in (64, 104) for turn in range(0, 360, 30)
        ]
        spot = max(around, key=merit)
        self._canvas.line([point, spot], theme.PARCHMENT, 4)
        self._taken.append(spot)
        return spot

    def _draw_token(self, seat: Seat, part: int, parts: int) -> None:
        """Where that part of its line is furthest from the others, so that shape tells it too."""
        points = self._lines[seat][1:]
        first, last = (len(points) * end // parts for end in (part, part + 1))
        tried = points[first : last : 1 + (last - first) // _PLACES_TRIED]
        others = [
            each for other, trace in enumerate(self._traces) if other != seat for each in trace
        ]
        if free := [point for point in tried if _nearest(point, self._taken) > TOKEN + 12]:
            self._taken.append(max(free, key=lambda point: _nearest(point, others)))
            kit.token(self._canvas, seat, self._taken[-1], TOKEN - 2)


def _ink(seat: Seat) -> Colour:
    """A little lighter than the token, since the darkest would be lost on the plate."""
    return theme.mix(theme.SEAT_COLOURS[seat], theme.WHITE, 0.12)


def _along(points: Sequence[Point]) -> Iterator[Point]:
    """Enough points of a line to tell what is near it."""
    yield points[0]
    for (x, y), (next_x, next_y) in pairwise(points):
        steps = 1 + int(math.hypot(next_x - x, next_y - y) / _PROBE)
        for step in range(1, steps + 1):
            yield x + (next_x - x) * step / steps, y + (next_y - y) * step / steps


def _spaced(heights: list[float], bottom: float) -> list[float]:
    """Heights from the top down, moved apart until a token fits at each."""
    spaced: list[float] = []
    for y in heights:
        spaced.append(max(y, spaced[-1] + TOKEN) if spaced else y)
    return [min(y, bottom - TOKEN * (len(spaced) - 1 - n)) for n, y in enumerate(spaced)]


def _nearest(point: Point, others: Sequence[Point]) -> float:
    return min((math.dist(point, other) for other in others), default=math.inf)
