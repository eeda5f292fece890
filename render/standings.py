"""A league's standings as a picture that can be read at 300 px."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.frame import MARGIN
from render.kit.phone import PHONE_HEADER
from render.picture import Picture
from render.voice import Voice

_MOST_WIDE_LINES = 16
"""More go in narrow columns, which have no room for the tie-break."""
_DEEPEST_COLUMN = 22
_WIDE_LINE, _NARROW_LINE = 68, 48
_CAPTIONS = 56
_MEDALS = {1: theme.GOLD, 2: (200, 204, 212), 3: (205, 134, 84)}


@dataclass(frozen=True)
class Line:
    place: int
    name: str
    points: str
    tie_break: str
    has_medal: bool = False
    withdrawn: bool = False


def picture(lines: Sequence[Line], title: str, note: str, voice: Voice, is_over: bool) -> Picture:
    is_wide = len(lines) <= _MOST_WIDE_LINES
    across = 1 if is_wide else max(2, math.ceil(len(lines) / _DEEPEST_COLUMN))
    depth = math.ceil(len(lines) / across)
    height = depth * _WIDE_LINE + _CAPTIONS if is_wide else depth * _NARROW_LINE
    mood = theme.CANDLE if is_over else theme.DAYLIGHT
    canvas = kit.phone_page(PHONE_HEADER + height + MARGIN, mood)
    body = kit.phone_header(canvas, voice, title, "trophy", mood, note=note)
    if is_wide:
        captions, body = body.cut_top(_CAPTIONS)
        _captions(canvas, captions, voice)
    columns = body.grid(across, gap=12)
    for index, line in enumerate(lines):
        box = columns[index // depth].grid(1, depth)[index % depth]
        _ground(canvas, box, line, mood, is_striped=index % depth % 2 == 0)
        (_wide_line if is_wide else _narrow_line)(canvas, box, line, voice)
    told = (
        voice("league-alt-line", place=line.place, name=line.name, points=line.points)
        for line in lines
    )
    return canvas.picture(voice("league-alt", title=title, note=note, lines=voice.listed(told)))


def _ground(canvas: Canvas, box: Box, line: Line, mood: theme.Mood, is_striped: bool) -> None:
    if line.has_medal and line.place == 1:
        canvas.panel(box.inset(0, 2), theme.mix(mood.ground, theme.GOLD, 0.24), radius=12)
    elif is_striped:
        canvas.panel(box.inset(0, 2), theme.mix(mood.ground, theme.PARCHMENT, 0.08), radius=12)


def _wide_columns(box: Box) -> tuple[Box, Box, Box]:
    tie_break, rest = box.inset(16, 0).cut_right(220)
    points, rest = rest.cut_right(150)
    return rest, points, tie_break


def _captions(canvas: Canvas, box: Box, voice: Voice) -> None:
    _, points, tie_break = _wide_columns(box)
    style = theme.PHONE_SMALL.inked(theme.ASH)
    canvas.text(voice("league-column-points"), points, style, "right")
    canvas.text(voice("league-column-opposition"), tie_break.inset(-8, 0), style, "right")


def _wide_line(canvas: Canvas, box: Box, line: Line, voice: Voice) -> None:
    person, points, tie_break = _wide_columns(box)
    _person(canvas, person, line, voice, theme.PHONE_STRONG)
    canvas.text(line.points, points, theme.PHONE_STRONG.inked(theme.GOLD), "right")
    canvas.text(line.tie_break, tie_break, theme.PHONE_BODY.inked(theme.ASH), "right")


def _narrow_line(canvas: Canvas, box: Box, line: Line, voice: Voice) -> None:
    style = theme.PHONE_SMALL
    points, person = box.inset(4, 0).cut_right(kit.measure(line.points, style) + 2, gap=10)
    _person(canvas, person, line, voice, style)
    canvas.text(line.points, points, style.inked(theme.GOLD), "right")


def _person(canvas: Canvas, box: Box, line: Line, voice: Voice, style: theme.Style) -> None:
    place, name = box.cut_left(box.h, gap=box.h / 6)
    medal = _MEDALS.get(line.place) if line.has_medal else None
    if medal:
        canvas.circle(place.centre, box.h / 2 - 4, medal)
    number = theme.PHONE_SMALL.inked(theme.INK if medal else theme.ASH)
    canvas.label(str(line.place), place.centre, number)
    if line.withdrawn:
        mark, name = name.cut_left(style.size, gap=8)
        canvas.icon("door-open", mark.centre, style.size * 0.75, theme.ASH)
    text = kit.drawable(line.name) or voice("league-nameless")
    canvas.text(text, name, style.inked(theme.ASH) if line.withdrawn else style)
