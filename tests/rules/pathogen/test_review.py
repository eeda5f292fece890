"""The review's marks, against brute force through the rules themselves."""

import pickle
from functools import cache

import pytest

from rules import GAMES, computer_move
from rules.chance import Chance
from rules.pathogen.computer import review as reviewing
from rules.pathogen.state import MOST_TURNS
from rules.playout import at_random, by_rule_of_thumb, playout
from rules.review import Reach, Review
from tests.rules.pathogen.crowded import crowded
from tests.rules.pathogen.positions import GAME, play
from tests.rules.pathogen.test_computer import results


@cache
def outcomes(state):
    return list(results(state))


def forces(state, seat, last):
    """Whether the seat wins, whatever its rival does, by the time that `last` turns are played."""
    if state.ending:
        return state.winner == seat and state.played <= last
    if state.played >= last:
        return False
    if state.played == last - 1 and state.seat != seat:
        return False
    decide = any if state.seat == seat else all
    return decide(forces(following, seat, last) for following in outcomes(state))


def soonest(state, seat, first, depth):
    """The fewest of its turns in which the seat can force a win, if its next is number `first`."""
    return next((n for n in range(1, depth + 1) if forces(state, seat, first + 2 * n - 2)), None)


def brute_mark(state, reached, depth):
    """A mark's `win_within` and `loss_within`, if the turn deserves one."""
    seat, number = state.seat, state.played + 1
    if soonest(reached, seat, number, depth):
        return None
    win, loss = soonest(state, seat, number, depth), soonest(reached, 1 - seat, number + 1, depth)
    if win or (loss and not soonest(state, 1 - seat, number + 1, depth)):
        return win, loss
    return None


def after(state, actions):
    for action in actions:
        state = GAME.apply(state, state.seat, action).state
    return state


def random_turn(state, seed):
    steps = playout(GAME, state, at_random(GAME), Chance(seed), state.turn + 1)
    return [played.action for played in steps]


def cramped(seed):
    """The seeds used here give each side few turns, so that brute force is affordable."""
    state = play(crowded(seed), "end")
    return state, random_turn(state, str(seed))


def checked_mark(state, actions, depth, monkeypatch):
    monkeypatch.setattr(reviewing, "DEPTHS", (depth,))
    review, seat, turn = GAME.review(state, actions), state.seat, state.played + 1
    expected = brute_mark(state, after(state, actions), depth)
    assert review.reaches == (Reach(depth, turn, turn),)
    assert [(m.win_within, m.loss_within) for m in review.marks] == ([expected] if expected else [])
    for mark in review.marks:
        assert list(mark.played.actions) == actions
        better = after(state, mark.better.actions)
        if mark.win_within:
            assert soonest(better, seat, turn, depth) == mark.win_within
        else:
            assert not soonest(better, 1 - seat, turn + 1, depth)
    outcomes.cache_clear()
    return expected


def test_the_marks_two_turns_deep_are_just_those_of_brute_force(monkeypatch):
    seeds = (29, 30, 85, 101, 103, 118, 129, 165, 241, 273, 374)
    found = {checked_mark(*cramped(seed), 2, monkeypatch) for seed in seeds}
    assert found >= {None, (1, None), (2, None), (None, 1), (None, 2), (1, 1), (2, 1), (2, 2)}


def test_a_mark_three_turns_deep_is_that_of_brute_force(monkeypatch):
    assert checked_mark(*cramped(213), 3, monkeypatch) == (3, None)


@pytest.mark.parametrize(("left", "mark"), [(1, None), (2, (None, 1)), (3, (2, 1))])
def test_a_win_after_the_last_turn_of_the_game_is_none(left, mark, monkeypatch):
    state, actions = cramped(101)
    assert checked_mark(state.but(played=MOST_TURNS - left), actions, 2, monkeypatch) == mark


def test_hard_plays_a_win_that_takes_three_turns_to_force():
    state, _ = cramped(213)
    seat, turn = state.seat, state.played + 1
    while state.seat == seat:
        state = after(state, [computer_move(GAME, GAME.view(state, seat), "x", "hard")])
    assert soonest(state, seat, turn, 3) == 3


@cache
def whole_game():
    state = GAME.start(2, "b", {})
    steps = playout(GAME, state, by_rule_of_thumb(GAME), Chance("b"))
    return state, [played.action for played in steps]


def test_when_the_work_runs_out_the_review_says_how_far_it_got():
    state, actions = whole_game()
    last = after(state, actions).played
    assert reviewing.review(state, actions, work=0).reaches == (Reach(1, last, last),)
    review = reviewing.review(state, actions, work=20_000)
    shallow, deep = review.reaches
    assert (shallow, deep) == (Reach(2, 1, deep.first - 1), Reach(3, deep.first, last))
    assert review.marks
    for mark in review.marks:
        before = after(state, actions[: mark.first_action])
        assert (before.played + 1, before.seat) == (mark.turn, mark.seat)
        assert mark.depth == (3 if mark.turn >= deep.first else 2)
    assert pickle.loads(pickle.dumps(review)) == review


def test_the_setup_and_a_turn_that_was_never_ended_are_not_reviewed():
    state, actions = whole_game()
    first_end = [action.verb for action in actions].index("end")
    assert GAME.review(state, actions[:first_end]) == Review()


def test_no_other_game_has_a_review():
    assert [game.key for game in GAMES.values() if game.has_review] == ["pathogen"]
