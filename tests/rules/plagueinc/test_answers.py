"""Computers weigh a reaction card against keeping it."""

import pytest

from tests.rules.plagueinc.positions import GAME, sudden, table

weighing = pytest.mark.parametrize("level", ["normal", "hard"])


def answer(game, level):
    view, actions = GAME.view(game.state, 1), GAME.actions(game.state, 1)
    assert len(actions) > 1
    return str(GAME.answer(view, actions, level, "seed"))


def kill_of(country, tokens, **fields):
    board = {country: tokens, "usa": "00", "japan": "11"}
    slots = {0: ["total-organ-failure", "coma"]}
    game = table(board, "death", slots=slots, events={1: ["emergency-care"]}, **fields)
    return game.do(f"roll {country}", dice=[1])


@weighing
def test_emergency_care_is_kept_when_a_small_kill_changes_no_bonus(level):
    kills = {0: ["egypt", "ethiopia", "nigeria", "morocco", "china"]}
    game = kill_of("libya", "00", kills=kills, offer=("peru", "mongolia", "bolivia"))
    assert answer(game, level) == "pass"


@weighing
def test_emergency_care_stops_a_kill_that_would_win_bonuses(level):
    assert answer(kill_of("china", "00001111"), level) == "play emergency-care"


@weighing
@pytest.mark.parametrize(("dna", "expected"), [(0, "play emergency-care"), (60, "pass")])
def test_emergency_care_puts_off_the_end_only_for_a_player_who_is_behind(level, dna, expected):
    slots, events = {0: ["total-organ-failure", "coma"]}, {1: ["emergency-care"]}
    game = sudden({"cuba": "001", "usa": "00"}, "death", slots=slots, events=events, dna={1: dna})
    assert answer(game.do("roll cuba", dice=[1]), level) == expected


@weighing
def test_neutralise_is_kept_from_an_event_that_does_no_harm(level):
    events = {0: ["pandemic-alert"], 1: ["neutralise"]}
    game = table({"usa": "0", "japan": "111111"}, "end", events=events)
    assert answer(game.do("play pandemic-alert"), level) == "pass"


@weighing
def test_neutralise_stops_an_event_that_would_cost_several_countries(level):
    board = {"usa": "0", "japan": "1", "iran": "1", "china": "1", "peru": "1"}
    game = table(board, "end", events={0: ["execute-infected"], 1: ["neutralise"]}, killed=True)
    assert answer(game.do("play execute-infected"), level) == "play neutralise"


def test_easy_spends_a_card_at_the_first_chance():
    events = {0: ["pandemic-alert"], 1: ["neutralise"]}
    game = table({"usa": "0", "japan": "111111"}, "end", events=events)
    assert answer(game.do("play pandemic-alert"), "easy") == "play neutralise"
