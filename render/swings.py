"""How the players stood from turn to turn, its biggest swings, and both in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from render.voice import Voice
from rules.values import Seat

MOST_SWINGS = 3
_MOST_LINES = 8


class Tally(NamedTuple):
    """The game's measure of each seat, after so many turns."""

    turns: int
    values: tuple[int, ...]
    out: tuple[Seat, ...] = ()


class Swing(NamedTuple):
    """One seat's change from the tally numbered `start` to the next."""

    start: int
    turn: int
    seat: Seat
    change: int


class Told(NamedTuple):
    swing: Swing
    cause: str
    voice: Voice
    """It names whoever had each seat at the time."""

    @property
    def line(self) -> str:
        return self.voice(
            "game-chart-swing",
            turn=self.swing.turn,
            seat=self.voice.name(self.swing.seat),
            change=figure(self.swing.change, signed=True),
            cause=self.cause,
        )


class Departure(NamedTuple):
    turn: int
    seat: Seat


@dataclass(frozen=True)
class Course:
    """All that a finished game's chart shows."""

    key: str
    tallies: Sequence[Tally]
    swings: Sequence[Told]
    winners: Sequence[Seat]
    departures: Sequence[Departure] = ()

    @property
    def turns(self) -> range:
        """A game that was played on starts after its first turn."""
        return range(self.tallies[0].turns + 1, self.tallies[-1].turns + 1)

    @property
    def seats(self) -> range:
        return range(len(self.tallies[0].values))


def biggest(tallies: Sequence[Tally]) -> list[Swing]:
    """At most one for a turn, in the order played.

    Of equal changes, the one that moved the players further apart is bigger, and then the later.
    """
    ranked = []
    for start, (before, after) in enumerate(pairwise(tallies)):
        changes = [new - old for old, new in zip(before.values, after.values, strict=True)]
        change = max(changes, key=lambda each: (abs(each), each))
        swing = Swing(start, before.turns + 1, changes.index(change), change)
        if change:
            ranked.append((abs(change), max(changes) - min(changes), swing))
    return sorted(swing for _, _, swing in sorted(ranked)[-MOST_SWINGS:])


def figure(number: int, *, signed: bool = False) -> str:
    return f"{number:{'+' if signed else ''}}".replace("-", "\N{MINUS SIGN}")


def tally_lines(course: Course, voice: Voice) -> list[str]:
    """The start, the end, and an even spread of the turns between."""
    last = len(course.tallies) - 1
    picked = sorted({last * line // (_MOST_LINES - 1) for line in range(_MOST_LINES)})
    return [_tally_line(course.tallies[number], voice) for number in picked]


def alt(course: Course, voice: Voice) -> str:
    measure = voice(f"{course.key}-measure")
    return voice.sentences(
        [
            voice("game-chart-alt", measure=measure, count=len(course.turns)),
            _tally_line(course.tallies[-1], voice),
            *(told.line for told in course.swings),
        ]
    )


def _tally_line(tally: Tally, voice: Voice) -> str:
    values = (
        voice("game-chart-value", seat=voice.name(seat), value=figure(value))
        for seat, value in enumerate(tally.values)
    )
    return voice("game-chart-tally", turn=tally.turns, values=voice.listed(values))
