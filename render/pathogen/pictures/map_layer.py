"""The map: its two worlds, the pieces, the last turn, and the marks for a choice."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from render import kit
from render.kit import Box, Canvas, Point, theme
from render.kit.theme import BILE, BRASS, GOLD, INK, PARCHMENT, PLUM, VELLUM, Colour, faded, mix
from render.pathogen.marks import Marks
from render.pathogen.pictures import figures
from rules.pathogen.grid import NAMES, SIZE, Square, has_line, members_of, set_of
from rules.pathogen.state import DOCTORS, PLAGUES, SETTLEMENT_HEIGHT, SETUP_PHASES
from rules.pathogen.view import Position

CELL = 104
_GUTTER = 48
_RIM = 5
_ROAD = 12
"""The gap between Quadrants."""
SIDE = _GUTTER + SIZE * CELL + _ROAD + 2 * _RIM

GROUNDS = {"W": PARCHMENT, "B": mix(PLUM, INK, 0.72)}
MARK = BILE
_TAG = theme.PHONE_STRONG.sized(40).inked(INK)
_CHANGE = theme.PHONE_STRONG.sized(40)
_TAG_HEIGHT = 42


def cell(square: Square) -> Box:
    row, column = divmod(square, SIZE)
    x, y = (_GUTTER + _RIM + n * CELL + _ROAD * (n >= SIZE // 2) for n in (column, row))
    return Box(x, y, CELL, CELL)


def draw(
    position: Position, marks: Marks | None, deciding: Sequence[Square], ground: Colour
) -> Canvas:
    """`deciding` are the squares that end the game, which then have the map to themselves."""
    canvas = _ground(position.map, ground)
    marked = marks.squares if marks else {}
    # The rival's route would cross the marks of a new turn.
    trace = None if marks and position.phase == "panel" else position.trace
    route = trace.path if trace and not deciding else ()
    # Gold and green look alike to many eyes, so while there is a choice only it is framed.
    for square in () if marks else route:
        _frame(canvas, square, GOLD, 6)
    for square in deciding:
        _frame(canvas, square, GOLD, 9)
    for square in marked if position.phase in ("move", "spend") else ():
        _frame(canvas, square, MARK, 7)
    if has_line(set_of(deciding)):
        _line(canvas, deciding)
    if len(route) > 1:
        _route(canvas, route, GOLD, 46)
    for path in marks.routes if marks else ():
        _route(canvas, path, MARK, 30)
    in_play = _in_play(position, marks, deciding)
    for square in range(len(NAMES)):
        _pieces(canvas, position, square, under_a_tag=square in marked)
        if in_play and square not in in_play:
            canvas.panel(cell(square), faded(INK, 0.36), radius=0)
    if trace:
        removed, placed = Counter(trace.removed), Counter(trace.placed)
        for square in removed | placed:
            _change(canvas, square, removed[square], placed[square])
    for square, tags in marked.items():
        if position.phase in SETUP_PHASES:
            _name(canvas, square, position.map[square])
        else:
            _tags(canvas, square, tags)
    return canvas


def _in_play(position: Position, marks: Marks | None, deciding: Sequence[Square]) -> set[Square]:
    """The squares that stay bright while the rest are veiled, if any are."""
    if marks and position.phase == "spend" and position.trace:
        return set(position.trace.path)
    if marks and position.phase == "move":
        return {square for route in marks.routes for square in route}
    if marks and position.phase == "panel":
        return {*marks.squares, *position.own_squares}
    if marks and position.phase == "infect":
        return {*marks.squares, *members_of(position.held(PLAGUES))}
    return set(deciding)


def _ground(colours: str, ground: Colour) -> Canvas:
    """Every game has its own map, so this is not worth keeping."""
    canvas = Canvas(SIDE, SIDE, ground)
    board = Box(_GUTTER, _GUTTER, SIDE - _GUTTER, SIDE - _GUTTER)
    canvas.panel(board, mix(BRASS, GOLD, 0.25), mix(BRASS, GOLD, 0.5), 2, radius=10)
    for square, colour in enumerate(colours):
        canvas.place(_tile(colour), cell(square)[:2])
    canvas.polygon(kit.regular(board.centre, 15, 4), GOLD, INK, 2)
    style = theme.PHONE_STRONG.inked(GOLD)
    for n in range(SIZE):
        x, y = cell(n * (SIZE + 1)).centre
        name = NAMES[n * (SIZE + 1)]
        canvas.label(name[0], (x, _GUTTER / 2 - 1), style)
        canvas.label(name[1], (_GUTTER / 2, y), style)
    return canvas


@kit.cached
def _tile(colour: str) -> Canvas:
    """A sunlit flagstone for the World of Humanity, and a starry one for the Underworld."""
    tile = Canvas(CELL, CELL, INK)
    fill = GROUNDS[colour]
    faint = mix(fill, VELLUM, 0.6) if colour == "W" else mix(fill, PLUM, 0.85)
    tile.panel(tile.box.inset(1), fill, radius=5)
    tile.panel(tile.box.inset(7), None, faint, 2, radius=3)
    x, y = tile.box.centre
    if colour == "W":
        tile.polygon(kit.star((x, y), 19, 12, 12), faint)
        tile.circle((x, y), 9, faint, fill, 2)
    else:
        tile.circle((x, y), 16, faint)
        tile.circle((x + 7, y - 4), 13, fill)
    return tile


def _frame(canvas: Canvas, square: Square, colour: Colour, width: float) -> None:
    canvas.panel(cell(square), None, INK, width + 4, radius=7)
    canvas.panel(cell(square).inset(1), None, colour, width, radius=6)


def _line(canvas: Canvas, line: Sequence[Square]) -> None:
    points = [cell(square).centre for square in line]
    across = line[0] % SIZE == 0 and line[-1] % SIZE == SIZE - 1
    dx, dy = (CELL / 2 - 8, 0) if across else (0, CELL / 2 - 8)
    (x0, y0), (x1, y1) = points[0], points[-1]
    points = [(x0 - dx, y0 - dy), *points, (x1 + dx, y1 + dy)]
    canvas.line(points, INK, 34)
    canvas.line(points, GOLD, 26)


def _route(canvas: Canvas, path: Sequence[Square], colour: Colour, short: float) -> None:
    """An arrow that stops `short` of the last square's middle, and is dotted where it hops."""
    *points, (x, y) = (cell(square).centre for square in path)
    for start, end in pairwise([*points, (x, y)]):
        if math.dist(start, end) < 2 * CELL:
            stroke = [start, _toward(end, start, 30 + short if end == (x, y) else 0)]
            canvas.line(stroke, INK, 15)
            canvas.line(stroke, colour, 9)
            continue
        for along in range(0, round(math.dist(start, end)) - 20, 19):
            canvas.circle(_toward(start, end, along), 8, colour, INK, 2.5)
    tip = _toward((x, y), points[-1], short - 6)
    canvas.arrow([_toward(tip, points[-1], 30), tip], colour, 10, INK)
    for point in points:
        canvas.circle(point, 17, colour, INK, 3)


def _toward(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _pieces(canvas: Canvas, position: Position, square: Square, *, under_a_tag: bool) -> None:
    box, stack = cell(square), position.stacks[square]
    owner = PLAGUES if stack > 0 or position.settlements[PLAGUES] >> square & 1 else DOCTORS
    built = bool(position.settlements[owner] >> square & 1) or abs(stack) == SETTLEMENT_HEIGHT
    centre, size = (box.at(0.5, 0.66), 68) if under_a_tag else (box.centre, 92)
    if square in position.characters:
        name = position.character_on(square)
        if not (built or stack):
            figures.character(canvas, name, centre, 98)
            return
        figures.character(canvas, name, box.at(0.39, 0.39), 82)
        centre, size = box.at(0.72, 0.7), 56 if built else 64
    if built:
        figures.settlement(canvas, owner, centre, size)
    elif stack:
        figures.stack(canvas, owner, abs(stack), centre, size)


def _change(canvas: Canvas, square: Square, removed: int, placed: int) -> None:
    """The tokens taken off at the top left, and those put on at the top right."""
    box = cell(square)
    for sign, count, x, fill, ink in (
        ("−", removed, box.x + 25, INK, PARCHMENT),
        ("+", placed, box.right - 25, GOLD, INK),
    ):
        if count:
            pill = Box.around((x, box.y + 14), 54, 40)
            canvas.panel(pill, fill, ink, 2, radius=12)
            canvas.label(f"{sign}{count}", pill.centre, _CHANGE.inked(ink))


def _name(canvas: Canvas, square: Square, world: str) -> None:
    """It leaves the square's colour in plain sight, since that says who may stand there."""
    canvas.panel(cell(square).inset(12), GROUNDS[world], radius=0)
    ink = INK if world == "W" else MARK
    canvas.label(NAMES[square], cell(square).centre, theme.PHONE_STRONG.inked(ink))


def _tags(canvas: Canvas, square: Square, tags: Sequence[str]) -> None:
    """Two fit along the top of a square. The menu has any others."""
    box = cell(square)
    text = " ".join(tags) if len(tags) <= 2 else f"{tags[0]} …"
    pill = Box(box.x + 1, box.y + 1, min(kit.measure(text, _TAG) + 16, CELL - 2), _TAG_HEIGHT)
    canvas.panel(pill, MARK, INK, 2, radius=8)
    canvas.text(text, pill.inset(3, -2).moved(0, -2), _TAG, "centre")
