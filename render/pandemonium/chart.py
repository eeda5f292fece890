"""The map with everything that lies on it, zoomed on the area that the player is choosing in."""

from collections.abc import Sequence

from render import kit
from render.kit import Box, Canvas, Point
from render.kit.theme import (
    GOLD,
    INK,
    OXBLOOD,
    PARCHMENT,
    SEAT_COLOURS,
    SMALL,
    STRONG,
    VERMILION,
    WHITE,
    Colour,
    faded,
    mix,
)
from render.menu import Focus
from render.pandemonium import atlas, portraits
from render.pandemonium.atlas import CORNERS, SHEET
from render.pandemonium.sites import REGIONS, doomed, footholds, site_named, sites
from rules.pandemonium.board import EUROPE
from rules.pandemonium.components import CHIPS
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import NAME, Spaces, each, union
from rules.pandemonium.isolation import Blockade
from rules.pandemonium.state import View

_ZOOMS = (2, 1.5)
_BLIGHT: Colour = (58, 36, 52)
_STONE: Colour = (150, 146, 144)
_OFFER = SMALL.sized(22, 18).inked(INK)
_MONK_NAME = SMALL.sized(16).inked(WHITE, INK)


class Chart:
    """Positions on its canvas are the sheet's, less the corner of the window."""

    def __init__(self, view: View, focus: Focus) -> None:
        self.table = view.table
        self.offered, subject = attention(view, focus)
        self.zoom, self.window = _window(subject)
        self.canvas = Canvas(self.window.w, self.window.h, atlas.SEA, self.zoom)
        self.canvas.place(atlas.sheet(self.zoom), (-self.window.x, -self.window.y))
        self._names_monks = self.zoom > 1 or bool(self.offered & self.table.all_monks)

    def at(self, space: Spaces) -> Point:
        x, y = atlas.centre_of(space)
        return x - self.window.x, y - self.window.y

    def draw(self) -> None:
        table = self.table
        for space in each(table.all_monks):
            # Or the printed coordinate would peep out on both sides of the monk.
            self.canvas.panel(Box.around(self.at(space), 42, 20), atlas.LAND, radius=0)
        blockades = [site.blockade for site in sites(table) if site.blockade]
        for walled in blockades:
            self._shade(walled)
        for country in table.unseen_countries if countries_to_come(table) else ():
            self.canvas.circle(self.at(EUROPE.foci[country]), 21, None, faded(OXBLOOD, 0.7), 2)
        self.fill(self.offered, WHITE)
        for space in each(doomed(table)):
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
        dead = sum(tally.dead for tally in table.tallies)
        self.canvas.label(str(dead), self.at(max(each(EUROPE.cemetery))), SMALL)

    def name_offers(self) -> None:
        for space in each(self.offered & ~self.table.all_monks):
            self.canvas.place(_offer(space, self.zoom), self.at(space), kit.CENTRE)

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
            for space in each(epidemic.area & ~union(table.chips)):
                canvas.circle(self.at(space), 14, None, mix(OXBLOOD, VERMILION, 0.4), 4)
            focus = EUROPE.foci[epidemic.name]
            if not focus & union(table.chips):
                ring(canvas, position, self.at(focus), 42)
        for seat, monks in enumerate(table.monks):
            for space in each(monks):
                x, y = self.at(space)
                if space & fresh:
                    canvas.circle((x, y), 22, mix(GOLD, WHITE, 0.6), INK, 2)
                if self._names_monks:
                    kit.token(canvas, seat, (x, y - 7), 32)
                    canvas.label(NAME[space].upper(), (x, y + 14), _MONK_NAME)
                else:
                    kit.token(canvas, seat, (x, y - (seat == 0) * 3), 38)


def ring(canvas: Canvas, position: int, centre: Point, size: float) -> None:
    """A focus of infection, with its country's position in the list."""
    canvas.circle(centre, size / 2, OXBLOOD, GOLD, size / 12)
    canvas.label(str(position), centre, STRONG.sized(round(size * 0.68)).inked(PARCHMENT))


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
def _offer(space: Spaces, scale: float) -> Canvas:
    sprite = Canvas(48, 56, scale=scale)
    sprite.polygon(kit.placed(CORNERS, (24, 28), 0.92), None, INK, 2.5)
    sprite.text(NAME[space].upper(), Box(5, 12, 38, 32), _OFFER.inked(INK, WHITE), "centre")
    return sprite


@kit.cached
def _side(side: int, colour: Colour, width: float, scale: float) -> Canvas:
    sprite = Canvas(56, 64, scale=scale)
    sprite.line(kit.placed((CORNERS[side], CORNERS[(side + 1) % 6]), (28, 32)), colour, width)
    sprite.trim()
    return sprite


def attention(view: View, focus: Focus) -> tuple[Spaces, Spaces]:
    """The spaces that the menu offers, and those that the picture must frame."""
    table = view.table
    if view.seat != table.turn.seat or table.ending:
        return 0, 0
    own = table.monks[table.turn.seat]
    if focus == ("soldier",) or table.turn.stage == "soldier":
        return table.all_monks & ~own, table.all_monks & ~own
    if not table.turn.chips_left:
        return 0, 0
    match focus:
        case ("wall", name) if site := site_named(table, name):
            spots = site.gaps | site.outer_gaps | footholds(table, site)
            return spots, spots | site.epidemic.area
        case ("map", region) if region in REGIONS:
            return REGIONS[region] & ~(table.all_monks | table.infected), REGIONS[region]
        case ("remove",):
            return own, own
        case ():
            return union(site.gaps for site in sites(table)), 0
    return 0, 0


def _window(subject: Spaces) -> tuple[float, Box]:
    """The closest zoom that shows the whole subject, and the part of the sheet that it shows."""
    for zoom in _ZOOMS if subject else ():
        needed = atlas.bounds(subject)
        window = Box.around(needed.centre, SHEET.w / zoom, SHEET.h / zoom)
        if needed.w <= window.w and needed.h <= window.h:
            # An even corner is a whole pixel at every zoom.
            x = min(max(window.x, 0), SHEET.w - window.w) // 2 * 2
            y = min(max(window.y, 0), SHEET.h - window.h) // 2 * 2
            return zoom, window._replace(x=x, y=y)
    return 1, SHEET
