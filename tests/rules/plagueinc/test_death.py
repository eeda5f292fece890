"""The Death phase, Sudden Death and final scoring."""

import pytest

from rules.plagueinc.ending import scores
from tests.rules.plagueinc.positions import BOX, GAME, sudden, table

HOMES = {"usa": "0", "japan": "1"}
STUCK = {"mexico": "0", "india": "1"}


def dying(italy="0001", **fields):
    return table(HOMES | {"italy": italy}, "death", **fields)


def test_only_full_controlled_countries_are_rolled_for():
    game = table(HOMES | {"italy": "0011", "poland": "0111", "uk": "000"}, "death")
    assert game.legal("roll") == {"italy"}
    assert (game.refusal("roll poland"), game.refusal("roll uk")) == ("no-control", "not-full")


@pytest.mark.parametrize(("die", "dies"), [(1, True), (3, True), (4, False), (6, False)])
def test_a_die_of_lethality_or_less_kills(die, dies):
    game = dying(slots={0: ["coma"]}).do("roll italy", dice=[die])
    assert ("italy" not in game.countries) == dies


def test_the_player_orders_the_rolls_one_for_each_country():
    game = table(HOMES | {"italy": "0000", "cuba": "000"}, "death").do("roll cuba", dice=[6])
    assert game.refusal("roll cuba") == "rolled"
    assert game.do("roll italy", dice=[6]).world.active == 1


def test_a_player_must_roll_even_at_the_cost_of_their_last_token():
    game = table({"cuba": "000", "japan": "1"}, "death")
    assert list(map(str, GAME.actions(game.state, 0))) == ["roll cuba"]


def test_lethality_of_six_still_rolls():
    assert dying(slots={0: ["coma", "total-organ-failure"]}).legal("roll") == {"italy"}


def test_a_kill_pays_each_player_for_their_tokens_and_the_killer_keeps_the_card():
    game = dying().do("roll italy", dice=[1])
    assert (game.dna(0), game.dna(1), game.world.disease.kills) == (3, 1, ("italy",))


def test_a_kill_frees_the_slot():
    board = {"usa": "01", "cuba": "000", "panama": ""}
    game = table(board, "death", offer=["canada", "libya"], with_events=False)
    assert "canada" in game.do("roll cuba", dice=[1]).legal("place")


def test_those_present_draw_an_event_from_the_killer_onward_unless_they_hold_three():
    held = ["rioting", "olympics", "pilgrimage"]
    discards = ("emergency-care",)
    board = HOMES | {"france": "01122"}
    game = table(board, "death", players=4, active=1, events={2: held}, event_discards=discards)
    first, second = game.state.event_deck[:2]
    game.do("roll france", dice=[1])
    assert [game.hand(s).events for s in range(4)] == [(second,), (first,), tuple(held), ()]


def test_the_event_discards_are_reshuffled_when_the_deck_is_empty():
    game = dying(event_discards=tuple(BOX.events)).do("roll italy", dice=[1])
    assert (len(game.state.event_deck), game.world.event_discards) == (26, ())


def test_without_the_events_option_a_kill_draws_nothing():
    game = dying(with_events=False).do("roll italy", dice=[1])
    assert game.hand(0).events == game.hand(1).events == ()


def test_in_sudden_death_anyone_present_rolls_and_keeps_the_kill():
    game = sudden(HOMES | {"italy": "0111", "cuba": "111"}, "death")
    assert game.legal("roll") == {"italy"}
    assert game.do("roll italy", dice=[1]).world.disease.kills == ("italy",)


def test_in_the_retail_sudden_death_only_controllers_roll():
    game = sudden(HOMES | {"italy": "0111", "cuba": "000"}, "death", edition="retail")
    assert game.legal("roll") == {"cuba"}


def test_sudden_death_ends_with_the_turn_in_which_any_disease_dies_out():
    game = sudden({"usa": "0", "italy": "0001", "cuba": "000"}, "death", with_events=False)
    assert not GAME.outcome(game.do("roll italy", dice=[1]).state)
    assert GAME.outcome(game.do("roll cuba", dice=[6]).state).reason == "died-out"


def test_a_round_of_sudden_death_with_no_placement_and_no_roll_ends_the_game():
    game = sudden(STUCK, "infection").do("next")
    assert not game.world.ending
    assert game.do("outbreak india mexico").world.ending == "stalled"


def test_a_placement_keeps_sudden_death_going():
    game = sudden(HOMES, "infection", idle_turns=1).do("infect usa")
    assert (game.world.ending, game.world.idle_turns) == (None, 0)


def test_sudden_death_lasts_twenty_rounds_at_most():
    game = sudden(HOMES, "infection", sudden_turns=38).do("infect usa")
    assert not game.world.ending
    assert game.do("infect japan").world.ending == "time"


def test_the_retail_sudden_death_ends_on_a_turn_with_nothing_to_place_or_roll():
    assert sudden(STUCK, "infection", edition="retail").do("next").world.ending == "stuck"
    assert not sudden(HOMES, "infection", edition="retail").do("outbreak usa japan").world.ending


def test_the_final_score_is_dna_the_refund_and_three_bonuses():
    kills = {0: ["china", "italy"], 1: ["iran", "iraq", "uk"]}
    game = sudden({"usa": "0"}, "end", dna={0: 10, 1: 5}, slots={1: ["coma", "rash"]}, kills=kills)
    assert scores(game.world) == [(10, 0, 4, ("europe",), 7), (5, 15, 0, ("europe", "asia"), 0)]
    outcome = GAME.outcome(game.state)
    assert (outcome.scores, outcome.winners, outcome.ranks) == ((27, 32), (1,), (2, 1))


def test_nobody_earns_a_bonus_with_nothing_and_a_tie_is_a_shared_win():
    outcome = GAME.outcome(sudden({"usa": ""}, "end").state)
    assert (outcome.scores, outcome.winners) == ((0, 0), (0, 1))


def test_tied_players_share_a_bonus_and_ultimate_wipeout_pays_once():
    game = table(HOMES, kills={0: ["brazil", "indonesia"], 1: ["italy"]})
    assert [(score.lucky_escape, score.wipeout) for score in scores(game.world)] == [(4, 7), (4, 0)]
    assert [s.wipeout for s in scores(table(HOMES, kills={0: ["china"], 1: ["india"]}).world)] == [
        7,
        7,
    ]
