"""Rehearsing a player's next turn. It starts from a view, so no outcome depends on a secret."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from rules.errors import IllegalAction, RuleError
from rules.game import AnyGame
from rules.match import Move, Reactions
from rules.values import Action, Event, Orders, Seat, View

MOST_STEPS = 10


class Rehearsed(NamedTuple):
    view: View
    """From just before the step."""
    action: Action


@dataclass(frozen=True)
class Rehearsal:
    """A turn tried on an imagined state. It never passes a roll, a draw or a rival's decision."""

    game: AnyGame
    seat: Seat
    orders: Orders
    state: Any
    foreseen: tuple[Event, ...] = ()
    """What is sure to happen before the turn."""
    steps: tuple[Rehearsed, ...] = ()
    is_over: bool = False
    """The last step leads where nobody can see, so `state` is from before it."""
    fault: RuleError | None = None
    """Why the step after `steps` cannot be taken."""

    @classmethod
    def of_next_turn(
        cls, game: AnyGame, view: View, orders: Orders, seed: str = "plan"
    ) -> "Rehearsal | None":
        """`None` if the viewer has nothing to plan."""
        if view.seat is None or not game.stops:
            return None
        imagined = game.imagine(view, seed)
        if game.outcome(imagined) or view.seat in game.eliminated(imagined):
            return None
        ahead = game.next_turn(imagined, view.seat)
        if ahead is None or game.forced(game.view(ahead.state, None)):
            return None
        rehearsal = cls(game, view.seat, orders, ahead.state, ahead.events)
        return rehearsal if rehearsal.actions else None

    @classmethod
    def of_this_turn(cls, game: AnyGame, view: View, orders: Orders) -> "Rehearsal":
        assert view.seat is not None
        return cls(game, view.seat, orders, game.imagine(view, "plan"))

    @property
    def view(self) -> View:
        view: View = self.game.view(self.state, self.seat)
        return view

    @property
    def actions(self) -> Sequence[Action]:
        """What can be planned next."""
        if self.is_over or self.fault:
            return ()
        actions = self.game.actions(self.state, self.seat)
        return () if list(actions) == [self.game.routine] else actions

    @property
    def is_complete(self) -> bool:
        return not (self.fault or self.actions)

    @property
    def meanings(self) -> list[Action]:
        return [self.game.meaning(view, action) for view, action in self.steps]

    def after(self, action: Action) -> "Rehearsal":
        """With one more step, or a `RuleError`."""
        if self.is_over:
            raise IllegalAction("plan-over")
        if len(self.steps) >= MOST_STEPS:
            raise IllegalAction("plan-too-long", most=MOST_STEPS)
        move = Move(self.game, self.state, Reactions({self.seat: self.orders}))
        move.choose(self.seat, action)
        steps = (*self.steps, Rehearsed(self.view, action))
        if move.barrier:
            return replace(self, steps=steps, is_over=True)
        return replace(self, steps=steps, state=move.state)

    def following(self, meanings: Iterable[Action]) -> "Rehearsal":
        """As far as the meanings can be carried out."""
        rehearsal = self
        for meaning in meanings:
            try:
                if rehearsal.is_over:
                    raise IllegalAction("plan-over")
                rehearsal = rehearsal.after(self.game.meant(rehearsal.view, meaning))
            except RuleError as fault:
                return replace(rehearsal, fault=fault)
        return rehearsal


def first_stop(
    game: AnyGame, view: View, events: Iterable[Event], ignored: Sequence[str]
) -> str | None:
    """The earliest thing that the viewer has seen happen, and wants their plan to stop for."""
    stops = (game.stop_for(view, event) for event in events if event.visible_to(view.seat))
    return next((stop for stop in stops if stop and stop not in ignored), None)
