"""A finished game's measure after each turn, as a spectator saw it, and its biggest swings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from bot.pools import drawing
from bot.tables.states import load_state
from db.history import HistoryStore
from db.rows import LogRow, Moment, Table
from render import PRESENTERS, swings
from render.swings import Swing, Tally
from rules import GAMES

_AT_ONCE = 40
"""Moments are parsed in batches, so that other people's pictures can come between."""


class Sample(NamedTuple):
    """A tally, and the moment at which it was taken."""

    moment: Moment
    tally: Tally


class Evidence(NamedTuple):
    """What is needed to say what happened in a swing."""

    swing: Swing
    before: Moment
    after: Moment
    log: Sequence[LogRow]


@dataclass(frozen=True)
class Tallied:
    table: Table
    tallies: Sequence[Tally]
    turns_under_way: Mapping[int, int]
    """At each tally, by the length of the log."""
    swings: Sequence[Evidence]

    def turn_at(self, log_length: int) -> int:
        """The turn that was under way when the log had so many rows."""
        begun = (turn for rows, turn in self.turns_under_way.items() if rows <= log_length)
        return max(begun, default=self.tallies[0].turns + 1)


async def read(history: HistoryStore, table: Table) -> Tallied | None:
    """`None` if the game has no measure, or ended before anybody had played."""
    moments = await history.moments(table.id, range(1, table.shown_moment + 1))
    samples = await _samples(table, moments)
    if len(samples) < 2:
        return None
    tallies = [sample.tally for sample in samples]
    evidence = []
    for swing in swings.biggest(tallies):
        before, after = samples[swing.start].moment, samples[swing.start + 1].moment
        log = await history.log(table.id, before.log_length, after.log_length)
        evidence.append(Evidence(swing, before, after, log))
    # A moment's own count of turns includes those of the setup.
    setup = samples[0].moment.turn - (tallies[0].turns + 1)
    under_way = {moment.log_length: moment.turn - setup for moment, _ in samples}
    return Tallied(table, tallies, under_way, evidence)


async def _samples(table: Table, moments: Sequence[Moment]) -> list[Sample]:
    """The first moment of each turn, and the end. A turn has more if it waited for others."""
    tallies: list[Tally | None] = []
    for start in range(0, len(moments), _AT_ONCE):
        tallies += await drawing.make_replay(_measured, table, moments[start : start + _AT_ONCE])
    samples: list[Sample] = []
    for moment, tally in zip(moments, tallies, strict=True):
        if tally is None:
            continue
        if not samples or tally.turns > samples[-1].tally.turns:
            samples.append(Sample(moment, tally))
        elif moment is moments[-1] and moment.log_length > samples[-1].moment.log_length:
            samples.append(Sample(moment, tally._replace(turns=tally.turns + 1)))
    return samples


def _measured(table: Table, moments: Sequence[Moment]) -> list[Tally | None]:
    game, tallies = GAMES[table.game], []
    for moment in moments:
        state = load_state(table, moment.state)
        values = PRESENTERS[table.game].measure(game.view(state, None))
        played, out = game.shown_turn(state) - 1, game.eliminated(state)
        tallies.append(None if values is None else Tally(played, tuple(values), out))
    return tallies
