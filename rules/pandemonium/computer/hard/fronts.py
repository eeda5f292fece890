"""How near each seat is to controlling an epidemic.

A minimum cut is too slow to find for every position. So each is found once, for the monks on the
real table, and a position only fills that wall in, or builds inside it.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rules.pandemonium.board import Board
from rules.pandemonium.grid import Spaces, each
from rules.pandemonium.isolation import enclosing
from rules.pandemonium.walls import smallest_cut
from rules.tuples import with_item
from rules.values import Seat

FAR = 9
"""Stands for the monks that a seat needs when it has no way in."""
_WORTH_A_FIGHT = 3
"""The most gaps that a wall may have, for ways round its rivals to be looked for."""
_LARGEST_SHIELD, _MOST_SHIELDS = 4, 3


class Outline(NamedTuple):
    """A line of spaces that would isolate an epidemic."""

    area: Spaces
    wall: Spaces
    enclosed: Spaces
    """The wall and all within it."""


class Front(NamedTuple):
    """Each tuple is by seat."""

    outline: Outline | None
    monks: tuple[Spaces, ...]
    """Those within the outline."""
    wall: Spaces
    claims: tuple[Spaces, ...]
    """The fewest spaces to fill for control, shared or not."""
    needs: tuple[int, ...]
    """How many those are."""
    coups: tuple[Spaces, ...]
    """The same for sole control."""
    coup_needs: tuple[int, ...]


class Fronts:
    def __init__(self, board: Board, standing: Spaces) -> None:
        self._board, self._standing = board, standing
        self._outlines: dict[tuple[Spaces, Spaces], Outline | None] = {}
        self._fronts: dict[tuple[Spaces, ...], Front] = {}

    def outline(self, area: Spaces, others: Spaces) -> Outline | None:
        """The wall that needs the fewest monks, if the area can be cut off at all."""
        if (area, others) not in self._outlines:
            self._outlines[area, others] = self._cheapest(area, others)
        return self._outlines[area, others]

    def front(self, outline: Outline | None, monks: tuple[Spaces, ...]) -> Front:
        if outline is None:
            nowhere, far = (0,) * len(monks), (FAR,) * len(monks)
            return Front(None, nowhere, 0, nowhere, far, nowhere, far)
        area, wall, enclosed = outline
        near = enclosed & ~area
        key = (area, wall, *[own & near for own in monks])
        if (found := self._fronts.get(key)) is None:
            found = self._fronts[key] = self._contested(outline, key[2:])
        return found

    def claimed(self, front: Front, seat: Seat) -> Front:
        """The front once the seat has taken control."""
        monks = with_item(front.monks, seat, front.monks[seat] | front.claims[seat])
        return self.front(front.outline, monks)

    def _cheapest(self, area: Spaces, others: Spaces) -> Outline | None:
        standing = self._standing & ~(area | others)
        gaps = smallest_cut(self._board, area, others, standing)
        walled = gaps is not None and enclosing(self._board, area, others, (standing | gaps,))
        if not walled:
            return None
        enclosed = self._board.flood(area, ~walled.wall) | walled.wall
        return Outline(area, walled.wall, enclosed)

    def _contested(self, outline: Outline, monks: tuple[Spaces, ...]) -> Front:
        standing = sum(monks)
        wall, region = self._innermost(outline, standing)
        options = [wall]
        if wall & standing and (wall & ~standing).bit_count() <= _WORTH_A_FIGHT:
            inner = self._inner_walls(outline, wall, region, standing)
            options += [option for option in inner if option & ~standing]
        claims, needs = [0] * len(monks), [FAR] * len(monks)
        coups, coup_needs = claims[:], needs[:]
        for option in options:
            gaps = option & ~standing
            need = gaps.bit_count()
            counts = [(own & option).bit_count() for own in monks]
            second, first = sorted(counts)[-2:]
            for seat, count in enumerate(counts):
                lead = count + need - (second if count == first else first)
                if lead >= 0 and need < needs[seat]:
                    claims[seat], needs[seat] = gaps, need
                if lead > 0 and need < coup_needs[seat]:
                    coups[seat], coup_needs[seat] = gaps, need
        by_seat = tuple(claims), tuple(needs), tuple(coups), tuple(coup_needs)
        return Front(outline, monks, wall, *by_seat)

    def _innermost(self, outline: Outline, monks: Spaces) -> tuple[Spaces, Spaces]:
        """The wall that counts once the outline is filled, and the region within it."""
        board, inside = self._board, outline.enclosed & ~outline.wall
        if not monks & inside:
            return outline.wall, inside
        region = board.flood(outline.area, inside & ~monks)
        touching = board.around(region)
        outside = board.flood(outline.wall & ~touching, inside & ~touching)
        return touching & (outline.wall | board.reach(outside)), region

    def _inner_walls(
        self, outline: Outline, wall: Spaces, region: Spaces, standing: Spaces
    ) -> Iterator[Spaces]:
        """A monk stops counting once others stand on every space between it and the epidemic."""
        board = self._board
        ring = board.around(outline.area)
        beyond = board.flood(outline.wall & ~ring, outline.enclosed & ~(ring | outline.area))
        yield ring & (outline.wall | board.reach(beyond))
        shields = {board.neighbours[monk] & region for monk in each(wall & standing)}
        usable = (shield for shield in sorted(shields) if not shield & outline.area)
        smallest = sorted(usable, key=int.bit_count)[:_MOST_SHIELDS]
        for shield in [*smallest, *(one | other for one, other in combinations(smallest, 2))]:
            if shield.bit_count() <= _LARGEST_SHIELD:
                yield board.around(board.flood(outline.area, region & ~shield)) & (wall | shield)
