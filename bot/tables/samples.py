"""A game in mid-play, for the rules' labelled picture."""

from functools import cache

from render import PRESENTERS
from rules import GAMES
from rules.chance import Chance
from rules.match import Move, Reactions
from rules.values import View


@cache
def sample_view(key: str) -> View:
    game, chance = GAMES[key], Chance("guide")
    reactions = Reactions(computers=frozenset(range(2)))
    move = Move(game, game.start(2, "guide", {}), reactions).settle()
    while move.awaited and game.turn(move.state).number < PRESENTERS[key].guide_turn:
        seat = move.awaited[0]
        action = game.suggest(game.view(move.state, seat), game.actions(move.state, seat), chance)
        move = Move(game, move.state, reactions).choose(seat, action)
    view: View = game.view(move.state, None)
    return view
