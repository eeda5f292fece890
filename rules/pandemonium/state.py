"""The table, which everybody sees, and the state built on it."""

from dataclasses import dataclass
from itertools import compress
from typing import Literal, NamedTuple, TypeAlias

from rules.box import Kept
from rules.pandemonium.box import Components
from rules.pandemonium.cards import COLOURS, Cards, Piles
from rules.pandemonium.chips import ChipCounts
from rules.pandemonium.clues import History
from rules.pandemonium.grid import Spaces, union
from rules.pandemonium.options import Length
from rules.values import Seat

Stage: TypeAlias = Literal["cards", "first-chip", "more-chips", "soldier", "acted"]
"""How far a turn has come. It can be ended in the last three."""

Destination: TypeAlias = Literal["map", "countries", "characters"]
"""Where a monk chip can be spent."""

Ending: TypeAlias = Literal["one-epidemic", "empty-bag"]


class Epidemic(NamedTuple):
    """An epidemic on the map, and its place in the country list."""

    countries: tuple[str, ...]
    """Its country cards. The top one gives it its name."""
    area: Spaces
    """Its chips and its foci, former ones too."""
    delay: int = 0
    """The monk chips on its card."""

    @property
    def name(self) -> str:
        return self.countries[0]


class Character(NamedTuple):
    """A place in the character list."""

    card: str
    delay: int = 0


class Tally(NamedTuple):
    """What a player has won and lost."""

    countries: tuple[str, ...] = ()
    chips: ChipCounts = (0, 0, 0, 0)
    dead: int = 0


class Progress(NamedTuple):
    """The turn under way."""

    number: int
    seat: Seat
    stage: Stage = "cards"
    chips_left: int = 0
    changed: Spaces = 0
    destination: Destination | None = None
    """Where the remaining chips must go, once the first has decided it."""
    unasked: bool = False
    """Public facts forced the action, so the turn also ends by itself."""

    def may_spend_on(self, destination: Destination) -> bool:
        return self.destination in (None, destination)


class Tabletop(NamedTuple):
    """All that is public. Decks and the bag are drawn from at random, so they have no order."""

    length: Length
    round: int
    turn: Progress
    monks: tuple[Spaces, ...]
    """By seat."""
    chips: tuple[Spaces, ...]
    """By kind, in the order of `CHIPS`."""
    epidemics: tuple[Epidemic, ...]
    characters: tuple[Character, ...]
    bag: ChipCounts
    deck: Cards
    discards: Cards
    """Everyone's discarded characters."""
    unseen_countries: tuple[str, ...]
    """The country deck, together with the cards that a short game removes unseen."""
    tallies: tuple[Tally, ...]
    history: History
    announced: tuple[tuple[str, tuple[Seat, ...]], ...] = ()
    """Who controlled what when the last turn ended. It only serves to report changes."""
    last_changed: Spaces = 0
    """The spaces that the last turn changed, with the spreads that followed it."""
    ending: Ending | None = None
    lenient: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.monks))

    @property
    def first_player(self) -> Seat:
        return (self.round - 1) % len(self.monks)

    @property
    def all_monks(self) -> Spaces:
        return sum(self.monks)

    @property
    def infected(self) -> Spaces:
        return union([epidemic.area for epidemic in self.epidemics])

    @property
    def due(self) -> tuple[Epidemic, ...]:
        """The two that spread when the round ends."""
        return self.epidemics[:2]

    def epidemic_in(self, country: str) -> Epidemic | None:
        for epidemic in self.epidemics:
            if country in epidemic.countries:
                return epidemic
        return None

    def owner(self, space: Spaces) -> Seat | None:
        for seat, monks in enumerate(self.monks):
            if monks & space:
                return seat
        return None

    def chips_in(self, epidemic: Epidemic) -> ChipCounts:
        return tuple([(chips & epidemic.area).bit_count() for chips in self.chips])

    def colours_in(self, epidemic: Epidemic) -> Cards:
        """Black is no colour."""
        area, (_, yellow, blue, green) = epidemic.area, self.chips
        return tuple(compress(COLOURS, (yellow & area, blue & area, green & area)))


@dataclass(frozen=True, slots=True)
class State:
    table: Tabletop
    piles: tuple[Piles, ...]
    seed: str
    counter: int
    rules: int
    box: Kept[Components]
