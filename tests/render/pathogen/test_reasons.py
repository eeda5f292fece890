"""A hint's reason: on set positions, and in words at every decision of whole games."""

from functools import cache

import pytest

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.pathogen.computer.evaluation import WIN, advantage, terms
from tests.rules.pathogen.positions import GAME, at, doctors, plagues
from tests.rules.pathogen.test_computer import computer_turn, has_win, turn_starts

PRESENTER = PRESENTERS["pathogen"]


def advice(state, seed="x"):
    return GAME.advise(GAME.view(state, state.seat), GAME.actions(state, state.seat), seed)


def said(state, locale="en"):
    return PRESENTER.reason(GAME.view(state, state.seat), advice(state).reason, Voice(locale))


@cache
def hinted():
    """Each position of games in which both sides follow every hint, with its hint."""
    found = []
    for seed, handicap in (("a", 4), ("c", 6)):
        state = GAME.start(2, seed, {"handicap": handicap})
        while not state.ending:
            found.append((state, advice(state)))
            state = GAME.apply(state, state.seat, found[-1][1].action).state
    return found


@pytest.mark.parametrize("locale", LOCALES)
def test_every_hint_has_a_reason_of_one_sentence(locale):
    assert {state.phase for state, _ in hinted()} == {*GAME.verbs, "start"}
    for state, hint in hinted():
        text = PRESENTER.reason(GAME.view(state, state.seat), hint.reason, Voice(locale))
        stop = "." if locale == "en" else "。"
        assert text.index(stop) == len(text) - 1


def test_a_hint_is_what_normal_plays():
    for state, hint in hinted():
        view, actions = GAME.view(state, state.seat), GAME.actions(state, state.seat)
        assert hint.action == GAME.think(view, actions, "normal", "x")


def test_a_reason_names_only_squares_that_the_hinted_spend_changes():
    spends = [hint for state, hint in hinted() if state.phase == "spend"]
    named = [(hint, hint.reason.fact("squares")) for hint in spends]
    assert sum(squares is not None for _, squares in named) > 15
    for hint, squares in named:
        assert squares is None or set() < set(squares) <= set(hint.action.words)


def test_the_terms_that_reasons_come_from_add_up_to_the_evaluation():
    for state in turn_starts():
        own, rival = (terms(state.stacks, state.settlements, seat) for seat in (0, 1))
        assert advantage(state.stacks, state.settlements, 0) in (WIN, sum(own) - sum(rival))


def test_a_hint_speaks_of_a_win_just_when_there_is_one():
    for state in turn_starts()[::3]:
        assert advice(state).reason.kind.startswith("win-") == has_win(state)


def test_a_hint_names_the_square_where_it_cuts_a_chain():
    state = doctors("#p1 #p1 #p1 .p1D . #  # # # . # #", "v2 w4")
    assert said(state) == "The aim is to block their chain at d1."
    assert said(state, "ja") == "相手のつながりをd1で断つのが狙いです。"


def test_a_hint_names_the_square_that_extends_a_chain():
    state = plagues("#p1 #p1 #p1 .P # #  # # # . # #", "v2 y2")
    assert said(state) == "The aim is to extend your chain through d1."


def test_a_hint_names_the_settlement_that_it_builds():
    state = plagues(".p4P . # # # #p*" + " # " * 12 + "# # # # # #p*")
    assert said(state) == "The aim is to build a Settlement on a1."
    assert at(computer_turn(state, "normal"), "a1") == "p*"


def test_a_hint_says_when_the_check_for_a_winning_reply_decided():
    kinds = {advice(state).reason.kind for state in turn_starts()}
    assert {"safe", "lost"} <= kinds


def test_the_doctors_are_told_when_their_start_matters():
    state = doctors(".P . . .p1 #p1 #p1", "- -", phase="start", played=0)
    assert advice(state).reason.kind == "start-safe"
    assert advice(state.but(stacks=(0,) * 36)).reason.kind == "start-any"
