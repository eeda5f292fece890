"""Playing a game on from a state, with a policy in every seat."""

from collections.abc import Callable, Iterator
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from rules.chance import Chance
from rules.game import Game
from rules.match import Move, Reactions
from rules.values import Action, Seat, Step

S = TypeVar("S")

Policy: TypeAlias = Callable[[S, Seat, Chance], Action]
"""Picks one of an awaited seat's legal actions."""


class Played(NamedTuple, Generic[S]):
    state: S
    """The state in which the action was chosen."""
    seat: Seat
    action: Action
    step: Step[S]


def at_random(game: Game[S, Any]) -> Policy[S]:
    """A verb is picked first, so that one with many actions does not drown the others."""

    def pick(state: S, seat: Seat, chance: Chance) -> Action:
        actions = game.actions(state, seat)
        verb = chance.pick(sorted({action.verb for action in actions}))
        return chance.pick([action for action in actions if action.verb == verb])

    return pick


def by_rule_of_thumb(game: Game[S, Any]) -> Policy[S]:
    def pick(state: S, seat: Seat, chance: Chance) -> Action:
        actions = game.actions(state, seat)
        if len(actions) == 1:
            return actions[0]
        return game.suggest(game.view(state, seat), actions, chance)

    return pick


def playout(
    game: Game[S, Any], state: S, policy: Policy[S], chance: Chance, until_turn: int | None = None
) -> Iterator[Played[S]]:
    """Each action until the game ends or that turn begins. The policy answers windows too."""
    while waiting := game.waiting(state):
        if until_turn is not None and game.turn(state).number >= until_turn:
            return
        action = policy(state, waiting[0], chance)
        step = game.perform(state, waiting[0], action)
        yield Played(state, waiting[0], action, step)
        state = step.state


def moves(
    game: Game[S, Any], state: S, policy: Policy[S], chance: Chance, reactions: Reactions
) -> Iterator[Move[S]]:
    """The same as a table plays it, with forced steps and standing orders: a move at a time."""
    move = Move(game, state, reactions).settle()
    yield move
    while move.awaited:
        seat = move.awaited[0]
        move = Move(game, move.state, reactions).choose(seat, policy(move.state, seat, chance))
        yield move
