"""A game's state: the `World`, which everybody sees, and the secrets beside it.

These tuples are saved by position, so a new field goes last and has a default.
"""

from typing import Literal, NamedTuple, TypeAlias

from rules.box import Kept
from rules.plagueinc.box import Components
from rules.plagueinc.options import Edition, Length
from rules.plagueinc.printed import Strain
from rules.sealed import Answers
from rules.values import Action, Seat

Ending: TypeAlias = Literal["died-out", "stuck", "stalled", "time"]
Phase: TypeAlias = Literal[
    "setup",
    "strain",
    "restart",
    "reinfect",
    "start",
    "country",
    "drawn",
    "evolution",
    "mutation",
    "infection",
    "death",
    "success",
    "failure",
    "end",
]
Words: TypeAlias = tuple[str, ...]


class Land(NamedTuple):
    """A country on the board, with each seat's tokens in it."""

    country: str
    tokens: tuple[int, ...]
    room: int
    """Its empty cities."""

    @classmethod
    def holding(cls, box: Components, country: str, tokens: tuple[int, ...]) -> "Land":
        return cls(country, tokens, box.countries[country].cities - sum(tokens))


class Disease(NamedTuple):
    dna: int
    strain: Strain = "bacteria"
    slots: tuple[str | None, ...] = (None,) * 5
    kills: tuple[str, ...] = ()
    traits_held: int = 0
    events_held: int = 0
    events_ready: int = 0
    """Those of the held events that may be used in this turn."""
    shown: tuple[str, ...] = ()
    """The traits that everybody saw go into the hand."""


class Hand(NamedTuple):
    traits: tuple[str, ...] = ()
    events: tuple[str, ...] = ()
    """In the order drawn, so those that are not ready come last."""
    home: str | None = None
    """The starting country, which is secret until everybody has had their redraw."""


class Mark(NamedTuple):
    """An Alert or a Nuclear Strike, which lasts until its seat's next turn."""

    card: str
    seat: Seat
    target: str


class Played(NamedTuple):
    """An event that has been announced."""

    seat: Seat
    card: str
    country: str | None = None
    """The country that a reaction is about."""


class Window(NamedTuple):
    """A chance to react. Each moment suits just one card."""

    card: str
    seats: tuple[Seat, ...]
    countries: tuple[str, ...] = ()
    played: Played | None = None

    def country_of(self, answer: Action) -> str:
        """What an answer other than Neutralise is about. Only a CDC Alert names it."""
        return answer.words[1] if len(answer.words) > 1 else self.countries[0]


class Resolving(NamedTuple):
    """An event whose player is choosing its targets."""

    card: str
    picks: tuple[Words, ...] = ()


class Progress(NamedTuple):
    """What has happened so far in this turn."""

    drawn: str | None = None
    """A country or a mutation that is face up and not yet placed."""
    temporary: str | None = None
    cashed: bool = False
    to_place: int = 0
    placed: tuple[str, ...] = ()
    """Where each token of this Infection phase went, or of the last event that placed any."""
    confirmed: bool = False
    rolled: tuple[str, ...] = ()
    failed: str | None = None
    """The country whose failed roll a Lethal Relapse could still repeat."""
    relapse: str | None = None
    """The country that must be rolled for again."""
    boosted: bool = False
    killed: bool = False
    could_place: bool = False
    busy: bool = False
    """A token was placed or the die was rolled."""


class Setup(NamedTuple):
    """What everybody chooses at the same time, before the first turn."""

    virus: bool
    redraw: bool
    any_start: bool
    undecided: tuple[Seat, ...]


class World(NamedTuple):
    rules: int
    box: Kept[Components]
    edition: Edition
    with_events: bool
    diseases: tuple[Disease, ...]
    board: tuple[Land, ...]
    face_up: tuple[str, ...]
    deck: int
    """How many country cards are face down."""
    phase: Phase = "start"
    number: int = 1
    round: int = 1
    active: Seat = 0
    progress: Progress = Progress()
    resolving: Resolving | None = None
    window: Window | None = None
    marks: tuple[Mark, ...] = ()
    country_discards: tuple[str, ...] = ()
    trait_discards: tuple[str, ...] = ()
    event_discards: tuple[str, ...] = ()
    sudden_turns: int = 0
    idle_turns: int = 0
    ending: Ending | None = None
    past_boards: tuple[tuple[Land, ...], ...] = ()
    """The board as the last turn and this one began, from which the latest moves show."""
    length: Length = "normal"
    setup: Setup | None = None
    interrupted: Window | None = None
    """The window that a reaction closed. It opens again for other copies of the card."""

    @property
    def disease(self) -> Disease:
        return self.diseases[self.active]

    @property
    def seats(self) -> range:
        return range(len(self.diseases))

    @property
    def sudden_death(self) -> bool:
        return not (self.deck or self.face_up or self.phase == "drawn")

    def land(self, country: str) -> Land:
        for land in self.board:
            if land.country == country:
                return land
        raise KeyError(country)

    def empty_land(self, country: str) -> Land:
        return Land.holding(self.box, country, (0,) * len(self.diseases))

    def seats_from(self, first: Seat) -> list[Seat]:
        return [*self.seats[first:], *self.seats[:first]]


class State(NamedTuple):
    world: World
    hands: tuple[Hand, ...]
    country_deck: tuple[str, ...]
    trait_deck: tuple[str, ...]
    event_deck: tuple[str, ...]
    answers: Answers
    """The sealed answers to the open window, or the choices of the setup."""
    seed: str
    counter: int

    @property
    def rules(self) -> int:
        return self.world.rules

    @property
    def box(self) -> Components:
        return self.world.box
