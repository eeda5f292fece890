from itertools import product

import pytest

from rules import GAMES
from rules.chance import Chance
from rules.pandemonium.cards import CARDS
from rules.pandemonium.grid import SPACE
from rules.playout import by_rule_of_thumb, playout
from rules.values import Action
from tests.playouts import playout as random_game

GAME = GAMES["pandemonium"]


def advised(players, seed):
    """Each step of a game between rule-of-thumb players, who reach what random ones seldom do."""
    for played in playout(
        GAME, GAME.start(players, seed, {}), by_rule_of_thumb(GAME), Chance(seed)
    ):
        yield played.step.state


def test_checking_one_action_agrees_with_listing_them_all():
    states = [*advised(3, "agree"), *(m.state for n in "ab" for m in random_game(GAME, 4, n))]
    states += [moment.state for moment in random_game(GAME, 4, "c", {"lenient": True})]
    states = [state for state in states if GAME.waiting(state)][::3]
    listed = [set(GAME.actions(state, state.table.turn.seat)) for state in states]
    pool = sorted(set().union(*listed))
    pool += [Action(v, (w,)) for v, w in product(GAME.verbs, [*CARDS, *[*SPACE][::40], "0", "7"])]
    pool += [Action("use", cards) for cards in product(CARDS, CARDS)]
    pool += [Action("use", (card, "virgin", "keep")) for card in CARDS] + [Action("rest")]
    for index, (state, legal) in enumerate(zip(states, listed, strict=True)):
        for action in [*legal, *pool[index % 4 :: 4]]:
            assert GAME.allows(state, state.table.turn.seat, action) == (action in legal), action


@pytest.mark.parametrize("players", GAME.players)
def test_most_games_between_rule_of_thumb_players_have_a_winner(players):
    ends = [[*advised(players, f"sensible{n}")][-1] for n in range(6)]
    assert sum(bool(GAME.outcome(end).winners) for end in ends) >= 4


def test_components_are_conserved_in_a_game_with_many_eradications():
    for state in advised(4, "conserved"):
        GAME.audit(state)
    assert sum(len(tally.countries) for tally in state.table.tallies) >= 4
