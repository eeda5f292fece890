"""A game of Of Popes & Plagues: the public board, and the secrets beside it."""

from dataclasses import dataclass
from typing import Literal

from rules.game import GameOptions
from rules.popes.cards import IMPROVEMENTS, KNIGHTS
from rules.values import Action, Outcome, Seat, ranks_by

STARTING_POPULATION = 50
DEALT = 5
FULL_HAND = 6
DOUBLE_ONES_LOSS = 20
INQUISITION_ESCAPE = 8
NEAR_THE_TOP = 10
CROWDED = 100
LAST_PLAGUE_ROUND = 100


class PopesOptions(GameOptions):
    """The rulebook's five optional rules."""

    short: bool = False
    scarce_improvements: bool = False
    prosperity_building: bool = False
    plague_at_100: bool = False
    templar_trial: bool = False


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

    @property
    def health(self) -> int:
        """Added to Prosperity rolls, and taken off Plague rolls."""
        return sum(name in IMPROVEMENTS for name in self.improvements) - self.pestilence

    @property
    def strength(self) -> int:
        """Added to the War die."""
        return sum(name == "walls" or name in KNIGHTS for name in self.improvements)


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
Automatic = Literal["trial", "refill", "begin"]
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

    options: PopesOptions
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

    @property
    def outcome(self) -> Outcome | None:
        if self.agenda:
            return None
        ranks = ranks_by([(town.population, -town.fell_among) for town in self.towns])
        return Outcome(
            winners=tuple(seat for seat, rank in enumerate(ranks) if rank == 1),
            ranks=ranks,
            scores=tuple(town.population for town in self.towns),
            reason={0: "died-together", 1: "last-standing"}.get(len(self.living), "round-limit"),
        )


@dataclass(frozen=True, slots=True)
class State:
    board: Board
    hands: tuple[tuple[str, ...], ...]
    pile: tuple[str, ...]
    """The draw pile, top card first."""
    answers: tuple[tuple[Seat, Action], ...]
    """The open window's sealed answers, in seat order."""
    seed: str
    counter: int
