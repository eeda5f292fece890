"""How each level of computer player chooses."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.game import Game
from rules.popes import ending
from rules.popes.box import Components
from rules.popes.computer.advice import suggest
from rules.popes.computer.evaluation import SURE_WIN, worth
from rules.popes.state import WINDOWS, Board, State, Town
from rules.popes.view import View
from rules.search import Search
from rules.values import Action, Seat

_NEAR_THE_END = 40
"""Above this Population the dice drown what a search of this size could find."""
_CLOSE = 30
"""With a wider gap every move has the same result, and the search would pick by noise."""
_CANDIDATES = 4


def think(
    game: Game[State, View], view: View, actions: Sequence[Action], level: str, seed: str
) -> Action:
    board, me, chance = view.board, view.seat, Chance(seed)
    assert me is not None
    best = suggest(view, actions, chance)
    if board.agenda[0].kind in WINDOWS or worth(board, me, best) >= SURE_WIN:
        return best
    others = [action for action in actions if action != best and worth(board, me, action) > 0]
    if level == Level.EASY:
        return chance.pick([best, *others])
    if level == Level.HARD and _is_close_finish(board):
        others.sort(key=lambda action: -worth(board, me, action))
        return _SEARCH.best(game, view, [best, *others][:_CANDIDATES], seed)
    return best


def _is_close_finish(board: Board) -> bool:
    low, high, *others = sorted(board.towns[seat].population for seat in board.living)
    return not others and low <= _NEAR_THE_END and high - low <= _CLOSE


def _prospects(state: State, me: Seat) -> float:
    """A guess at the chance of winning."""
    if outcome := ending.outcome(state.board):
        return (me in outcome.winners) / len(outcome.winners)
    weights = [_staying_power(town, state.box) ** 2 for town in state.board.towns]
    return weights[me] / sum(weights)


def _staying_power(town: Town, box: Components) -> int:
    """Each point of health saves about a twelfth of what a turn costs."""
    return town.population * max(1, 12 + town.health(box))


_SEARCH = Search(playouts=240, turns=6, evaluate=_prospects)
