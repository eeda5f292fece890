"""The places that matter to a player, worked out once for the words and the pictures."""

from functools import lru_cache
from typing import NamedTuple

from rules.pandemonium import walls
from rules.pandemonium.board import Board
from rules.pandemonium.ending import value_of
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import Spaces, union
from rules.pandemonium.isolation import Blockade, blockade, enclosing
from rules.pandemonium.state import Epidemic, Tabletop
from rules.pandemonium.view import View
from rules.tuples import with_item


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
    closed: Blockade | None
    """Its blockade, once the player whose turn it is has filled any gaps."""

    @property
    def name(self) -> str:
        return self.epidemic.name


def sites(view: View) -> tuple[Site, ...]:
    """In the order of the country list."""
    return _sites(view.board, view.table)


def site_named(view: View, name: str) -> Site | None:
    return next((site for site in sites(view) if site.name == name), None)


def footholds(view: View, site: Site) -> Spaces:
    """Where one monk brings the player whose turn it is nearer to control, or makes it safer."""
    return _footholds(view.board, view.table, site.epidemic) if site.blockade else 0


def doomed(view: View) -> Spaces:
    return walls.next_spreads(view.board, view.table)


def is_last_round(view: View) -> bool:
    return walls.round_ends_game(view.board, view.table, countries_to_come(view.box, view.table))


def with_monks(board: Board, table: Tabletop, epidemic: Epidemic, new: Spaces) -> Blockade | None:
    """The epidemic's blockade if the player whose turn it is filled these empty spaces."""
    seat = table.turn.seat
    monks = with_item(table.monks, seat, table.monks[seat] | new)
    return enclosing(board, epidemic.area, table.infected & ~epidemic.area, monks)


@lru_cache(maxsize=64)
def _sites(board: Board, table: Tabletop) -> tuple[Site, ...]:
    return tuple(_site(board, table, epidemic) for epidemic in table.epidemics)


@lru_cache(maxsize=64)
def _footholds(board: Board, table: Tabletop, epidemic: Epidemic) -> Spaces:
    return union(walls.footholds(board, table, epidemic, table.turn.seat))


def _site(board: Board, table: Tabletop, epidemic: Epidemic) -> Site:
    walled = blockade(board, table, epidemic)
    gaps = walls.gaps(board, table, epidemic) or 0
    wall = walled.wall if walled else gaps | board.around(epidemic.area)
    due = epidemic in table.due and not table.ending
    outer = 0
    if due and wall & walls.next_spreads(board, table):
        outer = walls.lasting_gaps(board, table, epidemic) or 0
    closed = with_monks(board, table, epidemic, gaps)
    value = value_of(table, epidemic)
    return Site(epidemic, value, due, walled, gaps, 0 if outer == gaps else outer, closed)
