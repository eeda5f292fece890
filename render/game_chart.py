"""A finished game as a chart: a line for each player, and the biggest swings named under it."""

import math
from collections.abc import Sequence

from render import kit, swings
from render.chart_lines import DISC, FINAL, TOKEN, Lines, Plot, draw_number
from render.kit import Box, Canvas, theme
from render.kit.frame import MARGIN
from render.kit.phone import PHONE_HEADER
from render.picture import Picture
from render.swings import Course, Told
from render.voice import Voice

_TALLEST = 1200
_PLATE = 700
_KEY_ROW = 54
_SWING_ROW = 108
_GAP = 10
_MOST_GAPS = 5
_AXIS = theme.PHONE_SMALL.inked(theme.ASH)
_CHANGE = theme.PHONE_STRONG.sized(56, 40)


def picture(course: Course, voice: Voice) -> Picture:
    columns = 2 if len(course.seats) in (2, 4) else 3
    key_height = _KEY_ROW * math.ceil(len(course.seats) / columns)
    swings_height = _SWING_ROW * len(course.swings)
    height = min(PHONE_HEADER + _PLATE + key_height + swings_height + MARGIN, _TALLEST)
    canvas = kit.phone_page(height)
    title = voice(f"{course.key}-measure")
    body = kit.phone_header(canvas, voice, title, "chart-line", winners=course.winners)
    rows, plate = body.cut_bottom(swings_height)
    kit.plate(canvas, plate)
    key, rest = plate.inset(20, 14).cut_top(key_height, gap=TOKEN / 2 + 14)
    cells = key.grid(columns, key_height // _KEY_ROW)
    for seat, cell in zip(course.seats, cells, strict=False):
        kit.player(canvas, voice, seat, cell.inset(6, 2), theme.PHONE_BODY)
    plot = _draw_axes(canvas, course, voice, rest)
    Lines(canvas, course, plot).draw()
    for number, told in enumerate(course.swings):
        row = Box(rows.x, rows.y + _SWING_ROW * number + _GAP, rows.w, _SWING_ROW - _GAP)
        _draw_swing(canvas, row, number + 1, told)
    return canvas.picture(swings.alt(course, voice))


def _draw_axes(canvas: Canvas, course: Course, voice: Voice, area: Box) -> Plot:
    levels = _levels([value for tally in course.tallies for value in tally.values])
    left = max(kit.measure(swings.figure(level), _AXIS) for level in levels)
    right = max(kit.measure(swings.figure(value), FINAL) for value in course.tallies[-1].values)
    foot, area = area.cut_bottom(44, gap=TOKEN / 2 + 4)
    box = area.cut_left(left, gap=20)[1].cut_right(right + TOKEN + 34)[1]
    plot = Plot(box, course.turns, levels)
    for level in levels:
        _, y = plot.at(0, level)
        canvas.line([(box.x, y), (box.right, y)], theme.SEPIA if level else theme.BRASS, 3)
        canvas.label(swings.figure(level), (box.x - 20, y), _AXIS, "right")
    word = canvas.text(voice("game-chart-turns"), foot, _AXIS)
    step = next(step for step in _round_steps() if len(course.turns) // step <= _MOST_GAPS)
    for turn in (turn for turn in course.turns if turn % step == 0):
        x, _ = plot.at(turn, 0)
        canvas.line([(x, box.y), (x, box.bottom)], theme.EMBER, 3)
        if x > word.right + TOKEN:
            canvas.label(str(turn), (x, foot.centre[1]), _AXIS)
    return plot


def _round_steps() -> list[int]:
    return [size * 10**power for power in range(9) for size in (1, 2, 5)]


def _levels(values: Sequence[int]) -> range:
    """A few round numbers that take in zero and every value."""
    lowest, highest = min(0, *values), max(1, *values)
    for step in sorted({*_round_steps(), 25, 30, 40}):
        low, high = lowest // step, math.ceil(highest / step)
        if high - low <= _MOST_GAPS:
            break
    return range(low * step, high * step + 1, step)


def _draw_swing(canvas: Canvas, row: Box, number: int, told: Told) -> None:
    swing, cause, voice = told
    kit.plate(canvas, row)
    disc, rest = row.inset(14, 4).cut_left(2 * DISC, gap=16)
    draw_number(canvas, number, disc.centre)
    change, rest = rest.cut_right(130, gap=8)
    style = _CHANGE.inked(theme.BILE if swing.change > 0 else theme.VERMILION)
    canvas.text(swings.figure(swing.change, signed=True), change, style, "right")
    top, bottom = rest.grid(1, 2)
    turn = canvas.text(voice("game-chart-turn", turn=swing.turn), top, _AXIS.inked(theme.GOLD))
    kit.player(canvas, voice, swing.seat, top.cut_left(turn.w, gap=20)[1], theme.PHONE_SMALL)
    canvas.text(cause, bottom, theme.PHONE_SMALL.inked(theme.VELLUM))
