from rules.pathogen.panel import INNER, PLACES
from tests.rules.pathogen.positions import OPEN, doctors, legal, plagues, play, refused


def test_the_plagues_use_every_spot_but_the_corners_and_the_two_tokens():
    state = plagues(OPEN, "v2 x2")
    assert len(PLACES) == 21
    # From y3, the Plague would stop on the Doctor.
    assert legal(state) == set(PLACES) - {"v2", "x2", "y3"}
    assert refused(state, "panel v2") == "must-move"
    assert refused(state, "panel x2") == "taken"
    assert refused(state, "panel v1") == "spot"


def test_in_their_first_turn_the_plagues_take_any_empty_spot():
    assert "v2" in legal(plagues(OPEN, "- x2"))


def test_the_doctors_keep_to_the_nine_inner_spots():
    state = doctors(OPEN, "x1 w2")
    assert {choice[:2] for choice in legal(state)} <= set(INNER)
    assert refused(state, "panel y1") == "doctors-inner"


def test_a_spot_that_gives_no_character_a_move_cannot_be_chosen():
    assert refused(plagues(OPEN, "v2 y2"), "panel v3") == "no-move"


def test_lockdown_keeps_the_plagues_to_the_inner_spots():
    state = plagues(OPEN, "v2 x3")
    assert legal(state) == set(INNER) - {"x3", "y4"}
    assert refused(state, "panel x1") == "lockdown"


def test_rulebook_example_of_turning_up_right_into_right_down():
    state = doctors(OPEN, "w4 w2")
    assert legal(play(state, "panel x3")) == {"d4 ur", "d4 ru"}
    assert legal(play(state, "panel x3 90")) == {"d4 rd", "d4 dr"}


def test_turning_the_panel_carries_the_plague_token_for_good():
    state = doctors(OPEN, "w1 w2")
    assert [play(state, f"panel x3 {turn}").panel[0] for turn in (90, 270)] == ["z2", "v4"]
    after = play(state, "panel x3 90; move d4 dll; spend d4 d4 d4 d4 d4; end")
    assert after.panel == ("z2", "x3")


def test_only_an_orientation_that_gives_a_move_may_be_chosen():
    state = doctors(".D . # # # #A", "x2 w2")
    assert {choice for choice in legal(state) if "x3" in choice} == {"x3", "x3 90", "x3 270"}
    assert refused(state, "panel x3 180") == "no-move"


def test_only_the_doctors_turn_the_panel_and_only_from_the_centre():
    assert refused(plagues(OPEN), "panel x3 90") == "turn-centre"
    assert refused(doctors(OPEN), "panel w2 90") == "turn-centre"
    assert refused(doctors(OPEN), "panel x3 45") == "degrees"


def test_the_doctors_cannot_stay_on_the_centre_to_turn_again():
    assert refused(doctors(OPEN, "w2 x3"), "panel x3 90") == "must-move"


def test_rulebook_example_of_three_shortest_routes():
    state = play(doctors(OPEN, "w4 w2"), "panel x2")
    assert legal(state) == {"d4 uur", "d4 uru", "d4 ruu"}
    assert refused(state, "move d4 uurlr") == refused(state, "move d4 uul") == "route"
