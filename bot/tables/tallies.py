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


class Mark(NamedTuple):
    """A tally, and the moment at which it was taken. Its `turns` are not yet counted from 0."""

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
        return max(begun, default=1)


async def read(history: HistoryStore, table: Table) -> Tallied | None:
    """`None` if the game has no measure, or ended before anybody had played."""
    moments = await history.moments(table.id, range(1, table.shown_moment + 1))
    marks = await _marks(table, moments)
    if len(marks) < 2:
        return None
    first = marks[0].tally.turns
    tallies = [mark.tally._replace(turns=mark.tally.turns - first) for mark in marks]
    evidence = []
    for swing in swings.biggest(tallies):
        before, after = marks[swing.start].moment, marks[swing.start + 1].moment
        log = await history.log(table.id, before.log_length, after.log_length)
        evidence.append(Evidence(swing, before, after, log))
    under_way = {moment.log_length: moment.turn - first + 1 for moment, _ in marks}
    return Tallied(table, tallies, under_way, evidence)


async def _marks(table: Table, moments: Sequence[Moment]) -> list[Mark]:
    """The first moment of each turn, and the end. A turn has more if it waited for others."""
    tallies: list[Tally | None] = []
    for start in range(0, len(moments), _AT_ONCE):
        tallies += await drawing.make_replay(_measured, table, moments[start : start + _AT_ONCE])
    marks: list[Mark] = []
    for moment, tally in zip(moments, tallies, strict=True):
        if tally is None:
            continue
        if not marks or tally.turns > marks[-1].tally.turns:
            marks.append(Mark(moment, tally))
        elif moment is moments[-1] and moment.log_length > marks[-1].moment.log_length:
            marks.append(Mark(moment, tally._replace(turns=tally.turns + 1)))
    return marks


def _measured(table: Table, moments: Sequence[Moment]) -> list[Tally | None]:
    game, tallies = GAMES[table.game], []
    for moment in moments:
        state = load_state(table, moment.state)
        values = PRESENTERS[table.game].measure(game.view(state, None))
        turn, out = game.turn(state).number, game.eliminated(state)
        tallies.append(None if values is None else Tally(turn, tuple(values), out))
    return tallies
