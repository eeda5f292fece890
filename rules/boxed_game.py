"""What is the same in every game whose state holds its rules' version and its box."""

from abc import abstractmethod
from typing import Any, Protocol, TypeVar

from rules.box import Box
from rules.game import Game, GameOptions
from rules.values import View


class BoxedState(Protocol):
    @property
    def rules(self) -> int: ...

    @property
    def box(self) -> Box: ...


S = TypeVar("S", bound=BoxedState)
V = TypeVar("V", bound=View)


class BoxedGame(Game[S, V]):
    @abstractmethod
    def set_up_with(self, players: int, seed: str, options: Any, rules: int, box: Any) -> S: ...

    @abstractmethod
    def house_box(self, rules: int) -> Box: ...

    def set_up(self, players: int, seed: str, options: GameOptions) -> S:
        rules = self.rules_version
        return self.set_up_with(players, seed, options, rules, self.house_box(rules))

    def box_of(self, state: S) -> Box:
        return state.box

    def rules_of(self, state: S) -> int:
        return state.rules
