"""The search that computer players share: each candidate is played out in imagined games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.chance import Chance
from rules.game import Game
from rules.playout import by_rule_of_thumb, playout
from rules.values import Action, Seat, View

S = TypeVar("S")


@dataclass(frozen=True)
class Search(Generic[S]):
    playouts: int
    """The budget for one decision, over all of its candidates."""
    turns: int
    """How many times the turn passes before a playout stops. 1 is to the end of this turn."""
    evaluate: Callable[[S, Seat], float]
    """How good a state is for a seat. It is also given finished games."""
    policy: Callable[[S, Seat, Chance], Action] | None = None
    """Plays every seat in a playout. The game's `suggest` does by default."""

    def best(
        self, game: Game[S, Any], view: View, candidates: Sequence[Action], seed: str
    ) -> Action:
        """Successive halving. Every candidate meets the same deals, and a tie goes to the first."""
        assert view.seat is not None
        totals = dict.fromkeys(candidates, 0.0)
        rounds = (len(totals) - 1).bit_length()
        for number in range(rounds):
            for sample in range(max(1, self.playouts // (rounds * len(totals)))):
                deal = f"{seed}:{number}:{sample}"
                state = game.imagine(view, deal)
                for action in totals:
                    totals[action] += self._play_out(game, state, view.seat, action, deal)
            ranked = sorted(totals, key=lambda action: (-totals[action], candidates.index(action)))
            totals = {action: totals[action] for action in ranked[: (len(ranked) + 1) // 2]}
        return next(iter(totals))

    def _play_out(self, game: Game[S, Any], state: S, me: Seat, first: Action, deal: str) -> float:
        chance = Chance(f"playout:{deal}")
        last_turn = game.turn(state).number + self.turns
        state = game.perform(state, me, first).state
        policy = self.policy or by_rule_of_thumb(game)
        for played in playout(game, state, policy, chance, last_turn):
            state = played.step.state
        return self.evaluate(state, me)
