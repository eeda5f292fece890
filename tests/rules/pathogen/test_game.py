"""Typing, forced steps, saved games, and games from another engine."""

import json

import pytest

from rules import RuleError
from rules.errors import BadState
from rules.match import Move, Reactions
from rules.record import Record, steps
from tests.playouts import playout
from tests.rules.pathogen.positions import GAME, all_turns, at, doctors, play, refused

CORNER = ".D . # # # #A  . . # # # #"


def move_from(state):
    return Move(GAME, state, Reactions())


@pytest.mark.parametrize("text", ["MOVE A1 RD", "m a1 r d", "move a1 right, down", "move a1 →↓"])
def test_a_route_may_be_typed_in_several_ways(text):
    assert str(GAME.parse(play(doctors(CORNER), "panel w3"), 1, text)) == "move a1 rd"


def test_a_spend_may_be_typed_in_any_order():
    state = play(doctors(CORNER), "panel w3; move a1 rd")
    assert str(GAME.parse(state, 1, "sp b1 a1, b1 a1 b1")) == "spend a1 a1 b1 b1 b1"


def test_degrees_may_have_their_sign_and_may_be_zero():
    state = doctors(CORNER, "w3 w4")
    assert str(GAME.parse(state, 1, "panel x3 90°")) == "panel x3 90"
    assert str(GAME.parse(state, 1, "panel x3 0")) == "panel x3"
    assert refused(state, "panel") == "ambiguous"


@pytest.mark.parametrize(
    "line", ["panel w2; end", "panel w2; move a1 r; spend a1 a1 a1 a1 a1; end"]
)
def test_a_lone_move_and_spend_are_forced_and_may_be_typed_or_left_out(line):
    move = move_from(doctors(CORNER)).type(1, line.split(";"))
    assert [step.cause for step in move.steps] == ["choice", "forced", "forced", "choice"]
    assert (at(move.state, "a1"), move.awaited, move.barrier) == ("d5", (0,), "handoff")


def test_a_turn_can_be_undone_to_its_start_until_it_ends():
    state = doctors(CORNER)
    move = move_from(state).type(1, ["panel w3", "move a1 rd", "spend a1 a1 a1 b1 b1"])
    assert (move.barrier, move.checkpoints[0][0], move.state.phase) == (None, state, "end")


def test_a_typed_turn_with_a_bad_step_is_refused():
    with pytest.raises(RuleError, match="spend-end"):
        move_from(doctors(CORNER)).type(1, ["panel w3", "move a1 rd", "spend b2", "end"])


@pytest.mark.parametrize(
    "change",
    [
        {"map": "WB"},
        {"seat": 2},
        {"stacks": [7] * 36},
        {"stacks": [0]},
        {"settlements": [3, 0]},
        {"settlements": [-1, 0]},
        {"characters": [0, 0, 0, 0]},
        {"characters": [1, 2, 3, 99]},
        {"panel": ["v1", "w2"]},
        {"panel": ["w2", "v3"]},
        {"phase": "over"},
        {"phase": "spend", "trace": None},
        {"trace": {"seat": 0, "path": [40]}},
    ],
    ids=str,
)
def test_a_damaged_position_is_not_loaded(change):
    moments = playout(GAME, 2, "saved")
    saved = json.loads(GAME.dump(next(m.state for m in moments if m.state.played == 3)))
    with pytest.raises(BadState):
        GAME.load(json.dumps(saved | {"state": saved["state"] | change}))


def test_games_from_another_engine_have_the_same_winners_and_legal_turns(shared):
    positions = 0
    for line in (shared / "pathogen-games" / "games.jsonl").read_text().splitlines():
        played = json.loads(line)
        states = [step.state for step in steps(GAME, Record(**played["record"]))]
        counts = [len(all_turns(state)) for state in states if state.phase == "panel"]
        assert counts == played["legal_turns"]
        assert list(GAME.outcome(states[-1]).winners) == played["winners"]
        positions += len(counts)
    assert positions >= 2937
