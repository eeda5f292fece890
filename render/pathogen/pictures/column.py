"""The page that every picture shares: the map, and a column of plates beside it."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import EMBER, GOLD, INK, PARCHMENT
from render.pathogen.pictures import figures, map_layer, panel_layer
from render.pathogen.words import character_name
from render.voice import Voice
from rules.pathogen.ending import full_stacks
from rules.pathogen.grid import QUADRANTS, set_of
from rules.pathogen.state import CHARACTERS, SIDES
from rules.pathogen.view import Position

MOODS = (theme.CANDLE, theme.DAYLIGHT)
ICONS = ("biohazard", "staff-snake")
"""By seat, as `MOODS` are."""

MAP_AT = (8, 102)
BOTTOM = MAP_AT[1] + map_layer.SIDE
_WIDTH = panel_layer.SIDE + 16
_COLUMN = Box(theme.WIDTH - 18 - _WIDTH, 112, _WIDTH, BOTTOM - 112)
UPPER, _REST = _COLUMN.cut_top(_WIDTH, gap=12)
LOWER, MIDDLE = _REST.cut_bottom(140, gap=12)

_ARROWS = {"u": "arrow-up", "d": "arrow-down", "l": "arrow-left", "r": "arrow-right"}


def panel(canvas: Canvas, layer: Canvas) -> None:
    kit.plate(canvas, UPPER)
    canvas.place(layer, UPPER.centre, kit.CENTRE)


def arrows(canvas: Canvas, box: Box, route: str, colour: theme.Colour = GOLD) -> None:
    size = min(box.h, box.w / len(route))
    row = Box.around(box.centre, size * len(route), box.h)
    for step, place in zip(route, row.grid(len(route)), strict=True):
        canvas.icon(_ARROWS[step], place.centre, size * 0.9, colour)


def name_plate(canvas: Canvas, box: Box, character: str, voice: Voice) -> None:
    """A Character and its name, on the colour that it walks on."""
    world = "WB"[CHARACTERS.index(character) % 2]
    canvas.panel(box, map_layer.GROUNDS[world], theme.BRASS, radius=12)
    figure, caption = box.inset(8, 4).cut_left(box.h - 8, gap=4)
    figures.character(canvas, character, figure.centre, figure.h)
    style = theme.PHONE_BODY.inked(INK if world == "W" else PARCHMENT)
    canvas.text(character_name(character, voice), caption, style, "centre")


def tally(canvas: Canvas, position: Position) -> None:
    """Each side's Settlements, out of the four that win."""
    kit.plate(canvas, LOWER)
    for seat, row in enumerate(LOWER.inset(10, 6).grid(1, len(SIDES))):
        built = position.settlements[seat]
        if position.phase == "end" and seat == position.seat:
            built |= set_of(full_stacks(position))
        mark, *slots = row.grid(1 + len(QUADRANTS))
        kit.token(canvas, seat, mark.centre, 50)
        for number, slot in enumerate(slots):
            if number < built.bit_count():
                figures.settlement(canvas, seat, slot.centre, 58)
            else:
                figures.plot(canvas, slot.centre, 52, theme.mix(EMBER, theme.ASH, 0.18))
