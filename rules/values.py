"""The immutable values that every game speaks in."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

Seat: TypeAlias = int
"""A place at the table, from 0, in turn order."""

Fact: TypeAlias = "str | int | bool | tuple[Fact, ...] | None"

Orders: TypeAlias = Mapping[str, str]
"""The condition under which each reaction card is played for its holder."""

S = TypeVar("S")


class View(Protocol):
    """What one seat, or a spectator, may know."""

    @property
    def seat(self) -> Seat | None: ...


class Action(NamedTuple):
    """A verb and its words, all in lower case. `str(action)` is its notation."""

    verb: str
    words: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.verb, *self.words))

    @classmethod
    def of(cls, notation: str) -> "Action":
        verb, *words = notation.split()
        return cls(verb, tuple(words))


PASS = Action("pass")


class Event(NamedTuple):
    """Something that happened, as data. Events are stored, so kinds and facts keep their names."""

    kind: str
    facts: tuple[tuple[str, Fact], ...] = ()
    audience: tuple[Seat, ...] | None = None
    """The seats that may know of it, or `None` for everybody."""

    def fact(self, name: str, default: Fact = None) -> Any:
        return dict(self.facts).get(name, default)

    def visible_to(self, seat: Seat | None) -> bool:
        return self.audience is None or seat in self.audience


class Advice(NamedTuple):
    action: Action
    reason: Event | None = None
    """What weighed most for it, as a kind and its facts."""


def public(kind: str, /, **facts: Fact) -> Event:
    return Event(kind, tuple(facts.items()))


def private(audience: tuple[Seat, ...], kind: str, /, **facts: Fact) -> Event:
    return Event(kind, tuple(facts.items()), audience)


def dump_events(events: Iterable[Event]) -> str:
    return json.dumps([(e.kind, dict(e.facts), e.audience) for e in events], separators=(",", ":"))


def load_events(text: str) -> tuple[Event, ...]:
    return tuple(
        Event(kind, _frozen([*map(list, facts.items())]), _frozen(audience))
        for kind, facts, audience in json.loads(text)
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    state: S
    events: tuple[Event, ...] = ()
    revealed: bool = False
    """The step showed something hidden, such as a roll or a card, so it cannot be taken back."""


class Turn(NamedTuple):
    number: int
    """Rises whenever the turn passes, also in a game's setup and when a seat goes again."""
    seat: Seat


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    """Nobody, if the game is drawn or everyone loses."""
    ranks: tuple[int, ...]
    """By seat: 1 is best, and tied seats share a rank."""
    scores: tuple[int, ...]
    reason: str


def ranks_by(merits: list[Any]) -> tuple[int, ...]:
    """Each seat's rank, where a greater merit is better: 1, 1, 3 for a tie at the top."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)
