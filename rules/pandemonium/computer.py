"""The three levels of computer player."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.game import Game
from rules.pandemonium.advice import A_WIN, Adviser
from rules.pandemonium.board import Board
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.plans import spoilers
from rules.pandemonium.prospects import prospects
from rules.pandemonium.state import State, View
from rules.pandemonium.walls import next_spreads
from rules.values import Action

_EASY_CHOICES = 3
_CARD_CHOICES, _CHIP_CHOICES = 8, 4
_DEALS = 2
_SIGNIFICANT = 0.2
"""The points by which a choice must beat the one that the rule of thumb ranks just above it."""


def think(
    game: Game[State, View],
    board: Board,
    view: View,
    actions: Sequence[Action],
    level: str,
    seed: str,
) -> Action:
    if view.table.turn.stage == "acted":
        return END
    adviser = Adviser(board, view, shrewd=level != "easy")
    ranked = adviser.ranked(actions)
    if level == "easy":
        return _careless(ranked, Chance(seed))
    if level == "normal" or adviser.merit(ranked[0]) > A_WIN:
        return ranked[0]
    choices = ranked[:_CARD_CHOICES]
    if view.table.turn.chips_left:
        choices = [*dict.fromkeys([*ranked[:_CHIP_CHOICES], *spoilers(adviser.outlook)])]
    return _best_by_playing_on(game, board, view, choices, seed) if choices[1:] else choices[0]


def _best_by_playing_on(
    game: Game[State, View], board: Board, view: View, choices: list[Action], seed: str
) -> Action:
    """Every choice meets the same deals."""
    deals = [game.imagine(view, f"{seed}:{number}") for number in range(_DEALS)]

    def merit(action: Action) -> float:
        ends = (_rest_of_round(game, board, deal, action) for deal in deals)
        total = sum(prospects(board, end, view.table.turn.seat) for end in ends)
        return total / _DEALS - _SIGNIFICANT * choices.index(action)

    return max(choices, key=merit)


def _careless(ranked: list[Action], chance: Chance) -> Action:
    """Any of the first few ideas, though it never overlooks an eradication or idles."""
    if ranked[0].verb in ("eradicate", "bishop", "end", "done"):
        return ranked[0]
    return chance.pick([a for a in ranked[:_EASY_CHOICES] if a not in (END, DONE)])


def _rest_of_round(game: Game[State, View], board: Board, state: State, action: Action) -> State:
    """Everyone plays on by rule of thumb.

    It stops short of the spread, whose luck would drown the difference between two choices, unless
    that spread ends the game.
    """
    chance = Chance(state.seed)
    while True:
        table, seat = state.table, state.table.turn.seat
        if _ends_round(state, action):
            if next_spreads(board, table).bit_count() < sum(table.bag):
                return state
            return game.perform(state, seat, action).state
        state = game.perform(state, seat, action).state
        if state.table.ending:
            return state
        seat = state.table.turn.seat
        action = game.suggest(game.view(state, seat), game.actions(state, seat), chance)


def _ends_round(state: State, action: Action) -> bool:
    holders = {seat for seat, piles in enumerate(state.piles) if piles.hand}
    return (action == END and not holders) or (action == DONE and len(holders) == 1)
