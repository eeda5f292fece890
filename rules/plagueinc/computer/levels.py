"""How each level of computer player chooses."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.plagueinc.computer import advice, lookahead, reasons
from rules.plagueinc.view import View
from rules.values import Action, Advice


def think(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    if level == Level.EASY:
        return advice.dabble(view, actions, Chance(seed))
    if level == Level.HARD or view.world.window:
        return lookahead.choose(lookahead.thinker_for(view, seed), actions).line.action
    return advice.suggest(view, actions, Chance(seed))


def answer(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    """Most who are asked hold no card, and have nothing to weigh."""
    return actions[0] if len(actions) == 1 else think(view, actions, level, seed)


def advise(view: View, actions: Sequence[Action], seed: str) -> Advice:
    """A hint is `hard`'s choice, since its search can say what the choice gains."""
    thinker = lookahead.thinker_for(view, seed)
    choice = lookahead.choose(thinker, actions)
    return Advice(choice.line.action, reasons.reason(thinker, choice, actions))
