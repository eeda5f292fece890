"""How each level of computer player chooses."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.plagueinc.computer import advice, lookahead
from rules.plagueinc.view import View
from rules.values import Action


def think(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    if level == Level.HARD:
        return lookahead.best(view, actions, seed)
    choose = advice.dabble if level == Level.EASY else advice.suggest
    return choose(view, actions, Chance(seed))
