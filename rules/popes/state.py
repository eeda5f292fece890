"""A game of Of Popes & Plagues: the public board, and the secrets beside it."""

from dataclasses import dataclass, replace
from typing import Literal

from rules.box import Kept
from rules.popes.box import Components
from rules.popes.options import STARTING_POPULATION, Options
from rules.sealed import Answers
from rules.values import Seat


@dataclass(frozen=True, slots=True)
class Town:
    population: int = STARTING_POPULATION
    improvements: tuple[str, ...] = ()
    """Built ones and Knights, in the order gained."""
    pestilence: int = 0
    fell_among: int = 0
    """How many towns stood just before this one fell, which ranks the fallen."""

    @property
    def alive(self) -> bool:
        return self.population > 0

    def bonus(self, box: Components) -> int:
        """How much better its buildings make a turn's roll."""
        return sum(box.faces[name].roll for name in self.improvements)

    def penalty(self, box: Components) -> int:
        """How much worse its Pestilence makes a turn's roll."""
        return self.pestilence * box.cards.pestilence.roll

    def health(self, box: Components) -> int:
        """Added to Prosperity rolls, and taken off Plague rolls."""
        return self.bonus(box) - self.penalty(box)

    def strength(self, box: Components) -> int:
        """Added to the War die."""
        return sum(box.faces[name].war for name in self.improvements)


Decision = Literal[
    "roll",  # the turn's roll
    "act",  # play, discard or build
    "enemy",  # a War's target names the other side
    "destroy",  # pick which of `victim`'s Improvements is lost
    "pestilence",  # after doubles, move any Pestilence
    "one-pestilence",  # after a Mass Migration, move one
    "inquisition",  # the Inquisition must be placed
    "escape",  # the Inquisition may be moved
    "ship",  # aim the Death Ship
]
Window = Literal["indulgence", "advantage", "declare"]
Automatic = Literal["trial", "refill", "begin", "double-ones"]
WINDOWS = ("indulgence", "advantage", "declare")


@dataclass(frozen=True, slots=True)
class Task:
    kind: Decision | Window | Automatic
    seat: Seat
    victim: Seat | None = None


@dataclass(frozen=True, slots=True)
class Roll:
    """The last dice: two of one seat's, one for each side of a War, or a lone War die."""

    kind: Literal["prosperity", "plague", "inquisition", "war", "lone-war"]
    seats: tuple[Seat, ...]
    dice: tuple[int, ...]
    shifts: tuple[int, ...]
    """What Tactical Advantage has added, for each of `seats`."""

    @property
    def doubles(self) -> bool:
        return len(self.seats) == 1 and len(self.dice) == 2 and self.dice[0] == self.dice[1]

    @property
    def double_ones(self) -> bool:
        return self.doubles and self.dice[0] == 1

    def shifted(self, seat: Seat, shift: int) -> "Roll":
        """With so much more Tactical Advantage on this seat's dice."""
        sides = zip(self.seats, self.shifts, strict=True)
        shifts = tuple(old + shift if who == seat else old for who, old in sides)
        return replace(self, shifts=shifts)


@dataclass(frozen=True, slots=True)
class Played:
    card: str
    seat: Seat
    target: Seat | None = None
    discarded: bool = False


@dataclass(frozen=True, slots=True)
class Conflict:
    """A War or a Crusade that is not yet resolved."""

    card: str
    sides: tuple[Seat, ...]
    """The target, and then the enemy once there is one."""
    declared: tuple[str, ...] = ()
    """In a two-player War, the result that each Tactical Advantage called for."""


@dataclass(frozen=True, slots=True)
class Board:
    """All that lies face up."""

    rules: int
    box: Kept[Components]
    options: Options
    towns: tuple[Town, ...]
    supply: tuple[str, ...]
    agenda: tuple[Task, ...]
    """What is still to happen this turn. The first task is awaited; none means the game is over."""
    turn: int = 1
    active: Seat = 0
    discards: tuple[str, ...] = ()
    inquisition: Seat | None = None
    plague: bool = False
    first_plagued: Seat | None = None
    """The Death Ship's target, from whose seat Plague rounds are counted."""
    plague_rounds: int = 0
    ship_within: int | None = None
    """In the shorter game, the Death Ship is among this many top cards."""
    unmoved: tuple[int, ...] = ()
    """While Pestilence is being moved, how many of each town's have not moved yet."""
    roll: Roll | None = None
    conflict: Conflict | None = None
    played: Played | None = None

    @property
    def task(self) -> Task | None:
        return self.agenda[0] if self.agenda else None

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, town in enumerate(self.towns) if town.alive)


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    hands: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...]
    """The draw pile, top card first."""
    answers: Answers
    """The open window's sealed answers, in seat order."""
    seed: str
    counter: int

    @property
    def rules(self) -> int:
        return self.board.rules

    @property
    def box(self) -> Components:
        return self.board.box
