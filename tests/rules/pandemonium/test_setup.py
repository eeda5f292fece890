from collections import Counter
from dataclasses import replace

import pytest

from rules.pandemonium.box import house_box
from rules.pandemonium.cards import Piles
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import SPACE, named, names
from rules.pandemonium.state import Character
from tests.rules.pandemonium.positions import EUROPE, SIX_MONKS, europe


def test_the_map_has_159_spaces_15_crossings_and_18_countries():
    assert (EUROPE.land.bit_count(), len(EUROPE.crossings), len(EUROPE.foci)) == (159, 15, 18)


def test_even_rows_sit_half_a_hex_to_the_right():
    assert EUROPE.around(SPACE["g9"]) == named("f9", "h9", "f8", "g8", "f10", "g10")
    assert EUROPE.around(SPACE["g10"]) == named("f10", "h10", "g9", "h9", "g11", "h11")


def test_a_crossing_is_an_adjacency_both_ways():
    assert names(EUROPE.around(SPACE["k16"])) == ("k14", "j16")
    assert SPACE["k16"] & EUROPE.around(SPACE["k14"])


def test_the_cemetery_is_not_a_space():
    assert names(EUROPE.cemetery) == ("k8", "l8")
    assert europe().play("use monk").refusal("place k8") == "cemetery"


def test_a_game_opens_with_six_monks_each_six_foci_and_six_characters():
    game = europe(3)
    assert [game.hand(seat) for seat in range(3)] == [SIX_MONKS] * 3
    assert [e.area for e in game.table.epidemics] == [EUROPE.foci[name] for name in game.order]
    assert len(game.order) == len(game.table.characters) == 6
    assert game.seat == game.table.first_player == 0


@pytest.mark.parametrize(("options", "left"), [({}, 6), ({"length": "full"}, 12)])
def test_a_short_game_is_the_default_and_removes_six_countries(options, left):
    assert countries_to_come(house_box(), europe(**options).table) == left


@pytest.mark.parametrize(
    ("length", "players", "bag"),
    [
        ("short", 2, (42, 14, 14, 0)),
        ("short", 3, (41, 8, 8, 8)),
        ("short", 4, (34, 7, 7, 7)),
        ("full", 2, (72, 24, 24, 0)),
        ("full", 3, (61, 13, 13, 13)),
        ("full", 4, (52, 11, 11, 11)),
    ],
)
def test_the_bag_depends_on_the_players_and_the_length(length, players, bag):
    for rules in ({}, {"lenient": True}, {"rules": 1}):
        assert europe(players, length=length, **rules).table.bag == bag


@pytest.mark.parametrize(("players", "green"), [(2, 0), (3, 8)])
def test_green_joins_the_character_deck_from_three_players(players, green):
    table = europe(players).table
    assert Counter([*table.deck, *(listed.card for listed in table.characters)]) == Counter(
        yellow=8, blue=8, green=green, virgin=6, bishop=3, inquisitor=2, alchemist=2, soldier=2
    )


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda table: {"bag": (41, 14, 14, 0)}, "chips do not add up"),
        (lambda table: {"deck": table.deck[1:]}, "astray"),
        (lambda table: {"unseen_countries": ()}, "country cards"),
        (lambda table: {"monks": (SPACE["a1"], 0)}, "off the map"),
        (lambda table: {"monks": (table.infected, 0)}, "overlap"),
        (lambda table: {"turn": table.turn._replace(seat=2)}, "no such turn"),
        (lambda table: {"turn": table.turn._replace(chips_left=1)}, "chips left"),
        (
            lambda table: {"characters": tuple(Character(c.card, 1) for c in table.characters)},
            "out of order",
        ),
    ],
)
def test_the_audit_finds_a_damaged_table(damage, fault):
    game = europe()
    with pytest.raises(ValueError, match=fault):
        game.game.audit(game.change(**damage(game.table)).state)


@pytest.mark.parametrize(("used", "fault"), [((), "six cards"), (("monk",), "history")])
def test_the_audit_finds_a_damaged_hand(used, fault):
    game = europe()
    piles = (game.state.piles[0], Piles(("monk",) * 5, used))
    with pytest.raises(ValueError, match=fault):
        game.game.audit(replace(game.state, piles=piles))
