"""The three levels of computer player."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.game import Game
from rules.pandemonium.computer.advice import A_WIN, Adviser
from rules.pandemonium.computer.ideas import spoilers
from rules.pandemonium.computer.lookahead import best_by_playing_on
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.state import State
from rules.pandemonium.view import View
from rules.values import Action

_EASY_CHOICES = 3
_CARD_CHOICES, _CHIP_CHOICES = 8, 4


def think(
    game: Game[State, View],
    view: View,
    actions: Sequence[Action],
    level: str,
    seed: str,
) -> Action:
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
    choices = ranked[:_CARD_CHOICES]
    if view.table.turn.chips_left:
        spoiling = [action for action in spoilers(adviser.outlook) if action in actions]
        choices = [*dict.fromkeys([*ranked[:_CHIP_CHOICES], *spoiling])]
    return best_by_playing_on(game, view, choices, seed) if choices[1:] else choices[0]


def _careless(ranked: list[Action], chance: Chance) -> Action:
    """Any of the first few ideas, though it never overlooks an eradication or idles."""
    if ranked[0].verb in ("eradicate", "bishop", "end", "done"):
        return ranked[0]
    return chance.pick([a for a in ranked[:_EASY_CHOICES] if a not in (END, DONE)])
