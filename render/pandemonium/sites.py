"""The places that matter to a player, worked out once for the words and the pictures."""

from functools import lru_cache
from typing import NamedTuple

from render.menu import Focus
from rules.pandemonium import walls
from rules.pandemonium.board import EUROPE
from rules.pandemonium.grid import ROWS, Spaces, named, union, widened
from rules.pandemonium.isolation import Blockade, blockade
from rules.pandemonium.scoring import value_of
from rules.pandemonium.state import Epidemic, Table


class Site(NamedTuple):
    """How things stand around one epidemic."""

    epidemic: Epidemic
    value: int
    due: bool
    blockade: Blockade | None
    gaps: Spaces
    """In its smallest wall."""
    outer_gaps: Spaces
    """In the smallest wall that outlives the next spreads, if the smallest of all would not."""

    @property
    def name(self) -> str:
        return self.epidemic.name


@lru_cache(maxsize=64)
def sites(table: Table) -> tuple[Site, ...]:
    """In the order of the country list."""
    return tuple(_site(table, epidemic) for epidemic in table.epidemics)


def site_named(table: Table, name: str) -> Site | None:
    return next((site for site in sites(table) if site.name == name), None)


@lru_cache(maxsize=64)
def footholds(table: Table, site: Site) -> Spaces:
    """Where one monk brings the player whose turn it is nearer to control, or makes it safer."""
    return union(walls.footholds(EUROPE, table, site.epidemic, table.turn.seat))


def doomed(table: Table) -> Spaces:
    return walls.next_spreads(EUROPE, table)


def current(table: Table, focus: Focus) -> Focus:
    """The focus, or none if it belongs to another stage of the turn."""
    if table.turn.stage == "cards":
        fitting = ("take", "eradicate", "inquisitor", "alchemist", "soldier", "rest")
        return focus if focus and focus[0] in fitting else ()
    spending = table.turn.chips_left and focus and focus[0] in ("wall", "map", "lists", "remove")
    return focus if spending else ()


def _site(table: Table, epidemic: Epidemic) -> Site:
    walled = blockade(EUROPE, table, epidemic)
    gaps = walls.gaps(EUROPE, table, epidemic) or 0
    at_risk = (walled.wall if walled else gaps | EUROPE.around(epidemic.area)) & doomed(table)
    due = epidemic in table.due and not table.ending
    outer = walls.lasting_gaps(EUROPE, table, epidemic) or 0 if due and at_risk else 0
    return Site(epidemic, value_of(table, epidemic), due, walled, gaps, outer * (outer != gaps))


def _regions() -> dict[str, Spaces]:
    """Each space goes to the region whose heartland is nearest, by land if it can."""
    heartlands = {
        "isles": "f5",
        "north": "k2 i4",
        "baltic": "o4",
        "france": "g9 f11",
        "empire": "i7 j7",
        "poland": "m7 p8",
        "hungary": "m10",
        "iberia": "d12 e12",
        "italy": "j12 k16",
        "balkans": "o12",
        "africa": "h16",
        "anatolia": "s13",
    }
    found = {region: named(*spaces.split()) for region, spaces in heartlands.items()}
    for grow in (widened, EUROPE.reach):
        for _ in range(ROWS):
            for name, spaces in found.items():
                found[name] |= grow(spaces) & EUROPE.land & ~union(found.values())
    return found


REGIONS = _regions()
"""Parts of the map, each small enough for one menu."""
