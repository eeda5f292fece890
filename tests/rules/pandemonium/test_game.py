from itertools import product

import pytest

from rules import GAMES
from rules.chance import Chance
from rules.pandemonium.cards import CARDS
from rules.pandemonium.grid import SPACE
from rules.values import Action
from tests.playouts import playout
from tests.rules.pandemonium.tables import SIX_MONKS, scene

GAME = GAMES["pandemonium"]


def advised(players, seed):
    """Each step of a game between rule-of-thumb players, who reach what random ones seldom do."""
    state, chance = GAME.start(players, seed, {}), Chance(seed)
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        action = GAME.suggest(GAME.view(state, seat), GAME.actions(state, seat), chance)
        state = GAME.apply(state, seat, action).state
        yield state


def test_checking_one_action_agrees_with_listing_them_all():
    states = [*advised(3, "agree"), *(m.state for n in "abc" for m in playout(GAME, 4, n))]
    states = [state for state in states if GAME.waiting(state)][::3]
    listed = [set(GAME.actions(state, state.table.turn.seat)) for state in states]
    pool = sorted(set().union(*listed))
    pool += [Action(v, (w,)) for v, w in product(GAME.verbs, [*CARDS, *[*SPACE][::40], "0", "7"])]
    pool += [Action("use", cards) for cards in product(CARDS, CARDS)]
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


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("use Virgin, y", "use yellow virgin"),
        ("erad ara", None),
        ("erad ara v", "eradicate aragon virgin"),
        ("take 3 vir y m", "take 3 virgin monk yellow"),
        ("alch ara y bla", "alchemist aragon black yellow"),
    ],
)
def test_names_may_be_shortened_and_cards_come_in_any_order(typed, meant):
    game = scene("A k y 0 B", ["monk yellow virgin alchemist", SIX_MONKS])
    if meant:
        assert str(game.game.parse(game.state, 0, typed)) == meant
    else:
        assert game.refused(typed) == "ambiguous"


def test_a_shortened_name_is_refused_by_its_rule():
    assert scene("A y o B", ["yellow", SIX_MONKS]).refused("erad ara") == "not-isolated"


def test_a_merged_country_points_to_its_epidemics_name():
    game = scene("A o C o o o o o B").finish_round().play("use monk")
    assert game.refusal("chip castile").facts == {"absorbed": "castile", "country": "aragon"}
