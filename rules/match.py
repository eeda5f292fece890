"""One move at a table: a seat's choices, the steps they force, and the answers to windows."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, NamedTuple, TypeVar

from rules.computer import Level
from rules.errors import RuleError
from rules.game import AnyGame
from rules.notation import words_of
from rules.values import PASS, Action, Event, Orders, Seat, Turn, View

S = TypeVar("S")

Cause = Literal["choice", "forced", "order", "pass", "timer"]
Barrier = Literal["reveal", "window", "handoff"]


@dataclass(frozen=True)
class Reactions:
    """How the table answers windows for its seats."""

    orders: Mapping[Seat, Orders] = field(default_factory=dict)
    asked: frozenset[Seat] = frozenset()
    """Seats that are asked when their orders are silent. The others pass at once."""
    announced: bool = False
    """Everyone has been asked about the open window, so whoever answers it is not acting."""
    computers: frozenset[Seat] = frozenset()
    """Seats that answer at once, since a pause would give a card away."""
    levels: Mapping[Seat, str] = field(default_factory=dict)
    """The computers' levels. One that is left out is `normal`."""
    on_fault: Callable[[Exception], None] | None = None
    """Told of a computer that fails to answer, which then passes. Without it, the move fails."""


class Applied(NamedTuple):
    seat: Seat
    action: Action
    cause: Cause
    events: tuple[Event, ...]


class Move(Generic[S]):
    """Works out a move from a state. It stores nothing, so a refusal midway loses nothing."""

    def __init__(self, game: AnyGame, state: S, reactions: Reactions) -> None:
        self.game = game
        self.state = state
        self.steps: list[Applied] = []
        self.awaited: tuple[Seat, ...] = ()
        """The seats to ask next. In a window, the acting seat is asked before any other."""
        self.checkpoints: list[tuple[S, int]] = []
        """Where undo can return to: the state before each choice, and the steps made by then."""
        self.barrier: Barrier | None = None
        """Why undo cannot go back before this move, if it cannot."""
        self.dropped: tuple[str, ...] = ()
        """The typed actions after the barrier, which were not played."""
        self._reactions = reactions
        self._before: list[S] = []
        """The state in which each of `steps` was taken."""

    @property
    def turns(self) -> set[Turn]:
        """The turns in which its steps were taken."""
        return set(map(self.game.turn, self._before))

    def choose(self, seat: Seat, action: Action, *, is_present: bool = True) -> "Move[S]":
        """An absent player's orders answer for them in the windows that their choice opens."""
        turn = self.game.turn(self.state)
        self.checkpoints.append((self.state, len(self.steps)))
        is_acting = is_present and not (self._reactions.announced and self.game.window(self.state))
        self._apply(seat, action, "choice")
        self.settle(seat if is_acting else None, turn.number)
        if self.awaited != (seat,) or self.game.turn(self.state) != turn:
            self._bar("handoff")
        return self

    def type(self, seat: Seat, texts: Sequence[str], forced: Sequence[Action] = ()) -> "Move[S]":
        """Play typed actions up to the first barrier.

        Typing a forced step is optional. `forced` holds those of the seat's last move.
        """
        for index, text in enumerate(texts):
            done = next((n for n, act in enumerate(forced) if self.game.means(text, act)), None)
            if done is not None and (self.steps or not self._is_legal(seat, text)):
                forced = forced[done + 1 :]
            elif self.barrier:
                self.dropped = tuple(texts[index:])
                break
            else:
                try:
                    action = self.game.parse(self.state, seat, text)
                except RuleError:
                    if (done := self._read_as_forced(seat, text, len(forced))) is None:
                        raise
                    forced = forced[done + 1 :]
                else:
                    forced = self.choose(seat, action).forced_for(seat)
        return self

    def _read_as_forced(self, seat: Seat, text: str, count: int) -> int | None:
        """Which of the seat's last `count` steps the text spells, in the state before that step.

        A wrong try at a forced step is refused there, for the rule that it breaks.
        """
        verb = " ".join(self.game.tidy(words_of(text))[:1])
        own = [pair for pair in zip(self.steps, self._before, strict=True) if pair[0].seat == seat]
        for number, (step, before) in enumerate(own[-count:] if count else ()):
            is_a_try = step.cause == "forced" and self.game.means(verb, Action(step.action.verb))
            if is_a_try and self.game.parse(before, seat, text) == step.action:
                return number
        return None

    def time_out(self, seats: Sequence[Seat]) -> "Move[S]":
        """Pass for the seats that let a window's time run out, unless a new order answers."""
        for seat in seats:
            answer = self._ordered(seat, self.game.view(self.state, seat))
            self._apply(seat, answer or PASS, "order" if answer else "timer")
        return self.settle()

    def settle(self, actor: Seat | None = None, turn_number: int | None = None) -> "Move[S]":
        """Apply all that needs nobody. The actor counts as present only while that turn lasts."""
        game = self.game
        while waiting := game.waiting(self.state):
            if game.window(self.state):
                present = actor if game.turn(self.state).number == turn_number else None
                if asked := self._answer_next(waiting, present):
                    self.awaited = asked
                    return self
            elif action := game.forced(game.view(self.state, None)):
                self._apply(waiting[0], action, "forced")
            elif not self._follow_order(waiting, actor):
                break
        self.awaited = waiting
        return self

    def forced_for(self, seat: Seat) -> list[Action]:
        """What was done for the seat since its last choice."""
        forced: list[Action] = []
        for step in self.steps:
            if step.seat == seat:
                forced = [] if step.cause == "choice" else [*forced, step.action]
        return forced

    def _answer_next(self, waiting: tuple[Seat, ...], actor: Seat | None) -> tuple[Seat, ...]:
        """Answer for one seat, or return the seats that must be asked.

        The actor answers before anyone else hears of the window. Otherwise, the window staying
        open for them would show that they hold a card.
        """
        game = self.game
        for seat in (actor,) if actor is not None and actor in waiting else waiting:
            view = game.view(self.state, seat)
            if seat in self._reactions.computers:
                self._apply(seat, self._thought(seat, view), "order")
                return ()
            if answer := self._ordered(seat, view):
                self._apply(seat, answer, "order")
                return ()
            if seat == actor and game.could_help(view, game.actions(self.state, seat)):
                return (seat,)
            if seat == actor or seat not in self._reactions.asked:
                self._apply(seat, PASS, "pass")
                return ()
        return waiting

    def _follow_order(self, waiting: tuple[Seat, ...], actor: Seat | None) -> bool:
        """Take one decision that a seat has left to a standing order, if there is one."""
        for seat in waiting:
            orders = None if seat in self._reactions.computers else self._reactions.orders.get(seat)
            if orders and (action := self.game.delegated(self.game.view(self.state, seat), orders)):
                self._apply(seat, action, "order")
                if seat != actor:
                    # Otherwise undo would be a free look at a rival's orders.
                    self._bar("window")
                return True
        return False

    def _thought(self, seat: Seat, view: View) -> Action:
        actions, seed = self.game.actions(self.state, seat), str(self.game.turn(self.state))
        level = self._reactions.levels.get(seat, Level.NORMAL)
        try:
            return self.game.answer(view, actions, level, seed)
        except Exception as error:
            if self._reactions.on_fault is None:
                raise
            self._reactions.on_fault(error)
            return PASS

    def _ordered(self, seat: Seat, view: View) -> Action | None:
        return self.game.react(view, self._reactions.orders.get(seat, {}))

    def _apply(self, seat: Seat, action: Action, cause: Cause) -> None:
        step = self.game.apply(self.state, seat, action)
        windows = (*self.game.window(self.state), *self.game.window(step.state))
        self._before.append(self.state)
        self.state = step.state
        self.steps.append(Applied(seat, action, cause, step.events))
        if step.revealed:
            self._bar("reveal")
        elif any(other != seat for other in windows):
            self._bar("window")

    def _bar(self, barrier: Barrier) -> None:
        self.barrier = self.barrier or barrier
        self.checkpoints.clear()

    def _is_legal(self, seat: Seat, text: str) -> bool:
        return any(self.game.means(text, act) for act in self.game.actions(self.state, seat))
