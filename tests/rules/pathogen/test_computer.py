"""Each level on set positions, and against a search of every turn and every reply."""

from collections import Counter
from functools import cache

import pytest

from rules import computer_move
from rules.chance import Chance
from rules.computer import LEVELS
from rules.pathogen.computer import levels
from rules.pathogen.computer.lookahead import can_win
from rules.pathogen.turn_end import END
from tests.playouts import playout
from tests.rules.pathogen.crowded import crowded
from tests.rules.pathogen.positions import GAME, all_turns, doctors, plagues, play


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    """What is tested here holds however soon `hard`'s search is cut short."""
    monkeypatch.setattr(levels, "HARD_WORK", dict.fromkeys(levels.HARD_WORK, 150))
    monkeypatch.setattr(levels, "PROOF_WORK", 400)


def computer_turn(state, level, seed="x"):
    """As at a table, each step has a seed of its own."""
    seat, turn = state.seat, GAME.turn(state)
    while GAME.waiting(state) and GAME.turn(state) == turn:
        action = computer_move(GAME, GAME.view(state, seat), f"{seed}:{state.phase}", level)
        state = GAME.apply(state, seat, action).state
    return state


def results(state):
    return (GAME.perform(end, state.seat, END).state for end in all_turns(state))


def has_win(state):
    return any(result.winner == state.seat for result in results(state))


def is_lost(state, seat):
    return not state.ending and state.seat != seat and has_win(state)


@cache
def turn_starts(games=6, crowds=60):
    """The last turns of seeded games, and crowded positions."""
    states = [play(crowded(seed), "end") for seed in range(crowds)]
    for seed in map(str, range(games)):
        states += [m.state for m in playout(GAME, 2, seed) if m.state.phase == "panel"][-8:]
    return [state for state in states if not state.ending]


def test_the_quick_check_for_a_win_agrees_with_trying_every_turn():
    answers = Counter((can_win(state), has_win(state)) for state in turn_starts())
    assert set(answers) == {(True, True), (False, False)}


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_any_win_in_one(level):
    wins = [computer_turn(s, level).winner == s.seat for s in turn_starts() if has_win(s)]
    assert len(wins) >= 15
    assert all(wins)


def test_hard_avoids_a_loss_in_one_whenever_it_can():
    escapes = 0
    for state in turn_starts():
        if has_win(state):
            continue
        if is_lost(computer_turn(state, "hard"), state.seat):
            assert all(is_lost(result, state.seat) for result in results(state))
        else:
            escapes += has_win(state.but(seat=1 - state.seat))
    assert escapes >= 10


def test_a_win_by_three_settlements_at_once_is_seen():
    state = plagues(".p5P # # .p5 # #" + " # " * 12 + "#p* # # .p5 # #  # # # . # #")
    assert can_win(state)
    assert computer_turn(state, "normal").ending == "settlements"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_computer_stops_a_line_that_the_opponent_could_finish(level):
    state = doctors(
        """
        .P  .p1 #p1 .p1 #p1 #p1
        .   #   #   .D  #   #
        #   #   #   .   .d4 .
        #   #   #   .   .   .
        """,
        "x4 w2",
    )
    assert has_win(state.but(seat=0))
    assert not is_lost(computer_turn(state, level), 1)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_doctors_start_where_the_plagues_cannot_win_at_once(level):
    state = doctors(".P . . .p1 #p1 #p1", "- -", phase="start", played=0)
    starts = [GAME.apply(state, 1, action).state for action in GAME.actions(state, 1)]
    assert any(map(has_win, starts))
    assert not any(has_win(computer_turn(state, level, seed)) for seed in "abcdefghij")


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_gives_the_same_turn_and_others_vary(level):
    state = doctors(".D . . # # #  . . . # # #")
    assert computer_turn(state, level) == computer_turn(state, level)
    opening = GAME.start(2, "seed", {})
    assert len({computer_turn(opening, level, seed) for seed in "abcd"}) > 1


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_wastes_its_quota_for_nothing(level):
    # The Doctor starts on its Settlement, so a single step has nowhere to spend.
    state = doctors(".d*D . . # # #  . # # # # #  # # # # # #p*  . . . # # #p*" + " . " * 6)
    assert not all(end.trace.placed for end in all_turns(state))
    assert all(computer_turn(state, level, seed).trace.placed for seed in "abc")


@pytest.mark.parametrize("seat", [0, 1])
def test_normal_beats_a_random_player(seat):
    wins = 0
    for seed in map(str, range(10)):
        state, chance = GAME.start(2, seed, {}), Chance(seed)
        while GAME.waiting(state):
            if state.seat == seat:
                state = computer_turn(state, "normal")
            else:
                action = chance.pick(GAME.actions(state, 1 - seat))
                state = GAME.apply(state, 1 - seat, action).state
        wins += state.winner == seat
    assert wins >= 9
