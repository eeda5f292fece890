from rules.pathogen.grid import SQUARES, names_of
from tests.rules.pathogen.positions import OPEN, at, doctors, legal, plagues, play, refusal, refused


def test_rulebook_example_of_movement():
    state = doctors(
        """
        #  #A #  .  #  #
        #  #  #  #  #  #
        #  .  #p* . #  #
        #  #  #  #  #  #
        #  .D #  #  #  #
        """,
        "w4 w2",
    )
    state = play(state, "panel x2")
    assert legal(state) == {"b5 uru"}
    assert refused(state, "move b1 uru") == "off-map"
    assert names_of(play(state, "move b5 uru").trace.path) == ("b5", "b3", "d3", "d1")


def test_a_step_fails_if_no_square_of_its_world_lies_that_way():
    state = play(plagues(".P . # # # #  #M # # # # #"), "panel y2")
    assert refusal(state, "move a1 rr").facts == {"square": "b1", "direction": "r"}


def test_a_character_cannot_stop_midway():
    assert refused(play(plagues(OPEN), "panel y2"), "move c3 r") == "route"


def test_only_your_own_characters_move():
    state = play(plagues(OPEN), "panel x2")
    assert refused(state, "move d4 r") == refused(state, "move a1 r") == "not-yours"
    assert refused(state, "move c3 north") == "move-form"
    assert refused(state, "move z9 r") == "square"


def test_an_enemy_settlement_can_be_neither_passed_nor_entered():
    state = plagues(".P .d* . # # #  #M # # # # #")
    assert refused(play(state, "panel x2"), "move a1 r") == "blocked"
    assert refused(play(state, "panel y2"), "move a1 rr") == "blocked"


def test_your_own_settlement_can_be_passed_and_entered():
    state = plagues(".P .p* . # # #")
    assert "a1 r" in legal(play(state, "panel x2"))
    assert "a1 rr" in legal(play(state, "panel y2"))


def test_a_settlement_blocks_only_its_own_world():
    assert "a1 r" in legal(play(plagues("#M .d* # . . ."), "panel x2"))


def test_a_character_passes_another_but_cannot_stop_on_it():
    state = plagues(".P .D . # # #  #M # # # # #")
    assert refused(play(state, "panel x2"), "move a1 r") == "occupied"
    assert "a1 rr" in legal(play(state, "panel y2"))


def test_a_character_may_stop_on_enemy_tokens():
    state = play(plagues(".P .d3 # # # #"), "panel x2; move a1 r")
    assert (state.characters[0], at(state, "b1")) == (SQUARES["b1"], "d3")
