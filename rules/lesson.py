"""A guided lesson: prepared positions, the learner's moves, and the rivals' scripted replies."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.game import AnyGame
from rules.match import Applied, Move, Reactions
from rules.stages import LEARNER, Stage
from rules.values import Action


@dataclass(frozen=True)
class Progress:
    """How far a learner has come. All of it follows from the game and the `trail`."""

    game: AnyGame
    stages: Sequence[Stage]
    state: Any
    trail: str = ""
    """A digit for each stage that is done: which of its answers was given."""
    latest: Sequence[Applied] = ()
    """The learner's last move, and all that followed it."""

    @classmethod
    def along(cls, game: AnyGame, trail: str) -> "Progress":
        """As far as the trail leads, since a later release may have changed the lesson."""
        stages = game.lesson()
        progress = cls(game, stages, stages[0].position)
        for digit in trail:
            if progress.is_finished or digit not in progress.ways_on:
                break
            progress = progress.after(digit)
        return progress

    @property
    def stage(self) -> Stage:
        return self.stages[len(self.trail)]

    @property
    def is_finished(self) -> bool:
        return len(self.trail) == len(self.stages) - 1

    @property
    def ways_on(self) -> dict[str, Action | None]:
        """The stage's legal answers by their digits, or `None` for one that is only read."""
        if not self.stage.answers:
            return {"0": None}
        legal = self.game.actions(self.state, LEARNER)
        answers = enumerate(map(Action.of, self.stage.answers))
        return {str(number): action for number, action in answers if action in legal}

    def after(self, digit: str) -> "Progress":
        move: Move[Any] = Move(self.game, self.state, Reactions())
        if action := self.ways_on[digit]:
            move.choose(LEARNER, action)
        for reply in self.stage.replies:
            move.choose(self.game.waiting(move.state)[0], Action.of(reply))
        after = replace(self, state=move.state, trail=self.trail + digit, latest=move.steps)
        if after.stage.position is None:
            return after
        return replace(after, state=after.stage.position, latest=())
