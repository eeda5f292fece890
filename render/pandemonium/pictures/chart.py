"""The map with everything that lies on it, zoomed on a subject."""

from collections.abc import Sequence

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.theme import (
    GOLD,
    INK,
    OXBLOOD,
    PARCHMENT,
    SEAT_COLOURS,
    STRONG,
    VERMILION,
    WHITE,
    Colour,
    faded,
    mix,
)
from render.pandemonium.pictures import atlas, portraits
from render.pandemonium.pictures.atlas import CORNERS, SHEET
from render.pandemonium.regions import is_europe
from render.pandemonium.sites import doomed, sites
from rules.pandemonium.board import Board
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import NAME, Spaces, each, union
from rules.pandemonium.isolation import Blockade
from rules.pandemonium.view import View

FURTHEST = 5 / 6
LEGIBLE = 1.5
"""From this zoom, a coordinate that can be read on a phone fits inside its hex."""
_ZOOMS = (2, LEGIBLE, 1)
_WHOLE_PIXELS = 6
"""A multiple of this is a whole pixel at every zoom."""
_MARGIN = 130
_BLIGHT: Colour = (58, 36, 52)
_STONE: Colour = (150, 146, 144)


class Chart:
    """Positions on its canvas are the sheet's, less the corner of the window."""

    def __init__(self, view: View, size: Point, subject: Spaces = 0, offered: Spaces = 0) -> None:
        """`size` is in pixels. With no `subject`, it frames the whole map."""
        self.view, self.table, self.board, self.offered = view, view.table, view.board, offered
        self.zoom, self.window = _window(view.board, size, subject)
        self.canvas = Canvas(self.window.w, self.window.h, atlas.SEA, self.zoom)
        self.canvas.place(atlas.sheet(view.board, self.zoom), (-self.window.x, -self.window.y))
        self.overlay = Canvas(0, 0)
        """The same pixels without the zoom, for what keeps its size."""
        self.overlay.box, self.overlay.image = Box(0, 0, *size), self.canvas.image

    def pixel(self, space: Spaces) -> Point:
        x, y = self.at(space)
        return x * self.zoom, y * self.zoom

    def at(self, space: Spaces) -> Point:
        x, y = atlas.centre_of(space)
        return x - self.window.x, y - self.window.y

    def draw(self) -> None:
        table = self.table
        for space in each(table.all_monks):
            # Or the printed coordinate would peep out on both sides of the monk.
            self.canvas.panel(Box.around(self.at(space), 42, 20), atlas.LAND, radius=0)
        blockades = [site.blockade for site in sites(self.view) if site.blockade]
        for walled in blockades:
            self._shade(walled)
        for country in table.unseen_countries if countries_to_come(self.view.box, table) else ():
            self.canvas.circle(self.at(self.board.foci[country]), 21, None, faded(OXBLOOD, 0.7), 2)
        self.fill(self.offered, WHITE)
        for space in each(doomed(self.view)):
            stripes(self.canvas, self.at(space))
            if not space & (self.offered | table.all_monks):
                self.canvas.label(NAME[space].upper(), self.at(space), atlas.COORDINATE.inked(INK))
        self.fill(table.infected, _BLIGHT)
        self.outline(table.infected, [INK], 3)
        for walled in blockades:
            self.outline(walled.region, [INK], 7)
            colours = [SEAT_COLOURS[seat] for seat in walled.controllers]
            self.outline(walled.region, colours, 4)
        self._pieces()
        for space in each(self.offered):
            self.outline(space, [INK], 3)

    def fill(self, spaces: Spaces, colour: Colour) -> None:
        for space in each(spaces):
            self.canvas.place(_hex(colour, self.zoom), self.at(space), kit.CENTRE)

    def outline(self, spaces: Spaces, colours: Sequence[Colour], width: float) -> None:
        """Several colours take turns, side by side."""
        for (x, y), side in atlas.border(spaces):
            sprite = _side(side, colours[side % len(colours)], width, self.zoom)
            self.canvas.place(sprite, (x - self.window.x, y - self.window.y), kit.CENTRE)

    def _shade(self, walled: Blockade) -> None:
        leader, *tied = walled.controllers
        if not tied:
            self.fill(walled.region & ~self.table.infected, faded(SEAT_COLOURS[leader], 0.17))
        self.fill(walled.wall, _STONE)

    def _pieces(self) -> None:
        table, canvas = self.table, self.canvas
        fresh = (table.turn.changed or table.last_changed) & table.all_monks
        for kind, chips in zip(CHIPS, table.chips, strict=True):
            for space in each(chips):
                portraits.chip(canvas, kind, self.at(space), 32 if kind == "black" else 39)
        for position, epidemic in enumerate(table.epidemics, start=1):
            foci = epidemic.area & ~union(table.chips)
            for space in each(foci):
                canvas.circle(self.at(space), 14, None, mix(OXBLOOD, VERMILION, 0.4), 4)
            # One that broke out on another's chip shows its number on that other's focus.
            own = self.board.foci[epidemic.name]
            numbered = own & foci or next(each(foci), own)
            ring(canvas, position, self.at(numbered), 42)
        for seat, monks in enumerate(table.monks):
            for space in each(monks):
                x, y = self.at(space)
                if space & fresh:
                    canvas.circle((x, y), 22, mix(GOLD, WHITE, 0.6), INK, 2)
                if space & self.offered and self.zoom >= LEGIBLE:
                    # Its coordinate goes underneath.
                    kit.token(canvas, seat, (x, y - 13), 26)
                else:
                    kit.token(canvas, seat, (x, y - (seat == 0) * 3), 38)


def ring(canvas: Canvas, position: int, centre: Point, size: float) -> None:
    """A focus of infection, with its country's position in the list."""
    canvas.circle(centre, size / 2, OXBLOOD, GOLD, size / 12)
    canvas.label(str(position), centre, STRONG.sized(round(size * 0.8)).inked(PARCHMENT))


def stripes(canvas: Canvas, centre: Point, size: float = 1) -> None:
    canvas.place(_stripes(canvas.scale * size), centre, kit.CENTRE)


@kit.cached
def _stripes(scale: float) -> Canvas:
    sprite = Canvas(48, 56, scale=scale)
    sprite.polygon(kit.placed(CORNERS, (24, 28)), faded(mix(VERMILION, WHITE, 0.5), 0.6))
    for x in range(-48, 60, 12):
        sprite.line([(x, 56), (x + 56, 0)], VERMILION, 4)
    mask = _hex(WHITE, scale).image.getchannel("A")
    clipped = Canvas(48, 56, scale=scale)
    clipped.image.paste(sprite.image, (0, 0), mask)
    return clipped


@kit.cached
def _hex(colour: Colour, scale: float) -> Canvas:
    sprite = Canvas(48, 56, scale=scale)
    sprite.polygon(kit.placed(CORNERS, (24, 28)), colour)
    return sprite


@kit.cached
def _side(side: int, colour: Colour, width: float, scale: float) -> Canvas:
    sprite = Canvas(56, 64, scale=scale)
    sprite.line(kit.placed((CORNERS[side], CORNERS[(side + 1) % 6]), (28, 32)), colour, width)
    sprite.trim()
    return sprite


def _window(board: Board, size: Point, subject: Spaces) -> tuple[float, Box]:
    """The closest zoom that shows the whole subject, and the part of the sheet that it shows."""
    whole = SHEET if is_europe(board) else atlas.bounds(board.land | board.cemetery).inset(-8)
    needed = atlas.bounds(subject).inset(-_WHOLE_PIXELS) if subject else whole
    # Europe has sea to write on. Another map may be all land, and so is given a margin.
    margin = 0 if is_europe(board) else _MARGIN

    def fits(zoom: float) -> bool:
        spare = 0 if subject and zoom >= LEGIBLE else margin
        return needed.w * zoom <= size[0] and needed.h * zoom + spare <= size[1]

    fitting = filter(fits, _ZOOMS)
    zoom = next(fitting, 1 if is_europe(board) and size[0] >= SHEET.w else FURTHEST)
    w, h = size[0] / zoom, size[1] / zoom
    x = _start(needed.centre[0], w, whole.x, whole.w)
    return zoom, Box(x, _start(needed.centre[1], h, whole.y, whole.h), w, h)


def _start(middle: float, length: float, least: float, room: float) -> float:
    """Along one axis: as near the middle as stays on the map, or else with the map centred."""
    if length >= room:
        start = least - (length - room) / 2
    else:
        start = min(max(middle - length / 2, least), least + room - length)
    return round(start / _WHOLE_PIXELS) * _WHOLE_PIXELS
