"""The 23 events that are played in their holder's own turn."""

import pytest

from rules.plagueinc.printed import TIMINGS
from rules.plagueinc.slide import powers, refund
from rules.plagueinc.state import Mark
from tests.rules.plagueinc.positions import BOX, GAME, table

BOARD = {"usa": "0011", "mexico": "01", "canada": "", "italy": "11", "india": "1", "sweden": ""}
FULL = {"usa": "0", "japan": "1", "italy": "0000", "cuba": "000"}


def holding(card, board=BOARD, **fields):
    phase = {"start": "start", "end": "end", "kill": "end"}.get(TIMINGS[card], "death")
    return table(board, phase, **{"events": {0: [card]}, "killed": True} | fields)


def playing(card, *texts, **fields):
    return holding(card, **fields).do("; ".join((f"play {card}", *texts)))


def test_dna_flow_gives_four_dna():
    assert playing("dna-flow").dna() == 4 + 3


def test_divine_intervention_removes_a_token_from_each_of_two_infected_countries():
    game = playing("divine-intervention", "choose usa 1")
    assert game.legal("choose") == {"mexico 0", "mexico 1"}
    game.do("choose mexico blue")
    assert (game.tokens("usa"), game.tokens("mexico"), game.at) == ("001", "0", (0, "country"))


def test_immune_reaction_removes_two_tokens_from_one_infected_country():
    game = playing("immune-reaction")
    assert game.refusal("choose italy 1") == "target"
    assert game.do("choose usa 1").legal("choose") == {"usa 0", "usa 1"}
    assert (game.do("choose usa 1").tokens("usa"), game.at) == ("00", (0, "country"))


def test_here_on_business_moves_one_own_token_anywhere():
    game = playing("here-on-business", "choose india")
    assert game.legal("choose") == {"usa 0", "mexico 0"}
    game.do("choose usa 0")
    assert (game.tokens("usa"), game.tokens("india"), game.at) == ("011", "01", (0, "country"))


def test_new_trade_route_swaps_two_tokens_in_different_countries():
    game = playing("new-trade-route", "choose usa 0")
    assert game.legal("choose") == {"mexico 1", "italy 1", "india 1"}
    game.do("choose india 1")
    assert (game.tokens("usa"), game.tokens("india")) == ("0111", "0")


def test_the_olympics_move_in_one_token_of_each_player():
    game = playing("olympics", "choose sweden", "choose india 1")
    assert game.legal("choose") == {"usa 0", "mexico 0"}
    assert not game.legal("done")
    assert (game.do("choose mexico 0").tokens("sweden"), game.at) == ("01", (0, "country"))


def test_the_olympics_leave_the_choice_to_their_player_when_room_is_short():
    game = playing("olympics", "choose panama", "choose usa 0", board={"usa": "001", "panama": "1"})
    assert (game.tokens("panama"), game.tokens("usa"), game.at) == ("01", "01", (0, "country"))


def test_a_pilgrimage_moves_any_two_tokens_from_elsewhere_into_a_neutral_country():
    game = playing("pilgrimage")
    assert game.legal("choose") == {"usa", "italy"}
    assert game.do("choose italy").refusal("choose italy 1") == "target"
    game.do("choose usa 0; choose india 1")
    assert (game.tokens("italy"), game.tokens("india"), game.at) == ("0111", "", (0, "country"))


@pytest.mark.parametrize("card", ["soap-shortage", "rioting"])
def test_soap_shortage_and_rioting_place_two_in_an_infected_tolerated_country(card):
    assert playing(card, "infect usa").tokens("usa") == "000011"
    game = playing(card, slots={0: ["heat-resistance", "cold-resistance"]})
    assert game.legal("infect") == {"usa", "mexico"}
    assert game.do("infect mexico").legal("infect") == {"mexico"}


def test_summer_vacation_places_two_in_a_connected_hot_country():
    game = playing("summer-vacation", "infect mexico")
    assert (game.tokens("mexico"), game.tokens("india"), game.at) == ("0001", "1", (0, "country"))


def test_winter_vacation_places_two_in_a_connected_cold_country():
    game = playing("winter-vacation", "infect canada")
    assert (game.tokens("canada"), game.tokens("sweden"), game.at) == ("00", "", (0, "country"))


def test_temporary_mutation_lends_a_trait_from_the_hand_for_one_turn():
    game = playing("temporary-mutation", "choose coma", traits={0: ["coma", "rash"]})
    assert (powers(game.world, 0).lethality, game.dna(), refund(BOX, game.world.disease)) == (
        3,
        3,
        0,
    )
    game.do("place libya; evolve rash; outbreak usa libya")
    assert (powers(game.world, 0).lethality, game.world.trait_discards) == (1, ("coma",))


def test_genetic_surge_draws_four_traits():
    assert len(playing("genetic-surge", traits={0: ["coma"]}).hand().traits) == 5


def test_opportunistic_breakdown_refunds_a_trait_and_draws_two():
    game = playing("opportunistic-breakdown", "choose coma", slots={0: ["coma", "rash"]})
    assert (game.dna(), len(game.hand().traits), game.world.trait_discards) == (13, 2, ("coma",))


def test_pandemic_alert_bars_placing_on_a_continent_until_its_players_next_turn():
    game = playing("pandemic-alert", "choose europe").do("place libya")
    assert game.refusal("infect italy") == "alert"
    assert game.do("infect usa").world.active == 0
    assert game.world.marks == ()


def test_alerts_bar_placing_but_not_moving():
    marks = (Mark("pandemic-alert", 1, "north-america"),)
    assert holding("soap-shortage", marks=marks).refusal("play soap") == "no-effect"
    assert "canada" in playing("here-on-business", marks=marks).legal("choose")
    assert "usa canada" in table(BOARD, "infection", marks=marks).legal("outbreak")


def test_bomb_infected_cities_removes_three_from_any_one_country():
    assert "india 1" in playing("bomb-infected-cities").legal("choose")
    game = playing("bomb-infected-cities", "choose usa 1", "choose usa 1", "choose usa 0")
    assert (game.tokens("usa"), game.world.active) == ("0", 1)


def test_corpse_transmission_places_two_in_a_connected_country_of_any_climate():
    game = playing("corpse-transmission")
    assert game.legal("infect") == {"usa", "mexico", "canada"}
    assert (game.do("infect canada; infect canada").tokens("canada"), game.at[0]) == ("00", 1)


def test_execute_infected_removes_one_from_each_of_four_countries():
    countries = ("usa", "mexico", "italy", "india")
    picks = (f"choose {country} 1" for country in countries)
    game = playing("execute-infected", *picks, board=BOARD | {"peru": "1"})
    assert ([game.tokens(c) for c in countries], game.at[0]) == (["001", "0", "1", ""], 1)


def test_government_collapse_places_three_in_an_infected_country_of_any_climate():
    game = playing("government-collapse")
    assert game.legal("infect") == {"usa", "mexico"}
    assert (game.do("; ".join(["infect mexico"] * 3)).tokens("mexico"), game.at[0]) == ("00001", 1)


def test_infected_refugees_move_three_out_of_one_country_to_any_others():
    game = playing("infected-refugees", "choose usa 1")
    assert "usa" not in game.legal("choose")
    assert not game.legal("done")
    assert game.do("choose canada").legal("choose") == {"usa 0", "usa 1"}
    game.do("choose usa 0; choose india; choose usa 0; choose sweden")
    assert [game.tokens(c) for c in ("usa", "canada", "india", "sweden")] == ["1", "1", "01", "0"]
    assert game.world.active == 1


def test_a_nuclear_strike_lands_at_its_players_next_turn_and_nobody_scores():
    events = {0: ["nuclear-strike"], 1: ["emergency-care"]}
    game = holding("nuclear-strike", events=events).do("play nuclear").answer().do("choose italy")
    assert "italy" in game.do("place libya; outbreak india usa").countries
    game.do("end")
    assert ("italy" in game.countries, game.at) == (False, (0, "country"))
    assert (game.told("rewarded"), game.told("drew-event"), game.world.disease.kills) == (
        [],
        [],
        (),
    )


def test_a_country_that_is_killed_first_escapes_the_nuclear_strike():
    game = table(FULL, "death", marks=(Mark("nuclear-strike", 1, "italy"),))
    assert game.do("roll italy", dice=[1]).world.marks == ()


def test_lethal_boost_adds_three_to_one_roll():
    game = playing("lethal-boost", board=FULL).do("roll italy; roll cuba", dice=[5, 5])
    assert [roll["lethality"] for roll in game.told("rolled")] == [4, 1]


def test_lethal_relapse_repeats_a_failed_roll_at_one_more_without_the_boost():
    events = {0: ["lethal-boost", "lethal-relapse"]}
    game = playing("lethal-boost", "pass", board=FULL, events=events)
    game.do("roll italy; play lethal-relapse", dice=[6])
    assert game.refusal("roll cuba") == "relapse-first"
    game.do("roll italy", dice=[2])
    assert [roll["lethality"] for roll in game.told("rolled")] == [4, 2]
    assert "italy" not in game.countries


def test_lethal_relapse_is_offered_beside_the_next_choice_and_lapses_with_it():
    game = holding("lethal-relapse", FULL, slots={0: ["rash"]})
    game.do("roll italy; roll cuba", dice=[6, 6])
    assert (game.at, game.legal("play")) == ((0, "end"), {"lethal-relapse"})
    assert game.do("devolve rash").refusal("play lethal-relapse") == "timing"


def test_an_event_has_its_moment():
    events = {0: ["dna-flow", "genetic-surge", "nuclear-strike"]}
    assert table(BOARD, "start", events=events).legal("play") == {"dna-flow"}
    assert table(BOARD, "country", events=events).legal("play") == set()
    assert table(BOARD, "end", events=events).legal("play") == {"genetic-surge"}
    assert len(table(BOARD, "end", events=events, killed=True).legal("play")) == 2


def test_several_events_may_be_played_in_a_turn_and_each_is_discarded():
    game = playing("dna-flow", "pass", "play winter", events={0: ["dna-flow", "winter-vacation"]})
    assert game.world.event_discards == ("dna-flow", "winter-vacation")


def test_an_event_that_could_do_nothing_is_not_playable():
    assert holding("summer-vacation", FULL).refusal("play summer") == "no-effect"
    certain = holding("lethal-boost", FULL, slots={0: ["coma", "total-organ-failure"]})
    assert certain.refusal("play lethal-boost") == "no-effect"


def test_up_to_means_at_least_one():
    game = playing("execute-infected")
    assert game.refusal("done") == "unfinished"
    assert game.do("choose usa 1; done").world.active == 1


def test_filling_a_country_after_the_death_phase_brings_no_roll_that_turn():
    game = playing("rioting", board={"cuba": "00", "japan": "1"})
    assert (game.tokens("cuba"), game.world.active, game.told("rolled")) == ("000", 1, [])


def test_taking_a_country_ends_the_pause_before_dna():
    game = holding("dna-flow")
    assert (game.dna(), game.refusal("next")) == (0, "phase")
    assert (game.do("draw").dna(), game.refusal("play dna-flow")) == (3, "timing")
    assert holding("dna-flow", offer=(), deck=()).do("next").dna() == 3


@pytest.mark.parametrize("phase", ["start", "end"])
def test_the_pause_for_events_is_the_same_whichever_card_is_held(phase):
    views = {GAME.view(table(BOARD, phase, events={0: [card]}).state, 1) for card in BOX.events}
    assert [view.world.phase for view in views] == [phase]


@pytest.mark.parametrize(("edition", "at"), [("2016", (0, "end")), ("retail", (1, "start"))])
def test_only_in_the_retail_edition_must_a_new_event_wait_for_a_later_turn(edition, at):
    game = table({"usa": "0", "japan": "1", "italy": "0001"}, "death", edition=edition)
    assert game.do("roll italy", dice=[1]).at == at


def test_in_the_retail_edition_one_event_a_turn_may_be_cashed_for_one_dna():
    events = {0: ["absorb", "rioting"]}
    game = table(BOARD, "start", events=events, edition="retail").do("cash absorb")
    assert (game.dna(), game.refusal("cash rioting")) == (1, "cashed")
    assert table(BOARD, "start", events=events).refusal("cash absorb") == "retail-only"
