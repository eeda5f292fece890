"""A game in mid-play, for the rules' labelled picture."""

from functools import cache

from render import PRESENTERS
from rules import GAMES, playout
from rules.chance import Chance
from rules.match import Reactions
from rules.values import View


@cache
def sample_view(key: str) -> View:
    game = GAMES[key]
    # A rival makes a fuller board, where the game allows one.
    players = next((count for count in game.players if count > 1), 1)
    reactions = Reactions(computers=frozenset(range(players)))
    start = game.start(players, "guide", {})
    for move in playout.moves(
        game, start, playout.by_rule_of_thumb(game), Chance("guide"), reactions
    ):
        if game.turn(move.state).number >= PRESENTERS[key].guide_turn:
            break
    view: View = game.view(move.state, None)
    return view
