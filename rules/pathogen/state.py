"""Everything on the table."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar

from rules.box import Kept
from rules.pathogen.box import Components, house_box
from rules.pathogen.grid import NAMES, QUADRANT_OF, QUADRANTS, Square, Squares
from rules.pathogen.panel import CENTRE, Spot
from rules.values import Seat

T = TypeVar("T")

PLAGUES, DOCTORS = 0, 1
SIDES = ("plagues", "doctors")
SIGNS = (1, -1)
"""By seat, the sign of its stacks."""

CHARACTERS = ("plague", "demon", "doctor", "angel")
"""Each seat's Character for the white squares, and then its Character for the black."""

QUOTAS = (4, 5)
SETTLEMENT_HEIGHT = 6
MOST_HANDICAP = 8
MOST_TURNS = 200

Phase: TypeAlias = Literal["infect", "place", "start", "panel", "move", "spend", "end", "over"]
"""Named for the verb that is due. In `start`, the Doctors first put their token on the Panel."""

SETUP_PHASES = ("infect", "place", "start")

Ending: TypeAlias = Literal["line", "settlements", "stalemate", "turn-limit"]


@dataclass(frozen=True, slots=True)
class Trace:
    """What the latest turn has done so far."""

    seat: Seat
    degrees: int = 0
    route: str = ""
    path: tuple[Square, ...] = ()
    """The squares of the Character's own world, from where it started to where it stopped."""
    removed: tuple[Square, ...] = ()
    placed: tuple[Square, ...] = ()
    """A square for each token, as in `removed`."""


@dataclass(frozen=True)
class State:
    map: str
    """`W` or `B` for each square."""
    handicap: int
    phase: Phase
    seat: Seat
    """Whose turn it is, or who played last once the game is over."""
    turn: int = 1
    """Counts the turns of the setup too."""
    played: int = 0
    """The turns since the setup that are finished or were skipped."""
    stacks: tuple[int, ...] = (0,) * len(NAMES)
    """Each square's tokens: the Plagues' above zero and the Doctors' below."""
    settlements: tuple[Squares, Squares] = (0, 0)
    characters: tuple[Square | None, ...] = (None,) * len(CHARACTERS)
    panel: tuple[Spot | None, Spot | None] = (None, None)
    """Each seat's token. The Movement marker starts a turn on the opponent's."""
    trace: Trace | None = None
    ending: Ending | None = None
    rules: int = 1
    box: Kept[Components] = field(default_factory=house_box)

    def but(self, **changes: Any) -> "State":
        """Like `dataclasses.replace`, which is too slow for a search."""
        changed = object.__new__(State)
        changed.__dict__.update(self.__dict__, **changes)
        return changed

    @property
    def verb(self) -> str:
        """The one verb that can be played now."""
        return "panel" if self.phase == "start" else self.phase

    @property
    def lockdown(self) -> bool:
        return self.panel[DOCTORS] == CENTRE

    @property
    def winner(self) -> Seat | None:
        return self.seat if self.ending in ("line", "settlements") else None

    @property
    def own_squares(self) -> list[Square]:
        """Where the Characters of the side to play stand."""
        own = self.characters[2 * self.seat : 2 * self.seat + 2]
        return [square for square in own if square is not None]

    def height(self, seat: Seat, square: Square) -> int:
        """The seat's tokens on a square, or its opponent's as a number below zero."""
        return self.stacks[square] * SIGNS[seat]

    def held(self, seat: Seat) -> Squares:
        """The squares that count toward the seat's line."""
        sign, held = SIGNS[seat], self.settlements[seat]
        for square, stack in enumerate(self.stacks):
            if stack * sign > 0:
                held |= 1 << square
        return held

    def has_settled(self, seat: Seat, square: Square) -> bool:
        """Whether the seat has a Settlement in the square's Quadrant."""
        return bool(self.settlements[seat] & QUADRANTS[QUADRANT_OF[square]])

    def character_for(self, seat: Seat, square: Square) -> int:
        """Which of `CHARACTERS` is the seat's in the square's world."""
        return 2 * seat + (self.map[square] == "B")

    def character_on(self, square: Square) -> str:
        return CHARACTERS[self.characters.index(square)]


def with_side(pair: tuple[T, T], seat: Seat, item: T) -> tuple[T, T]:
    return (item, pair[DOCTORS]) if seat == PLAGUES else (pair[PLAGUES], item)


def characters_of(seat: Seat) -> tuple[str, ...]:
    return CHARACTERS[2 * seat : 2 * seat + 2]
