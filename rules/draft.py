"""The working copy: a state opened for the changes that one action makes."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Generic, TypeVar

from rules.chance import Chance
from rules.sealed import Answers
from rules.values import Action, Event, Fact, Seat, Step

S = TypeVar("S")


class BaseDraft(ABC, Generic[S]):
    """Gathers the events, and notes whether a secret came out. A game adds its own pieces."""

    def __init__(self, seed: str, counter: int, answers: Answers = ()) -> None:
        self.chance = Chance(seed, counter)
        self.answers = answers
        self.events: list[Event] = []
        self.revealed = False

    @abstractmethod
    def state(self) -> S:
        """The state as it now stands."""

    def step(self) -> Step[S]:
        return Step(self.state(), tuple(self.events), self.revealed)

    def tell(self, kind: str, /, **facts: Fact) -> None:
        self.events.append(Event(kind, tuple(facts.items())))

    def tell_only(self, audience: tuple[Seat, ...], kind: str, /, **facts: Fact) -> None:
        self.events.append(Event(kind, tuple(facts.items()), audience))

    def die(self) -> int:
        self.revealed = True
        return self.chance.die()

    def seal(self, asked: Collection[Seat], seat: Seat, action: Action) -> Answers | None:
        """Keep an answer unseen. The last one opens them all, and returns them in seat order."""
        self.answers = tuple(sorted((*self.answers, (seat, action))))
        if len(self.answers) < len(asked):
            return None
        opened, self.answers = self.answers, ()
        return opened
