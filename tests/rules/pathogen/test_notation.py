"""What a button or a list says can be typed, and a wrong line gets its true reason."""

import pytest

from rules import RuleError
from rules.match import Move, Reactions
from tests.rules.pathogen.positions import GAME, STRIPES, doctors, plagues, play, refused

NEW = GAME.start(2, "seed", {"map": STRIPES})
PLACING = play(NEW, "infect a1; infect d1; infect a4; infect d4")
STARTING = play(PLACING, "place c3; place e3; place b2; place e2")
TURN = doctors(".p2D . # # # #A  . . # # # #")
MOVING = play(TURN, "panel w3")
SPENDING = play(MOVING, "move a1 rd")


@pytest.mark.parametrize(
    ("state", "text", "meant"),
    [
        (NEW, "B2", "infect b2"),
        (PLACING, "Doctor on c3", "place c3"),
        (PLACING, "place the angel on b2", "place b2"),
        (PLACING, "angel b2", "place b2"),
        (STARTING, "Start on x3: Lockdown", "panel x3"),
        (STARTING, "y2", "panel y2"),
        (TURN, "w3: Doctor to b2", "panel w3"),
        (doctors(".D . # # # #A", "x2 w2"), "x3, turn 270°", "panel x3 270"),
        (MOVING, "Doctor to b2 via a2", "move a1 dr"),
        (MOVING, "move doctor right down", "move a1 rd"),
        (MOVING, "Doctor →↓ b2", "move a1 rd"),
        (MOVING, "move a1 to b2 via b1", "move a1 rd"),
        (SPENDING, "a1 clear and +1, b1 +2", "spend a1 a1 a1 b1 b1"),
        (SPENDING, "spend a1 clear, b1 +3", "spend a1 a1 b1 b1 b1"),
        (SPENDING, "a1×4 b1", "spend a1 a1 a1 a1 b1"),
        (SPENDING, "spend b1x2 a1x3", "spend a1 a1 a1 b1 b1"),
        (play(SPENDING, "a1×5"), "End turn", "end"),
        (play(SPENDING, "a1×5"), "Build and end turn", "end"),
    ],
)
def test_what_a_choice_says_can_be_typed(state, text, meant):
    assert str(GAME.parse(state, state.seat, text)) == meant


@pytest.mark.parametrize(
    ("state", "text", "rule"),
    [
        (PLACING, "Doctor on b2", "place-world"),
        (PLACING, "Demon on b2", "rival-character"),
        (PLACING, "Doctor on a1", "not-empty"),
        (play(PLACING, "place c3; place e3"), "Doctor on b2", "placed-already"),
        (TURN, "Doctor to b2", "phase"),
        (MOVING, "Doctor to b2", "ambiguous"),
        (MOVING, "Doctor to c2", "no-route"),
        (MOVING, "Doctor →↓ a2", "no-route"),
        (MOVING, "Doctor →→ b2", "route"),
        (MOVING, "Plague to b2", "rival-character"),
        (MOVING, "move c1 to b2", "not-yours"),
        (SPENDING, "a1 +5, b1 clear", "nothing-to-clear"),
        (SPENDING, "b1 +5", "must-remove"),
        (SPENDING, "a1 +9", "over-quota"),
    ],
)
def test_a_wrong_choice_in_words_gets_its_true_reason(state, text, rule):
    assert refused(state, text) == rule


def typed(line):
    """After `panel y2`, both the move and the spend are forced."""
    state = plagues(".P . . # # #M")
    return Move(GAME, state, Reactions()).type(0, line.split(";"))


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("panel y2; move a1 rr; spend a1 a1 a1 b1; end", "spread-evenly"),
        ("panel y2; spend a1 a1 a1 b1; end", "spread-evenly"),
        ("panel y2; a1 +3, b1 +1; end", "spread-evenly"),
        ("panel y2; move a1 rr; spend c1 c1 c1 c1", "spend-end"),
        ("panel y2; move a1 rd; spend a1 a1 b1 b1; end", "route"),
        ("panel y2; Plague to b1", "no-route"),
        ("panel y2; move a1 rr; move a1 rr", "phase"),
        ("panel y2; panel x2", "phase"),
    ],
)
def test_a_wrong_step_gets_its_true_reason_though_the_right_one_was_forced(line, rule):
    with pytest.raises(RuleError) as caught:
        typed(line)
    assert caught.value.rule == rule


def test_a_forced_step_may_be_typed_in_its_buttons_words():
    move = typed("y2; Plague to c1; a1 +2, b1 +2; End turn")
    assert (move.state, move.dropped) == (typed("panel y2; end").state, ())


def test_an_uneven_spend_is_named_in_a_whole_game_from_its_setup():
    state = GAME.start(
        2, "seed", {"map": "WWBBWB/BWBWBW/BBWWWB/WBWBBW/BWWBWB/WBBWBW", "handicap": 0}
    )
    state = play(state, "place f6; place a1; place e6; place f1; panel w2")
    with pytest.raises(RuleError, match="spread-evenly"):
        Move(GAME, state, Reactions()).type(
            0, ["panel y2", "move a1 rr", "spend a1 a1 a1 b1", "end"]
        )
