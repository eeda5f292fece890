"""A move at a table: forced steps, typed lines and the barriers to undo."""

from dataclasses import replace

import pytest

from rules import GAMES, RuleError
from rules.match import Move, Reactions
from tests.playouts import playout
from tests.rules.popes.positions import POPES, position

PATHOGEN = GAMES["pathogen"]


def typed(state, line, game=POPES, seat=0, forced=(), **reactions):
    return Move(game, state, Reactions(**reactions)).type(seat, line.split(";"), forced)


def played(move):
    return [(step.seat, str(step.action), step.cause) for step in move.steps]


@pytest.fixture(scope="module")
def forced_turn():
    """A turn of Pathogen whose move is forced: its state, its seat and its four actions."""
    moments = list(playout(PATHOGEN, 2, "forced"))
    for turn in zip(moments, moments[1:], moments[2:], moments[3:], strict=False):
        forced = [bool(PATHOGEN.forced(PATHOGEN.view(moment.state, None))) for moment in turn]
        if (
            turn[0].action.verb == "panel"
            and turn[3].action.verb == "end"
            and forced[1:3] == [True, False]
        ):
            return turn[0].state, turn[0].seat, [str(moment.action) for moment in turn]
    raise AssertionError("this game has no such turn")


def test_typing_a_forced_step_is_optional(forced_turn):
    state, seat, (panel, move, spend, end) = forced_turn
    whole = typed(state, f"{panel};{move};{spend};{end}", PATHOGEN, seat)
    short = typed(state, f"{panel};{spend};{end}", PATHOGEN, seat)
    assert played(whole) == played(short)
    assert [cause for _, _, cause in played(whole)] == ["choice", "forced", "choice", "choice"]
    assert (whole.barrier, whole.checkpoints, whole.awaited) == ("handoff", [], (1 - seat,))


def test_a_step_that_the_last_line_forced_may_begin_the_next(forced_turn):
    state, seat, (panel, move, spend, _) = forced_turn
    first = typed(state, panel, PATHOGEN, seat)
    second = typed(first.state, f"{move};{spend}", PATHOGEN, seat, first.forced_for(seat))
    assert played(second) == [(seat, spend, "choice")]


def test_a_checkpoint_is_kept_before_each_choice_and_not_before_a_forced_step(forced_turn):
    state, seat, (panel, _, spend, _) = forced_turn
    move = typed(state, f"{panel};{spend}", PATHOGEN, seat)
    assert (move.barrier, [steps for _, steps in move.checkpoints]) == (None, [0, 2])
    assert move.checkpoints[0][0] == state


def test_a_bad_action_before_a_barrier_refuses_the_whole_line(forced_turn):
    state, seat, (panel, *_) = forced_turn
    with pytest.raises(RuleError):
        typed(state, f"{panel};dance", PATHOGEN, seat)


def test_whatever_follows_a_barrier_is_dropped_unread():
    move = typed(position(step="roll"), "roll;dance;build walls")
    assert (move.barrier, move.dropped) == ("reveal", ("dance", "build walls"))


def test_a_window_that_opens_for_another_seat_is_a_barrier():
    move = typed(position(hands={0: ["crusade"]}), "play crusade 1", asked=frozenset({1, 2}))
    assert (move.barrier, move.awaited) == ("window", (1, 2))


def test_a_rival_with_one_possible_answer_is_not_waited_for():
    move = typed(position(hands={0: ["major-war"], 2: ["indulgence"]}), "play major-war 1")
    assert played(move)[1:] == [
        (1, "enemy 2", "forced"),
        (1, "pass", "pass"),
        (2, "indulgence", "order"),
    ]


def test_the_acting_player_answers_before_anyone_else_is_asked():
    everyone = frozenset(range(3))
    state = replace(position(step="roll", hands={0: ["advantage"]}), seed="no doubles")
    move = typed(state, "roll", asked=everyone)
    assert (move.awaited, len(move.steps)) == ((0,), 1)
    assert typed(move.state, "pass", asked=everyone).awaited == (1, 2)


def test_a_timer_passes_for_whoever_is_late():
    state = typed(position(hands={0: ["crusade"]}), "play crusade 1", asked=frozenset({1, 2})).state
    move = Move(POPES, state, Reactions()).time_out([1, 2])
    assert played(move) == [(1, "pass", "timer"), (2, "pass", "timer")]
    assert move.state.board.towns[1].population == 40
