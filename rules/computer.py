"""Computer players. They get a view and never a state, so they cannot cheat."""

from collections.abc import Sequence
from enum import StrEnum

from rules.game import AnyGame
from rules.review import Review
from rules.values import Action, Advice, View


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


LEVELS = tuple(level.value for level in Level)


def computer_move(game: AnyGame, view: View, seed: str, level: str = Level.NORMAL) -> Action:
    """A legal action for the view's seat. The same view and seed give the same action."""
    if level not in LEVELS:
        raise ValueError(f"the level must be one of {', '.join(LEVELS)}, not {level!r}")
    actions = _actions(game, view, seed)
    return actions[0] if len(actions) == 1 else game.think(view, actions, level, f"think:{seed}")


def hint(game: AnyGame, view: View, seed: str) -> Advice:
    actions = _actions(game, view, seed)
    return Advice(actions[0]) if len(actions) == 1 else game.advise(view, actions, f"think:{seed}")


def review_game(game: AnyGame, state: object, actions: Sequence[Action]) -> Review:
    """Only for a game that is over, which has no secrets left."""
    return game.review(state, actions)


def _actions(game: AnyGame, view: View, seed: str) -> Sequence[Action]:
    seat = view.seat
    actions = () if seat is None else game.actions(game.imagine(view, seed), seat)
    if not actions:
        raise ValueError("this view's seat has no decision to make")
    return actions
