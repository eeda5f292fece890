"""Which epidemics are cut off, which monks count, and who controls them."""

from functools import lru_cache
from typing import NamedTuple

from rules.pandemonium.board import Board
from rules.pandemonium.grid import Spaces
from rules.pandemonium.state import Epidemic, Tabletop
from rules.values import Seat


class Blockade(NamedTuple):
    region: Spaces
    """The epidemic and all that it can reach."""
    wall: Spaces
    """The monks that count."""
    counts: tuple[int, ...]
    """By seat."""

    @property
    def controllers(self) -> tuple[Seat, ...]:
        """Everyone tied for the most monks in the wall."""
        most = max(self.counts)
        return tuple(seat for seat, count in enumerate(self.counts) if count == most)


def blockade(board: Board, table: Tabletop, epidemic: Epidemic) -> Blockade | None:
    """The innermost wall around the epidemic, or `None` if it is not isolated."""
    return enclosing(board, epidemic.area, table.infected & ~epidemic.area, table.monks)


def controllers(board: Board, table: Tabletop, epidemic: Epidemic) -> tuple[Seat, ...]:
    found = blockade(board, table, epidemic)
    return found.controllers if found else ()


def control(board: Board, table: Tabletop) -> tuple[tuple[str, tuple[Seat, ...]], ...]:
    """Each isolated epidemic's name, with its controllers."""
    if not table.all_monks:
        return ()
    found, infected, reached = [], table.infected, 0
    for epidemic in table.epidemics:
        # One flood usually shows that most of the epidemics are open to each other.
        if not epidemic.area & reached:
            region = board.flood(epidemic.area, ~table.all_monks)
            reached |= region
            is_alone = region & infected == epidemic.area
            if is_alone and (seats := controllers(board, table, epidemic)):
                found.append((epidemic.name, seats))
    return tuple(found)


@lru_cache(maxsize=1024)
def enclosing(
    board: Board, area: Spaces, others: Spaces, monks: tuple[Spaces, ...]
) -> Blockade | None:
    """The blockade that cuts an area off from the other epidemics. Everyone's monks block."""
    all_monks = sum(monks)
    region = board.flood(area, ~all_monks, until=others)
    if region & others or not others:
        return None
    touching = board.reach(region) & all_monks
    # A monk counts only if it also faces another epidemic, which leaves out strays on the inside.
    wall = touching & board.reach(board.flood(others, ~touching))
    return Blockade(region, wall, tuple([(own & wall).bit_count() for own in monks]))
