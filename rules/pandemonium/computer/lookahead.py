"""The `hard` level's search: each choice is played to the end of the round in imagined deals."""

from rules.chance import Chance
from rules.game import Game
from rules.pandemonium.computer.evaluation import prospects
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.state import State
from rules.pandemonium.view import View
from rules.pandemonium.walls import next_spreads
from rules.playout import by_rule_of_thumb, playout
from rules.values import Action

_DEALS = 2
_SIGNIFICANT = 0.2
"""The points by which a choice must beat the one that the rule of thumb ranks just above it."""


def best_by_playing_on(
    game: Game[State, View], view: View, choices: list[Action], seed: str
) -> Action:
    """Every choice meets the same deals."""
    deals = [game.imagine(view, f"{seed}:{number}") for number in range(_DEALS)]

    def merit(action: Action) -> float:
        ends = (_rest_of_round(game, deal, action) for deal in deals)
        total = sum(prospects(end, view.table.turn.seat) for end in ends)
        return total / _DEALS - _SIGNIFICANT * choices.index(action)

    return max(choices, key=merit)


def _rest_of_round(game: Game[State, View], state: State, action: Action) -> State:
    """Everyone plays on by rule of thumb.

    It stops short of the spread, whose luck would drown the difference between two choices, unless
    that spread ends the game.
    """
    if _stops_short(state, action):
        return state
    state = game.perform(state, state.table.turn.seat, action).state
    for played in playout(game, state, by_rule_of_thumb(game), Chance(state.seed)):
        if _stops_short(played.state, played.action):
            return played.state
        state = played.step.state
    return state


def _stops_short(state: State, action: Action) -> bool:
    if not _ends_round(state, action):
        return False
    return next_spreads(state.box.board, state.table).bit_count() < sum(state.table.bag)


def _ends_round(state: State, action: Action) -> bool:
    holders = {seat for seat, piles in enumerate(state.piles) if piles.hand}
    return (action == END and not holders) or (action == DONE and len(holders) == 1)
