"""The contract that every game keeps. The rest of Pesthouse knows games only through it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from rules import notation
from rules.box import Box
from rules.chance import Chance
from rules.errors import (
    AmbiguousAction,
    BadOption,
    BadState,
    IllegalAction,
    RuleError,
    UnknownAction,
)
from rules.review import Review
from rules.stages import Stage
from rules.values import PASS, Action, Advice, Event, Orders, Outcome, Seat, Step, Turn, View

S = TypeVar("S")
V = TypeVar("V", bound=View)

LONGEST_NOTATION = 64
"""No action is longer, so that each fits in a button's id."""


class GameOptions(BaseModel):
    """A game's options. Each has a default, and is a bool, a `Literal`, a bounded int or a text."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class Game(ABC, Generic[S, V]):
    """A game's rules over its state `S` and its view `V`, which are immutable values."""

    key: ClassVar[str]
    players: ClassVar[range]
    verbs: ClassVar[tuple[str, ...]]
    closing_verbs: ClassVar[frozenset[str]] = frozenset({"end"})
    """A turn that is left with `end` and nothing but these to do is as good as over."""
    Options: ClassVar[type[GameOptions]] = GameOptions
    sides: ClassVar[tuple[str, ...]] = ()
    """Each seat's role, if they differ."""
    orders: ClassVar[Mapping[str, tuple[str, ...]]] = MappingProxyType({})
    """Each reaction card's conditions, default first. An answer has its card among its words."""

    stops: ClassVar[tuple[str, ...]] = ()
    """What a planned turn stops for, unless its player says otherwise. With none, nobody plans."""
    routine: ClassVar[Action | None] = None
    """The step that a plan takes untold: the turn's roll, or its end."""

    hard_searches: ClassVar[bool] = True
    """Whether `hard` may take more than a few milliseconds."""
    has_review: ClassVar[bool] = False
    """Whether `review` can prove that a turn was a mistake."""

    box_type: ClassVar[type[Box] | None] = None
    """The shape of its components, if a server may replace them."""

    state_type: type[S]
    state_format: ClassVar[int] = 1
    """Rises when the saved shape changes, with a step in `upgrade`."""
    rules_version: ClassVar[int] = 1
    """Rises when old records would replay differently. A game keeps the one it started with."""

    # Setting up

    def start(
        self,
        players: int,
        seed: str,
        options: Mapping[str, Any],
        *,
        rules: int | None = None,
        box: Box | None = None,
    ) -> S:
        """A new game, by default under the latest rules and with the box that goes with them."""
        if players not in self.players:
            rule = "players" if len(self.players) > 1 else "players-exactly"
            raise BadOption(rule, fewest=self.players[0], most=self.players[-1], got=players)
        rules = self.rules_version if rules is None else rules
        if not 1 <= rules <= self.rules_version:
            raise BadOption("rules-version", got=rules, latest=self.rules_version)
        configured = self.configure(options)
        if rules == self.rules_version and box is None:
            return self.set_up(players, seed, configured)
        return self.set_up_with(players, seed, configured, rules, box or self.house_box(rules))

    def start_with(
        self,
        players: int,
        seed: str,
        options: Mapping[str, Any],
        rules: int | None = None,
        box: Box | None = None,
    ) -> S:
        """`start`, for a caller that takes any game: an override may know only three arguments."""
        is_latest = rules in (None, self.rules_version)
        if is_latest and box in (None, self.house_box(self.rules_version)):
            return self.start(players, seed, options)
        return Game.start(self, players, seed, options, rules=rules, box=box)

    def configure(self, options: Mapping[str, Any]) -> GameOptions:
        """The options with their defaults filled in, or a `BadOption`."""
        return read_options(self.Options, options)

    @abstractmethod
    def set_up(self, players: int, seed: str, options: Any) -> S:
        """A new state, from checked arguments. `options` is an instance of `Options`."""

    def set_up_with(self, players: int, seed: str, options: Any, rules: int, box: Any) -> S:
        """The same, for a game that has a box or more than one version of its rules."""
        return self.set_up(players, seed, options)

    def house_box(self, rules: int) -> Box | None:
        """The components that we ship with that version of the rules."""
        return None

    def box_of(self, state: S) -> Box | None:
        return None

    def rules_of(self, state: S) -> int:
        return self.rules_version

    # Playing

    @abstractmethod
    def turn(self, state: S) -> Turn: ...

    def shown_turn(self, state: S) -> int:
        """The turn's number as players count it: from 1, and 0 during a setup."""
        return self.turn(state).number

    @abstractmethod
    def waiting(self, state: S) -> tuple[Seat, ...]:
        """The seats that owe a decision. Outside a window, this follows from public facts.

        Several seats outside a window choose at the same time, and their choices are sealed.
        """

    @abstractmethod
    def actions(self, state: S, seat: Seat) -> Sequence[Action]:
        """What the seat may do, always in the same order. A seat not awaited has nothing."""

    def apply(self, state: S, seat: Seat, action: Action) -> Step[S]:
        if not self.allows(state, seat, action):
            raise self._refuse(state, seat, action)
        return self.perform(state, seat, action)

    def allows(self, state: S, seat: Seat, action: Action) -> bool:
        return action in self.actions(state, seat)

    @abstractmethod
    def perform(self, state: S, seat: Seat, action: Action) -> Step[S]:
        """Carry out a legal action, and all that follows with no decision in it."""

    def forced(self, view: V) -> Action | None:
        """The action to take unasked, when even a spectator can see that there is no other.

        Never a turn's roll, nor the end of a turn in which its player chose anything. A whole turn
        may be forced, if every hand that public history allows leaves just the same one.
        """
        return None

    def eliminated(self, state: S) -> tuple[Seat, ...]:
        """The seats that are out of the game for good."""
        return ()

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    # Notation

    def parse(self, state: S, seat: Seat, text: str) -> Action:
        """The legal action that the text means, or a `RuleError` that says why there is none."""
        typed = self.tidy(notation.words_of(text))
        verbs = notation.matching(typed[:1], map(Action, self.verbs), self.is_whole)
        if not typed or not verbs:
            raise UnknownAction("verb", text=" ".join(typed[:1]), verbs=self.verbs)
        exact = Action(verbs[0].verb, tuple(typed[1:]))
        if len(verbs) == 1 and self.allows(state, seat, exact):
            return exact
        found = notation.matching(typed, self.actions(state, seat), self.is_whole)
        if not found:
            raise self._refuse(state, seat, exact)
        # Nobody is attacked, and no square is picked, by a word that the player did not type.
        guessed = notation.words_left_out(typed, found[0], self.is_whole)
        if len(found) > 1 or any(word[-1].isdigit() for word in guessed):
            raise AmbiguousAction("ambiguous", text=" ".join(typed), could=tuple(map(str, found)))
        return found[0]

    def means(self, text: str, action: Action) -> bool:
        """Whether the text is a way to type this action, legal or not."""
        typed = self.tidy(notation.words_of(text))
        return bool(typed and notation.matching(typed, [action], self.is_whole))

    def tidy(self, words: list[str]) -> list[str]:
        """Typed words in their standard form, where a game has synonyms or a free order."""
        return words

    def is_whole(self, word: str) -> bool:
        """Whether a typed word means only itself: `g1` is never short for `g10`."""
        return word[-1].isdigit()

    def refusal(self, state: S, seat: Seat, action: Action) -> RuleError:
        """The rule that an awaited seat's action breaks. Its words may be any typed ones."""
        return IllegalAction("not-now", text=str(action))

    def _refuse(self, state: S, seat: Seat, action: Action) -> RuleError:
        waiting = self.waiting(state)
        if not waiting:
            return IllegalAction("game-over")
        if seat not in waiting:
            return IllegalAction("not-awaited")
        return self.refusal(state, seat, action)

    # Secrets

    @abstractmethod
    def view(self, state: S, seat: Seat | None) -> V:
        """What the seat may know; `None` is a spectator. Never who else has answered a window."""

    @abstractmethod
    def imagine(self, view: V, seed: str) -> S:
        """A state that agrees with the view, with its secrets and future chance dealt anew."""

    def hand(self, view: V) -> tuple[str, ...] | None:
        """The viewer's own secret cards, or `None` in a game without hands."""
        return None

    # Reactions

    def window(self, state: S) -> tuple[Seat, ...]:
        """Everyone whom the current window asks, whether or not they have answered."""
        return ()

    def react(self, view: V, orders: Orders) -> Action | None:
        """The answer that the viewer's orders call for. Cards left out have their default."""
        return None

    def could_help(self, view: V, answers: Sequence[Action]) -> bool:
        """Whether one of the viewer's legal answers could help them, so that asking is worth it."""
        return any(answer != PASS for answer in answers)

    def delegated(self, view: V, orders: Orders) -> Action | None:
        """Outside a window, the decision that the awaited viewer has left to a standing order."""
        return None

    def orders_of(self, view: V) -> Mapping[str, tuple[str, ...]]:
        """`orders`, as they are under the rules and with the box of the viewer's game."""
        return self.orders

    def orders_in_force(self, view: V, given: Orders) -> dict[str, str]:
        return {
            card: given[card] if given.get(card) in conditions else conditions[0]
            for card, conditions in self.orders_of(view).items()
        }

    def order_for(self, card: str, orders: Orders) -> str:
        conditions = self.orders[card]
        return orders[card] if orders.get(card) in conditions else conditions[0]

    # Plans

    def next_turn(self, state: S, seat: Seat) -> Step[S] | None:
        """An imagined state, moved on to the first real choice of the seat's next turn.

        Nothing is rolled, drawn or played on the way. The events are those sure to come first.
        """
        return None

    def meaning(self, view: V, action: Action) -> Action:
        """A legal action as a plan holds it, in words that keep their sense while others play."""
        return action

    def meant(self, view: V, meaning: Action) -> Action:
        """The action that has this meaning now, legal or not, or a `RuleError` if none has."""
        return meaning

    def stop_for(self, view: V, event: Event) -> str | None:
        """Which of `stops` the event is, for the viewer."""
        return None

    # Computer players

    def suggest(self, view: V, actions: Sequence[Action], chance: Chance) -> Action:
        """A sensible one of the viewer's legal actions, by rule of thumb and without search."""
        return chance.pick(actions)

    def think(self, view: V, actions: Sequence[Action], level: str, seed: str) -> Action:
        """A computer's choice among two or more actions. Its budget is in work, never in time."""
        return self.suggest(view, actions, Chance(seed))

    def answer(self, view: V, actions: Sequence[Action], level: str, seed: str) -> Action:
        """A computer's answer in a window. It is part of the move, so it must take no time."""
        return self.suggest(view, actions, Chance(seed))

    def advise(self, view: V, actions: Sequence[Action], seed: str) -> Advice:
        """A hint among two or more actions. By default it is `normal`'s, with no reason."""
        return Advice(self.think(view, actions, "normal", seed))

    # Teaching

    def lesson(self) -> Sequence[Stage]:
        """What `/learn` plays. It is asked for often, so a game keeps it at hand."""
        return ()

    def review(self, state: S, actions: Sequence[Action]) -> Review:
        """The mistakes that a search can prove, in the actions that were played from the state.

        Its budget is in work, and worth a few seconds at most.
        """
        return Review()

    # Saving

    def dump(self, state: S) -> str:
        head = f'"game":"{self.key}","format":{self.state_format}'
        if box := self.box_of(state):
            head += f',"box":{box.text}'
        return f'{{{head},"state":{self._adapter.dump_json(state).decode()}}}'

    def dump_without_box(self, state: S) -> str:
        """The text only names the box, so `load` must be given any but our own."""
        text, box = self.dump(state), self.box_of(state)
        return text.replace(box.text, json.dumps(box.digest), 1) if box else text

    def load(self, text: str, *, box: Box | None = None) -> S:
        try:
            saved = _Saved.model_validate_json(text)
            if saved.game != self.key or not 1 <= saved.format <= self.state_format:
                raise ValueError(f"it is {saved.game} in format {saved.format}")
            body = saved.state
            for old_format in range(saved.format, self.state_format):
                body = self.upgrade(body, old_format)
            state = self._adapter.validate_json(json.dumps(body), context=self._box(saved, box))
            self.audit(state)
        except (ValueError, LookupError) as error:
            raise BadState(f"not a saved game of {self.key}: {error}") from error
        return state

    def upgrade(self, saved: Any, old_format: int) -> Any:
        """A saved state's JSON, brought from `old_format` to the next one."""
        raise BadState(f"no upgrade from format {old_format}")

    @abstractmethod
    def audit(self, state: S) -> None:
        """Raise a `ValueError` unless every component is accounted for and every seat exists."""

    def _box(self, saved: "_Saved", given: Box | None) -> Box | None:
        if self.box_type is None or saved.box is None:
            return self.house_box(1)
        if isinstance(saved.box, dict):
            return self.box_type.from_text(json.dumps(saved.box))
        ours = map(self.house_box, range(1, self.rules_version + 1))
        if found := given or next((box for box in ours if box and box.digest == saved.box), None):
            return found
        raise ValueError(f"its box {saved.box} was not given")

    @cached_property
    def _adapter(self) -> TypeAdapter[S]:
        return TypeAdapter(self.state_type)


AnyGame: TypeAlias = Game[Any, Any]

M = TypeVar("M", bound=BaseModel)


def read_options(model: type[M], options: Mapping[str, Any]) -> M:
    """Validate options. A validator's own `BadOption` comes through, since it names the cause."""
    try:
        return model.model_validate(dict(options))
    except ValidationError as error:
        fault = error.errors()[0]
        cause = fault.get("ctx", {}).get("error")
        if isinstance(cause, RuleError):
            raise cause from None
        option = str(fault["loc"][0]) if fault["loc"] else ""
        if fault["type"] == "extra_forbidden":
            raise BadOption("option-unknown", text=option) from None
        raise BadOption("option-value", option=option, text=str(fault["input"])) from None


class _Saved(BaseModel):
    game: str
    format: int
    box: dict[str, Any] | str | None = None
    state: Any
