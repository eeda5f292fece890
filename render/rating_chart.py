"""A player's rating from game to game, as a picture and in words."""

import math
from collections.abc import Sequence

from render import kit
from render.kit import Box, Canvas, Point, theme
from render.picture import Picture
from render.voice import Voice

_HEIGHT = 760
_MOST_POINTS = 120
_MOST_DOTS = 24
_MOST_GAPS = 4
_LATEST_IN_WORDS = 10
_AXIS = theme.PHONE_SMALL.inked(theme.ASH)


def chart(name: str, game: str, ratings: Sequence[int], voice: Voice) -> Picture:
    """`ratings` has the one that the player began with, and one for each rated game."""
    canvas = kit.phone_page(_HEIGHT)
    area = kit.phone_header(canvas, voice, game, "chart-line")
    top, area = area.cut_top(110, gap=8)
    number, who = top.inset(16, 0).cut_right(280, gap=16)
    canvas.text(kit.drawable(name) or voice("chart-rating"), who, theme.PHONE_TITLE)
    canvas.text(str(ratings[-1]), number, theme.PHONE_NUMBER.inked(theme.GOLD), "right")
    kit.plate(canvas, area)
    foot, area = area.inset(24).cut_bottom(50, gap=28)
    labels, plot = area.cut_top(20)[1].cut_left(110, gap=28)
    plot = plot.cut_right(16)[1]
    lines = _grid_lines(ratings)

    def height(rating: float) -> float:
        return plot.y + plot.h * (lines[-1] - rating) / (lines[-1] - lines[0])

    for rating in lines:
        y = height(rating)
        canvas.line([(plot.x, y), (plot.x + plot.w, y)], theme.SEPIA, 3)
        canvas.label(str(rating), (labels.x + labels.w, y), _AXIS, "right")
    games = len(ratings) - 1
    _draw_curve(canvas, [(plot.x + plot.w * n / games, height(ratings[n])) for n in _kept(ratings)])
    foot = Box(plot.x, foot.y, plot.w, foot.h)
    canvas.text(voice("chart-start"), foot, _AXIS)
    canvas.text(voice("chart-games", count=games), foot, _AXIS, "right")
    return canvas.picture(in_words(ratings, voice))


def in_words(ratings: Sequence[int], voice: Voice) -> str:
    return voice(
        "chart-words",
        count=len(ratings) - 1,
        first=str(ratings[0]),
        last=str(ratings[-1]),
        highest=str(max(ratings)),
        lowest=str(min(ratings)),
        latest=voice.listed(map(str, ratings[1:][-_LATEST_IN_WORDS:])),
    )


def _grid_lines(ratings: Sequence[int]) -> range:
    """A few round numbers, from below the lowest rating to above the highest."""
    for step in (size * 10**power for power in range(1, 9) for size in (2, 5, 10)):
        low, high = min(ratings) // step, max(ratings) // step + 1
        if high - low <= _MOST_GAPS:
            break
    return range(low * step, high * step + 1, step)


def _kept(ratings: Sequence[int]) -> list[int]:
    """Which of a long career's points are drawn: an even spread, and its extremes."""
    spread = range(0, len(ratings), math.ceil(len(ratings) / _MOST_POINTS))
    extremes = (ratings.index(max(ratings)), ratings.index(min(ratings)), len(ratings) - 1)
    return sorted({*spread, *extremes})


def _draw_curve(canvas: Canvas, points: Sequence[Point]) -> None:
    canvas.line(points, theme.GOLD, 9)
    for point in points if len(points) <= _MOST_DOTS else ():
        canvas.circle(point, 12, theme.GOLD, theme.INK, 3)
    canvas.circle(points[-1], 22, theme.PARCHMENT, theme.GOLD, 7)
