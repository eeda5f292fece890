from collections import Counter

import pytest

from rules.plagueinc.effects import IMMEDIATE
from rules.plagueinc.printed import CONTINENTS, TIMINGS
from rules.plagueinc.slide import powers
from rules.plagueinc.targets import TARGETED
from rules.values import Action
from tests.rules.plagueinc.positions import BOX, GAME, changed_box, started


def test_the_countries_add_up():
    cards = BOX.countries.values()
    assert len(cards) == 49
    totals = [
        sum(getattr(c, f) for c in cards) for f in ("cities", "airport", "seaport", "starting")
    ]
    assert totals == [212, 18, 17, 7]
    assert Counter(card.climate for card in cards) == {"neutral": 27, "hot": 13, "cold": 9}
    per_continent = Counter(card.continent for card in cards)
    assert [per_continent[continent] for continent in CONTINENTS] == [6, 7, 11, 9, 11, 5]
    assert [*CONTINENTS.values()] == [3, 4, 5, 5, 5, 3]


def test_the_traits_add_up():
    assert (len(BOX.trait_cards), len(BOX.traits)) == (62, 43)
    fields = ("cost", "infectivity", "lethality", "heat", "cold", "airborne", "waterborne")
    totals = [sum(getattr(BOX.traits[card], field) for card in BOX.trait_cards) for field in fields]
    assert totals == [389, 24, 26, 10, 9, 9, 9]


def test_each_of_the_28_events_has_an_effect():
    assert len(BOX.events) == 28
    assert sorted([*TARGETED, *IMMEDIATE, "neutralise"]) == sorted(BOX.events)
    assert set(GAME.orders) == {card for card in TIMINGS if TIMINGS[card] == "reaction"}


def test_each_player_starts_with_a_country_a_token_five_traits_and_dna_by_seat():
    state = GAME.start(4, "seed", {"virus": True})
    world = state.world
    assert [disease.dna for disease in world.diseases] == [0, 1, 2, 3]
    assert all(BOX.countries[land.country].starting for land in world.board)
    assert [(land.tokens.index(1), sum(land.tokens)) for land in world.board] == [
        (seat, 1) for seat in range(4)
    ]
    assert [(len(hand.traits), len(hand.events)) for hand in state.hands] == [(5, 0)] * 4
    assert powers(world, 0) == (2, 1, False, False, False, False)


@pytest.mark.parametrize(
    ("edition", "sizes"),
    [("2016", [24, 30, 36]), ("retail", [24, 27, 32])],
)
def test_the_deck_counts_the_face_up_cards_but_not_the_starting_countries(edition, sizes):
    worlds = [GAME.start(players, "seed", {"edition": edition}).world for players in (2, 3, 4)]
    assert [(len(world.face_up), world.deck + 3) for world in worlds] == [(3, n) for n in sizes]


def test_spare_starting_countries_are_shuffled_in():
    assert any(BOX.countries[card].starting for card in GAME.start(2, "seed", {}).country_deck)


def test_the_first_player_has_collected_dna_and_is_to_take_a_country():
    world = GAME.start(2, "seed", {}).world
    assert (world.active, world.phase, world.disease.dna) == (0, "country", 2)


def test_with_the_virus_option_each_player_chooses_a_strain_first():
    state = GAME.start(2, "seed", {"virus": True})
    for seat, strain in enumerate(["virus", "bacteria"]):
        state = GAME.apply(state, seat, Action("strain", (strain,))).state
    world = state.world
    assert [disease.strain for disease in world.diseases] == ["virus", "bacteria"]
    assert (world.round, world.active, world.phase, world.disease.dna) == (1, 0, "country", 1)


def test_hands_and_deck_order_are_secret():
    state = GAME.start(2, "seed", {})
    other = GAME.imagine(GAME.view(state, 0), "other")
    assert other.hands[1] != state.hands[1]
    assert other.country_deck != state.country_deck
    assert GAME.hand(GAME.view(state, None)) == ()
    assert GAME.hand(GAME.view(state, 1)) == state.hands[1].traits


@pytest.mark.parametrize(
    ("length", "sizes"),
    [("short", [22, 27, 32]), ("long", [26, 33, 40]), ("longest", [28, 36, 44])],
)
def test_the_length_changes_the_deck_by_cards_for_each_player(length, sizes):
    assert [started(players, length=length).world.deck + 3 for players in (2, 3, 4)] == sizes


def test_a_deck_is_as_long_as_asked_only_while_cards_last():
    assert started(4, box=changed_box(), length="longest").world.deck + 3 == 20 - 4


def test_with_any_start_a_home_is_any_country_that_its_continent_has_room_for():
    homes = set()
    for seed in range(150):
        game = started(4, box=changed_box(), seed=str(seed), any_start=True)
        GAME.audit(game.state)
        homes |= game.countries
    assert homes == set(changed_box().countries)


def test_a_redraw_is_chosen_seeing_only_ones_own_starting_country():
    game, plain = started(3, redraw=True), started(3)
    homes = [land.country for land in plain.world.board]
    for seat in range(3):
        seen = repr(game.view(seat))
        assert [country for country in BOX.countries if f"'{country}'" in seen] == [homes[seat]]
    game.do("next; next; next")
    assert game.state._replace(world=game.world._replace(number=1)) == plain.state


def test_a_redraw_swaps_the_named_traits_once():
    game = started(redraw=True)
    hand, top = game.hand(1).traits, game.state.trait_deck[:2]
    game.do(f"redraw {hand[4]}, 1", 1)
    assert (game.hand(1).traits, game.refusal("redraw 2", 1)) == (hand, "not-awaited")
    assert game.do("keep", 0).hand(1).traits == tuple(sorted((*hand[1:4], *top)))
    assert (game.at, game.refusal("redraw 2")) == ((0, "country"), "no-redraw")


def test_strain_and_redraw_are_one_choice():
    game = started(virus=True, redraw=True)
    assert (game.refusal("redraw 1"), game.refusal("redraw 6 virus")) == ("ambiguous", "redraw")
    game.do("Swap 2, 3 as a Virus; strain bacteria")
    assert [disease.strain for disease in game.world.diseases] == ["virus", "bacteria"]
    assert (len(game.world.trait_discards), game.at) == (2, (0, "country"))


def test_nobody_learns_what_a_rival_chose_until_all_have():
    seen = set()
    for choice in started(3, virus=True, redraw=True).legal(seat=1):
        game = started(3, virus=True, redraw=True).do(choice, 1)
        seen.add((*map(game.view, (0, 2, None)), *game.events))
        assert GAME.load(GAME.dump(game.state)) == game.state
    assert len(seen) == 1
