"""How each level of computer player chooses."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.popes.computer.advice import suggest
from rules.popes.computer.evaluation import SURE_WIN, worth
from rules.popes.computer.weighing import Weighing
from rules.popes.state import WINDOWS
from rules.popes.view import View
from rules.values import Action


def think(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    board, me, chance = view.board, view.seat, Chance(seed)
    assert me is not None
    if board.agenda[0].kind in WINDOWS:
        return answer(view, actions, level, seed)
    if level == Level.HARD:
        return Weighing(view, actions).choice
    best = suggest(view, actions, chance)
    if level == Level.NORMAL or worth(board, me, best) >= SURE_WIN:
        return best
    others = [action for action in actions if action != best and worth(board, me, action) > 0]
    return chance.pick([best, *others])


def answer(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    if len(actions) == 1:
        return actions[0]
    if level == Level.EASY:
        return suggest(view, actions, Chance(seed))
    return Weighing(view, actions).choice
