"""What a search works with: who thinks, with what budget, and the lines that it finds."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from rules.plagueinc.computer.evaluation import Judge
from rules.plagueinc.state import Hand, State, World
from rules.plagueinc.view import View, imagine
from rules.values import Action, Seat


class Effort(NamedTuple):
    """The budget, as how many of each kind of choice are played on."""

    traits: int
    blocks: int
    targets: int
    samples: int
    """Of a blind country, a new hand or a Mutation."""


THOROUGH = Effort(traits=4, blocks=12, targets=10, samples=10)


class Line(NamedTuple):
    """An action, and the position to which the best play after it leads."""

    value: float
    action: Action
    world: World
    hand: Hand


class Choice(NamedTuple):
    line: Line
    otherwise: Line | None = None
    """The same turn without the action's effect. None if it was chosen by an average or a rule."""


@dataclass(frozen=True)
class Thinker:
    view: View
    seat: Seat
    seed: str
    judge: Judge
    effort: Effort

    @cached_property
    def imagined(self) -> State:
        return imagine(self.view, self.seed)

    def line(self, action: Action, world: World, hand: Hand | None = None) -> Line:
        hand = self.view.hand if hand is None else hand
        return Line(self.judge.value(world, self.seat, hand), action, world, hand)


def best_of(lines: Iterable[Line]) -> Line:
    """The first wins a tie."""
    return max(lines, key=lambda line: line.value)
