from rules.pathogen.grid import SQUARES, names_of, set_of, shortest_line
from rules.pathogen.state import DOCTORS, PLAGUES
from rules.values import Outcome
from tests.rules.pathogen.positions import GAME, at, doctors, events, legal, plagues, play, refused

PLAGUE_STEPS = "panel x2; move a1 r; spend a1 a1 a1 a1"
DOCTOR_SETTLES = "panel w2; move a1 r; spend a1 a1 a1 a1 a1; end"

# Each of the Plagues' Characters is alone in its row and column of its own world.
PLAGUES_STUCK = """
    .P  #   #   #   #   #
    #   .D  .   .   .   #
    #   .   .   .   .   #
    #   .   .   .   .   #
    #   #   #   #A  .   #d*
    .d* .   .   .   #d* #M
"""


def test_six_tokens_become_a_settlement_at_the_end_of_the_turn():
    state = play(plagues(".p2P . # # # #"), PLAGUE_STEPS)
    assert at(state, "a1") == "p6"
    after = play(state, "end")
    assert (at(after, "a1"), after.stacks[0], after.seat) == ("p*", 0, DOCTORS)


def test_each_side_may_settle_the_same_quadrant():
    assert at(play(doctors(".d1D . #p* # # #"), DOCTOR_SETTLES), "a1") == "d*"


def test_two_quadrants_may_be_settled_in_one_turn():
    state = plagues(".p4P # # .p4 . #")
    happened = events(state, "panel y2; move a1 rr; spend a1 a1 d1 d1; end")
    assert [(e.fact("quadrant"), e.fact("count")) for e in happened[-2:]] == [("nw", 1), ("ne", 2)]


def test_three_quadrants_may_be_settled_in_one_turn():
    state = plagues(".p5P # # .p5 # #" + " # " * 12 + "#p* # # .p5 # #  # # # . # #")
    over = play(state, "panel x4; move a1 rdd; spend a1 d1 d4; end")
    assert (over.ending, over.winner) == ("settlements", PLAGUES)


def test_rulebook_example_of_a_line_that_wins_with_a_token_beneath_a_character():
    state = plagues(
        """
        .P  .   #   #    #   #
        #p1 #p2 .p* #    #   #
        #   #   #p1 .p1D #p3 .p1
        """
    )
    assert GAME.outcome(play(state, PLAGUE_STEPS)) is None
    assert GAME.outcome(play(state, f"{PLAGUE_STEPS}; end")) == Outcome(
        (PLAGUES,), (1, 2), (0, 0), "line"
    )


def test_rulebook_example_of_a_fourth_settlement():
    state = doctors(
        """
        #d* #   #   .d1D .  #
        #   #   #   #    #  #
        #   #   #   #    #  #
        #d* #   #   #d*  #  #
        """
    )
    over = play(state, DOCTOR_SETTLES.replace("a1", "d1"))
    assert GAME.outcome(over) == Outcome((DOCTORS,), (2, 1), (0, 0), "settlements")
    assert refused(over, "end") == "game-over"


def test_a_line_may_run_from_top_to_bottom():
    state = plagues(".P . # # # # " + "#p1 # # # # # " * 4 + "#p1M #A # # # .D")
    assert play(state, f"{PLAGUE_STEPS}; end").winner == PLAGUES


def test_a_character_is_no_part_of_a_line():
    state = plagues(".P . #p1 #p1 #p1 #p1")
    assert play(state, f"{PLAGUE_STEPS}; end").ending is None


def test_diagonals_are_not_adjacent():
    state = plagues(".P . # # # #  # #p1 #p1 #p1 #p1 #p1")
    assert play(state, f"{PLAGUE_STEPS}; end").ending is None


def test_a_line_does_not_wrap_round_the_edge():
    state = plagues(".P . # # # #p1  #p1 # # # # #")
    assert play(state, f"{PLAGUE_STEPS}; end").ending is None


def test_the_line_shown_is_a_shortest_one():
    held = set_of(SQUARES[name] for name in ["a2", "b2", "b1", "c1", "c2", "d2", "e2", "f2", "f3"])
    assert set(names_of(shortest_line(held))) == {"a2", "b2", "c2", "d2", "e2", "f2"}
    assert shortest_line(held & ~(1 << SQUARES["d2"])) == ()


def test_nobody_may_pass_or_end_a_turn_early():
    state = plagues(".P . # # # #")
    assert refused(state, "end") == refused(play(state, "panel x2"), "end") == "phase"
    assert refused(state, "pass") == "verb"
    assert refused(play(state, PLAGUE_STEPS), "end now") == "end-alone"


def test_a_side_with_no_move_is_skipped_and_its_token_stays():
    state = play(doctors(PLAGUES_STUCK), "panel w2; move b2 r; spend b2 b2 b2 b2 b2")
    after = play(state, "end")
    assert [(event.kind, event.fact("seat")) for event in events(state, "end")] == [("skip", 0)]
    assert (after.seat, after.phase, after.panel) == (DOCTORS, "panel", ("v2", "w2"))
    assert GAME.turn(after).number > GAME.turn(state).number


def test_skipped_in_their_first_turn_the_plagues_take_the_first_free_inner_spot():
    state = doctors(PLAGUES_STUCK, "- -", phase="start", played=0)
    assert play(state, "panel y3").panel == ("w2", "y3")
    assert play(state, "panel w2").panel == ("x2", "w2")


def test_the_story_says_where_a_skipped_first_turn_left_the_plague_token():
    state = doctors(PLAGUES_STUCK, "- -", phase="start", played=0)
    _, skip, start = events(state, "panel y3")
    assert (skip.kind, start.kind, start.facts) == ("skip", "start", (("seat", 0), ("spot", "w2")))


def test_the_doctors_are_not_skipped_if_only_turning_the_panel_gives_them_a_move():
    diagram = """
        .D  #   #   #   #   #
        .   #   #   #   #   #
        #   #   #   .P  .   #
        #   #   #   #   #   #
        #   #   #   #   #   #p*
        #M  #   #p* .   .   #A
    """
    after = play(plagues(diagram, "x4 w2", phase="end"), "end")
    assert (after.seat, legal(after)) == (DOCTORS, {"x3 180"})


def test_two_skips_in_a_row_are_a_draw():
    stuck = """
        .P  #   #   #   #   #p*
        #   .D  #   #   #p* #A
        #   #   #   #   .   #p*
        #   #   #   #   .   .
        #   #   #   #   .   #d*
        #d* #   #   #   #d* #M
    """
    state = doctors(stuck, "- -", phase="start", played=0)
    assert GAME.outcome(play(state, "panel w2")) == Outcome((), (1, 1), (0, 0), "stalemate")


def test_two_hundred_turns_are_a_draw_unless_the_last_one_wins():
    turn = f"{PLAGUE_STEPS}; end"
    assert play(plagues(".P . # # # #", played=198), turn).ending is None
    assert play(plagues(".P . # # # #", played=199), turn).ending == "turn-limit"
    assert play(plagues(".P .p1 #p1 #p1 #p1 #p1", played=199), turn).ending == "line"
