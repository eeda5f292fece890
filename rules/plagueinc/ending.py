"""The end of a turn, the end of the game, and final scores."""

from typing import NamedTuple

from rules.plagueinc import board, death, start, versions
from rules.plagueinc.draft import Draft
from rules.plagueinc.printed import CONTINENTS
from rules.plagueinc.slide import refund
from rules.plagueinc.state import Ending, Progress, World
from rules.values import Outcome, Seat, ranks_by

LUCKY_ESCAPE = 4
CONTINENT_KILLER = 6
ULTIMATE_WIPEOUT = 7
MOST_SUDDEN_ROUNDS = 20
"""A house value, so that every game ends."""


def await_events(draft: Draft) -> bool:
    """Anyone who holds an event pauses here, so the pause says nothing about which."""
    if draft.world.disease.events_ready:
        return True
    end_turn(draft)
    return False


def end_turn(draft: Draft) -> None:
    progress = draft.world.progress
    if progress.temporary:
        draft.discard_traits(progress.temporary)
        draft.note(progress._replace(temporary=None))
    world = draft.world
    if world.sudden_death:
        world = world._replace(
            sudden_turns=world.sudden_turns + 1,
            idle_turns=0 if progress.busy else world.idle_turns + 1,
        )
        draft.world = world._replace(ending=_ending(world))
    if not draft.world.ending:
        start.next_turn(draft)


def _ending(world: World) -> Ending | None:
    players = len(world.diseases)
    if not all(board.on_board(world, seat) for seat in world.seats):
        return "died-out"
    if world.edition == "retail" and not (world.progress.busy or world.progress.could_place):
        return "stuck"
    if world.idle_turns >= players and _is_deadlocked(world):
        return "stalled"
    return "time" if world.sudden_turns >= MOST_SUDDEN_ROUNDS * players else None


def _is_deadlocked(world: World) -> bool:
    if not versions.stall_needs_deadlock(world.rules):
        return True
    # An Alert is gone within a round, so it holds nobody up for good.
    turns = (world._replace(active=seat, progress=Progress(), marks=()) for seat in world.seats)
    return not any(board.infectable(turn, turn.active) or death.doomed(turn) for turn in turns)


class Score(NamedTuple):
    dna: int
    refund: int
    lucky_escape: int
    continents: tuple[str, ...]
    """Those for which the player is a Continent Killer."""
    wipeout: int

    @property
    def continent_killer(self) -> int:
        return CONTINENT_KILLER * len(self.continents)

    @property
    def total(self) -> int:
        return self.dna + self.refund + self.lucky_escape + self.continent_killer + self.wipeout


def scores(world: World) -> list[Score]:
    """What each seat would score if the game ended now."""
    kills = [
        [world.box.countries[country] for country in disease.kills] for disease in world.diseases
    ]
    survivors = _leaders([board.on_board(world, seat) for seat in world.seats])
    wipers = _leaders([max((card.cities for card in cards), default=0) for cards in kills])
    killers = {
        continent: _leaders([sum(card.continent == continent for card in cards) for cards in kills])
        for continent in CONTINENTS
    }
    return [
        Score(
            disease.dna,
            refund(world.box, disease),
            LUCKY_ESCAPE * (seat in survivors),
            tuple(continent for continent in CONTINENTS if seat in killers[continent]),
            ULTIMATE_WIPEOUT * (seat in wipers),
        )
        for seat, disease in enumerate(world.diseases)
    ]


def margin(world: World, seat: Seat) -> int:
    """The seat's lead over its best rival if the game ended now."""
    totals = [score.total for score in scores(world)]
    return totals.pop(seat) - max(totals)


def outcome(world: World) -> Outcome | None:
    if not world.ending:
        return None
    totals = [score.total for score in scores(world)]
    ranks = ranks_by(totals)
    winners = tuple(seat for seat in world.seats if ranks[seat] == 1)
    return Outcome(winners, ranks, tuple(totals), world.ending)


def _leaders(counts: list[int]) -> list[Seat]:
    """All who tie for the most share a bonus, but nobody earns one with nothing."""
    return [seat for seat, count in enumerate(counts) if 0 < count == max(counts)]
