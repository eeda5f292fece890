"""The Movement Panel, with both tokens, the marker's route and Lockdown."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import (
    ASH,
    BRASS,
    EMBER,
    GOLD,
    INK,
    NIGHT,
    PARCHMENT,
    SEPIA,
    VERMILION,
    mix,
)
from render.pathogen.marks import Marks
from render.pathogen.pictures.map_layer import MARK
from rules.pathogen.panel import CENTRE, INNER, PLACES, Spot
from rules.pathogen.routes import DIRECTIONS
from rules.pathogen.view import Position

_CELL = 66
SIDE = 5 * _CELL
_NAME = theme.PHONE_STRONG.sized(40)


def _box(x: int, y: int) -> Box:
    return Box((x + 2) * _CELL, (y + 2) * _CELL, _CELL, _CELL)


def draw(position: Position, marks: Marks | None) -> Canvas:
    trace = position.trace
    route = trace.route if trace and not (marks and marks.spots) else ""
    start = position.panel[1 - trace.seat] if trace and route else None
    trail = [PLACES[start]] if start else []
    for step in route if trail else "":
        (x, y), (dx, dy) = trail[-1], DIRECTIONS[step]
        trail.append((x + dx, y + dy))

    canvas = Canvas(SIDE, SIDE, NIGHT)
    for spot, place in PLACES.items():
        marked = bool(marks and spot in marks.spots)
        named = spot not in position.panel and place not in trail
        shut = position.lockdown and spot not in INNER
        canvas.place(_spot(spot, marked, named, shut), _box(*place)[:2])
    inner = Box(_CELL, _CELL, 3 * _CELL, 3 * _CELL).inset(-2)
    canvas.panel(inner, None, VERMILION if position.lockdown else BRASS, 6, radius=8)
    points = [_box(*place).centre for place in trail]
    if points:
        canvas.line(points, INK, 16)
        canvas.line(points, GOLD, 9)
    for seat, token in enumerate(position.panel):
        if token:
            kit.token(canvas, seat, _box(*PLACES[token]).centre, 60)
    if points:
        (x0, y0), (x1, y1) = points[-2:]
        head = [(x0 + (x1 - x0) * share, y0 + (y1 - y0) * share) for share in (0.35, 0.7)]
        canvas.arrow(head, GOLD, 8, INK)
    return canvas


@kit.cached
def _spot(spot: Spot, marked: bool, named: bool, shut: bool) -> Canvas:
    tile = Canvas(_CELL, _CELL, NIGHT)
    fill = MARK if marked else SEPIA if spot in INNER else mix(EMBER, INK, 0.5 * shut)
    tile.panel(tile.box.inset(2), fill, radius=_CELL / 2 if spot == CENTRE else 6)
    if named and shut:
        tile.icon("lock", tile.box.centre, 32, mix(ASH, EMBER, 0.45))
    elif named:
        ink = PARCHMENT if spot in INNER else ASH
        name = tile.box.inset(5, 0).moved(0, -3)
        tile.text(spot, name, _NAME.inked(INK if marked else ink), "centre")
    return tile
