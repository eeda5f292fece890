"""Where the tokens of an Infection phase do most good, and whether an Outbreak does more."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.plagueinc import board, infection
from rules.plagueinc.computer.evaluation import Judge
from rules.plagueinc.computer.holdings import Site
from rules.plagueinc.computer.reach import OVERLAND, travel
from rules.plagueinc.computer.survey import Survey
from rules.plagueinc.slide import powers
from rules.plagueinc.state import Land, World
from rules.tuples import with_item
from rules.values import Action, Seat

_ORIGINS = 2
"""An Outbreak is tried from this many countries: those that would miss a token least."""


class Block(NamedTuple):
    """Some tokens for one country, which is named by its place on the board."""

    gain: float
    """For each token."""
    place: int
    tokens: int


def blocks(judge: Judge, world: World) -> list[Block]:
    """Each way to put some of the tokens that are left into one country."""
    return _Spread(judge, world).blocks()


def spread(judge: Judge, world: World, first: Block | None = None) -> World:
    """The world after the phase, with the best block placed each time."""
    placing = _Spread(judge, world)
    if first:
        placing.place(first)
    while choices := placing.blocks():
        placing.place(max(choices))
    return world._replace(board=tuple(placing.lands), phase="death")


def outbreaks(judge: Judge, world: World) -> Iterator[tuple[Action, World]]:
    if not infection.may_outbreak(world):
        return
    seat, placing = world.active, _Spread(judge, world)
    homes = [place for place, land in enumerate(world.board) if land.tokens[seat]]
    homes.sort(key=lambda place: placing.worth(place, 0) - placing.worth(place, -1))
    for origin in homes[:_ORIGINS]:
        left = with_item(world.board, origin, grown(world.board[origin], seat, -1))
        for place, land in enumerate(world.board):
            # Staying put only serves to hasten or put off the end.
            if land.room and (place != origin or world.sudden_death):
                lands = with_item(left, place, grown(left[place], seat, 1))
                action = Action("outbreak", (left[origin].country, land.country))
                yield action, world._replace(board=lands, phase="death")


def grown(land: Land, seat: Seat, count: int) -> Land:
    """`orders.shifted` for one seat, which is too slow for this search's inner loop."""
    tokens = with_item(land.tokens, seat, land.tokens[seat] + count)
    return Land(land.country, tokens, land.room - count)


class _Spread:
    """Tokens being placed. Each country is judged alone, which is quick and nearly right."""

    def __init__(self, judge: Judge, world: World) -> None:
        self._judge, self._seat = judge, world.active
        self._survey = Survey(world, judge.rounds)
        self.lands = list(world.board)
        self._left = min(world.progress.to_place, board.supply(world, world.active))
        self._ways, barred = travel(powers(world, world.active))
        self._signs = [self._survey.signs[land.country] for land in world.board]
        self._allowed = [
            place
            for place, land in enumerate(world.board)
            if land.room
            and not self._signs[place] & barred
            and not (world.marks and board.alert_on(world, land.country))
        ]
        self._links = 0
        for land, signs in zip(world.board, self._signs, strict=True):
            if land.tokens[self._seat]:
                self._links |= signs & self._ways
        self._blocks: dict[int, list[Block]] = {}

    def blocks(self) -> list[Block]:
        found: list[Block] = []
        for place in self._allowed if self._left else ():
            if self._signs[place] & self._links:
                if place not in self._blocks:
                    self._blocks[place] = self._blocks_for(place)
                found += self._blocks[place][: self._left]
        return found

    def place(self, block: Block) -> None:
        self.lands[block.place] = grown(self.lands[block.place], self._seat, block.tokens)
        self._left -= block.tokens
        self._links |= self._signs[block.place] & self._ways
        self._blocks.pop(block.place, None)

    def worth(self, place: int, more: int) -> float:
        """The country's worth with more tokens in it, less its worth to the average rival."""
        land, site = grown(self.lands[place], self._seat, more), self._survey.sites[place]
        site = Site(land, site.entrants, self._survey.doom(land), site.struck)
        worths = self._judge.worths(self._survey.setting, site)
        own = worths[self._seat]
        # A kill deals an event to everybody there, which gains more the fewer they are.
        cards = site.doom * (1 - sum(map(bool, land.tokens)) / len(worths)) * 2
        return own - (sum(worths) - own) / (len(worths) - 1) + cards * self._judge.weights["events"]

    def _blocks_for(self, place: int) -> list[Block]:
        before = self.worth(place, 0)
        if self._signs[place] & OVERLAND & ~self._links:
            # The first token on a continent also opens the others there.
            weights = self._judge.weights
            before -= weights["lasting-continents"] + weights["overland"] / OVERLAND.bit_count()
        counts = range(1, min(self.lands[place].room, self._left) + 1)
        return [
            Block((self.worth(place, count) - before) / count, place, count) for count in counts
        ]
