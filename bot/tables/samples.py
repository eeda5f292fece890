"""Positions for the rules' help to describe."""

from functools import cache

from bot.tables import boxes
from bot.tables.states import load_state
from db.rows import Table
from render import PRESENTERS
from rules import GAMES, playout
from rules.chance import Chance
from rules.match import Reactions
from rules.values import View


@cache
def sample_view(key: str) -> View:
    """A game in mid-play, for the labelled picture."""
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


def view_for_help(table: Table) -> View:
    """The opening of a game with this table's rules, options and box, which tells nothing."""
    game = GAMES[table.game]
    rules, box = game.rules_version, boxes.chosen(table)
    if table.moments:
        state = load_state(table, table.state)
        rules, box = game.rules_of(state), game.box_of(state)
    players = max(len(table.seats), game.players[0])
    view: View = game.view(game.start_with(players, "help", table.options, rules, box), None)
    return view
