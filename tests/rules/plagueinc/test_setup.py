from collections import Counter

import pytest

from rules.plagueinc.cards import CONTINENTS, COUNTRIES, EVENTS, TRAIT_CARDS, TRAITS
from rules.plagueinc.effects import IMMEDIATE
from rules.plagueinc.slide import powers
from rules.plagueinc.targets import TARGETED
from rules.values import Action
from tests.rules.plagueinc.positions import GAME


def test_the_countries_add_up():
    cards = COUNTRIES.values()
    assert len(cards) == 49
    totals = [
        sum(getattr(c, f) for c in cards) for f in ("cities", "airport", "seaport", "starting")
    ]
    assert totals == [212, 18, 17, 7]
    assert Counter(card.climate for card in cards) == {"neutral": 27, "hot": 13, "cold": 9}
    per_continent = Counter(card.continent for card in cards)
    assert [per_continent[continent] for continent in CONTINENTS] == [6, 7, 11, 9, 11, 5]
    assert [continent.slots for continent in CONTINENTS.values()] == [3, 4, 5, 5, 5, 3]


def test_the_traits_add_up():
    assert (len(TRAIT_CARDS), len(TRAITS)) == (62, 43)
    fields = ("cost", "infectivity", "lethality", "heat", "cold", "airborne", "waterborne")
    totals = [sum(getattr(TRAITS[card], field) for card in TRAIT_CARDS) for field in fields]
    assert totals == [389, 24, 26, 10, 9, 9, 9]


def test_each_of_the_28_events_has_an_effect():
    assert len(EVENTS) == 28
    assert sorted([*TARGETED, *IMMEDIATE, "neutralise"]) == sorted(EVENTS)
    assert set(GAME.orders) == {card.id for card in EVENTS.values() if card.timing == "reaction"}


def test_each_player_starts_with_a_country_a_token_five_traits_and_dna_by_seat():
    state = GAME.start(4, "seed", {"virus": True})
    world = state.world
    assert [disease.dna for disease in world.diseases] == [0, 1, 2, 3]
    assert all(COUNTRIES[land.country].starting for land in world.board)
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
    assert any(COUNTRIES[card].starting for card in GAME.start(2, "seed", {}).country_deck)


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
