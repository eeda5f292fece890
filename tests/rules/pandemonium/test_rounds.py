from collections import Counter
from dataclasses import replace

from rules.pandemonium.draft import Draft
from rules.pandemonium.state import Tally
from tests.rules.pandemonium.positions import SIX_MONKS, europe, scene


def spreads(game):
    return [news["country"] for news in game.told("spread")]


def test_a_turn_is_one_action_and_an_explicit_end():
    game = scene()
    assert game.refusal("end") == "no-passing"
    assert game.refusal("place b1") == "cards-first"
    assert game.play("use monk; place b1").seat == 0
    assert not game.step.revealed
    assert game.refusal("use monk") == game.refusal("take 1") == "one-action"
    assert game.play("end").seat == 1


def test_empty_hands_are_skipped_and_the_last_player_goes_again():
    game = scene(hands=["monk", SIX_MONKS]).play("use monk; place b1; end; use monk; place c1; end")
    assert game.game.turn(game.state) == (3, 1)


def test_a_new_round_returns_the_used_cards_and_passes_the_first_player_token():
    game = europe(3).play("take 1 monk; end").finish_round()
    assert [len(piles.hand) for piles in game.state.piles] == [6, 6, 6]
    assert game.hand(0).count("monk") == 5
    assert [game.seat, game.finish_round().seat, game.finish_round().seat] == [1, 2, 0]


def test_the_top_two_countries_spread_top_first():
    game = scene(order="CAB").finish_round()
    assert spreads(game) == ["castile", "aragon"]
    assert game.step.revealed


def test_an_epidemic_grows_by_one_space_all_round_and_over_crossings():
    game = scene(
        """
        o o o o o o o B
         o A o o . o o o
        o o o o o o o o
        """,
        crossings=[("b2", "e3")],
    )
    assert game.finish_round().area("aragon") == "b1 c1 a2 b2 c2 b3 c3 e3"


def test_isolation_does_not_stop_a_spread_and_monks_in_its_way_die():
    game = scene("1 A 0 0 o o B").finish_round()
    assert (game.area("aragon"), game.monks(0), game.monks(1)) == ("a1 b1 c1", "d1", "")
    assert [tally.dead for tally in game.table.tallies] == [1, 1]


def test_touching_epidemics_merge_under_the_higher_card_and_a_country_is_drawn():
    game = scene("A o o o o B o C o o o", coming={"france": "k1"}).finish_round()
    assert game.order == ["aragon", "bulgaria", "france"]
    assert game.table.epidemics[1].countries == ("bulgaria", "castile")


def test_a_former_focus_stays_in_the_epidemic_with_no_chip():
    game = scene("A o C o o o o o o B").finish_round()
    assert game.table.chips_in(game.table.epidemics[0]) == (1, 0, 0, 0)
    assert game.finish_round().area("aragon") == "a1 b1 c1 d1"


def test_one_layer_can_merge_several_epidemics():
    game = scene("C o A o D o o o B").finish_round()
    assert game.told("merged") == [{"country": "aragon", "absorbed": ("castile", "denmark")}]


def test_merges_chain_through_both_spreads():
    game = scene("A o C o B o D o o E").finish_round()
    assert [e.countries for e in game.table.epidemics] == [
        ("aragon", "castile", "bulgaria", "denmark"),
        ("england",),
    ]


def test_an_epidemic_absorbed_by_the_first_spread_loses_its_own():
    game = scene("A o B o o o C o o D").finish_round()
    assert spreads(game) == ["aragon"]
    assert game.told("no-second-spread") == [{"country": "bulgaria"}]


def test_the_second_still_spreads_after_absorbing_a_new_focus():
    game = scene("A o C o o o o o B o", coming={"france": "h1"}).finish_round()
    assert spreads(game) == ["aragon", "bulgaria"]
    assert game.area("bulgaria") == "g1 h1 i1 j1"


def test_a_monk_on_a_new_focus_goes_home_alive():
    game = scene("A 0 B o 1 o C", ["bishop", "monk"], coming={"france": "e1"})
    game.play("bishop aragon")
    assert (game.monks(1), game.table.tallies[1].dead) == ("", 0)
    assert game.told("sent-home") == [{"seat": 1, "space": "e1"}]


def test_a_new_focus_inside_an_epidemic_joins_it_and_brings_another_country():
    for seed in "abcd":
        coming = {"france": "d1", "england": "j1"}
        game = scene("A 0 B y o o C o o o", ["bishop", "monk"], coming=coming, seed=seed)
        assert game.play("bishop aragon").order == ["bulgaria", "castile", "england"]
        assert game.table.epidemics[0].countries == ("bulgaria", "france")
        assert game.table.chips_in(game.table.epidemics[0]) == (0, 1, 0, 0)


def test_only_freed_places_draw_a_country():
    game = europe(length="full").finish_round()
    merged = sum(len(news["absorbed"]) for news in game.told("merged"))
    assert (len(game.order), len(game.told("declared"))) == (6, merged)


def test_a_new_focus_between_two_epidemics_joins_all_three():
    game = scene("A 0 B o C o o D", ["bishop", "monk"], coming={"france": "d1"})
    assert game.play("bishop aragon").table.epidemics[0].countries == (
        "bulgaria",
        "castile",
        "france",
    )


def test_a_new_card_above_the_epidemic_that_it_joins_keeps_its_place():
    game = scene(
        "A 0 B o C o o D o", ["bishop", "monk"], delays=[0, 0, 1, 2], coming={"france": "i1"}
    )
    assert game.play("bishop aragon").order == ["bulgaria", "france", "castile"]


def test_emptying_the_bag_in_mid_spread_stops_the_game():
    game = scene("0 A 1 o o B", bag=(1, 0, 0, 0)).finish_round()
    assert (game.table.ending, spreads(game)) == ("empty-bag", ["aragon"])
    assert (game.monks(0), game.monks(1)) == ("", "c1")
    assert game.game.waiting(game.state) == ()


def test_the_game_ends_when_a_spread_takes_exactly_the_last_chip():
    assert scene("A o o o B", bag=(2, 0, 0, 0)).finish_round().table.ending == "empty-bag"
    assert scene("A o o o B", bag=(3, 0, 0, 0)).finish_round().table.ending is None


def test_the_game_ends_at_once_when_one_epidemic_is_left():
    assert scene("A 0 B", ["bishop", "monk"]).play("bishop aragon").table.ending == "one-epidemic"
    assert scene("A o B").finish_round().table.ending == "one-epidemic"


def test_a_replacement_is_drawn_before_the_epidemics_are_counted():
    game = scene("A 0 B o o", ["bishop", "monk"], coming={"france": "e1"})
    assert game.play("bishop aragon").table.ending is None


def outcome(*tallies, diagram="A"):
    game = scene(diagram).change(tallies=tallies, ending="one-epidemic")
    return game.game.outcome(game.state)


def test_countries_and_colours_score_and_dead_monks_and_survivors_cost():
    won = Tally(("rome", "tunis"), (9, 2, 1, 0), dead=2)
    result = outcome(won, Tally(), diagram="A k y")
    assert result.scores == (2 * 3 + 3 * 5 - 2 * 2 - 8, -8)
    assert result.winners == (0,)


def test_a_tie_goes_to_the_most_country_cards():
    result = outcome(Tally(("rome",), (0, 1, 0, 0), 1), Tally(("tunis", "poland")))
    assert (result.scores, result.winners, result.ranks) == ((3, 3), (1,), (2, 1))


def test_players_still_level_win_together_and_zero_is_enough_to_win():
    result = outcome(Tally(("rome",)), Tally(("tunis",)))
    assert (result.scores, result.winners) == ((0, 0), (0, 1))


def test_if_every_score_is_below_zero_nobody_wins_but_the_ranking_stands():
    result = outcome(Tally(dead=1), Tally())
    assert (result.winners, result.ranks) == ((), (2, 1))


def test_a_chip_is_as_likely_to_be_drawn_late_as_early():
    game = scene("o o o o o o o o A B", bag=(7, 1, 0, 0))
    landings = Counter()
    for seed in range(800):
        draft = Draft(replace(game.state, seed=str(seed)))
        landings[draft.fill_from_bag(game.board.land & ~game.table.infected)[1]] += 1
    assert len(landings) == 8
    assert 70 < min(landings.values()) <= max(landings.values()) < 130
