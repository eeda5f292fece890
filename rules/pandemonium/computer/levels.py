"""The three levels of computer player."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.pandemonium.computer.advice import A_WIN, Adviser
from rules.pandemonium.computer.evaluation import fitted_weights
from rules.pandemonium.computer.hard.search import best_action
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.view import View
from rules.values import Action

_EASY_CHOICES = 3


def think(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    if view.table.turn.stage == "acted":
        return END
    if len(actions) == 1:
        return actions[0]
    adviser = Adviser(view, shrewd=level != Level.EASY)
    ranked = adviser.ranked(actions)
    if level == Level.EASY:
        return _careless(ranked, Chance(seed))
    if level == Level.NORMAL or adviser.merit(ranked[0]) > A_WIN:
        return ranked[0]
    return best_action(view, actions, seed, fitted_weights()) or ranked[0]


def _careless(ranked: list[Action], chance: Chance) -> Action:
    """Any of the first few ideas, though it never overlooks an eradication or idles."""
    if ranked[0].verb in ("eradicate", "bishop", "end", "done"):
        return ranked[0]
    return chance.pick([a for a in ranked[:_EASY_CHOICES] if a not in (END, DONE)])
