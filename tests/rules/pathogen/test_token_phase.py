from itertools import combinations_with_replacement

from hypothesis import given
from hypothesis import strategies as st

from rules.values import Action
from tests.rules.pathogen.positions import (
    GAME,
    at,
    doctors,
    events,
    legal,
    plagues,
    play,
    refusal,
    refused,
)


def plague_walks(diagram, count):
    """The Plague on a1 has gone this many steps to the right."""
    return play(plagues(diagram), f"panel {'xyz'[count - 1]}2; move a1 {'r' * count}")


def doctor_walks(diagram, count):
    return play(doctors(diagram), f"panel {'wxy'[count - 1]}2; move a1 {'r' * count}")


def test_the_quota_is_four_for_the_plagues_and_five_for_the_doctors():
    assert legal(plague_walks(".P . # # # #", 1)) == {"a1 a1 a1 a1"}
    assert legal(doctor_walks(".D . # # # #", 1)) == {"a1 a1 a1 a1 a1"}
    assert refused(plague_walks(".P . # # # #", 1), "spend a1 a1 a1 a1 a1") == "over-quota"


def test_tokens_go_only_on_squares_that_were_left_or_passed():
    state = doctor_walks(".D # . . . #", 2)
    assert {name for spend in legal(state) for name in spend.split()} == {"a1", "c1"}
    assert refused(state, "spend d1") == "spend-end"
    assert refused(state, "spend b1") == "spend-world"
    assert refused(state, "spend e1") == "spend-route"
    assert refused(state, "spend x3") == "square"


def test_rulebook_example_of_placing_and_removing():
    state = doctor_walks(".p1D .P . . # #", 3)
    assert refused(state, "spend a1 a1 b1 b1 b1") == "shielded"
    assert refused(state, "spend a1 a1 d1 d1 d1") == "spend-end"
    (event,) = events(state, "spend a1 a1 c1 c1 c1")
    assert event.fact("removed") == event.fact("cleared") == ("a1",)
    assert event.fact("placed") == ("a1", "c1", "c1", "c1")
    after = play(state, "spend a1 a1 c1 c1 c1")
    assert (at(after, "a1"), at(after, "c1")) == ("d1", "d3")


def test_a_character_shields_the_tokens_under_it():
    assert legal(doctor_walks(".D .p2P . # # #", 2)) == {"a1 a1 a1 a1 a1"}


def test_the_doctors_must_remove_all_that_they_can_and_then_spend_freely():
    state = doctor_walks(".D .p3 . # # #", 2)
    assert legal(state) == {"a1 a1 b1 b1 b1", "a1 b1 b1 b1 b1", "b1 b1 b1 b1 b1"}
    assert refusal(state, "spend a1 a1 a1 b1 b1").facts == {"due": 3, "squares": ("b1",)}


def test_the_doctors_choose_which_five_to_remove():
    state = doctor_walks(".p4D .p2 . . # #", 3)
    assert legal(state) == {"a1 a1 a1 a1 b1", "a1 a1 a1 b1 b1"}
    assert refused(state, "spend a1 a1 b1 b1 b1") == "must-remove"


def test_rulebook_example_of_the_plagues_spreading():
    state = plague_walks(".P .d2 .p1 . # #", 3)
    assert legal(state) == {"a1 a1 b1 c1", "a1 b1 b1 c1", "a1 b1 c1 c1"}
    assert refused(state, "spend a1 a1 c1 c1") == "spread-evenly"
    after = play(state, "spend a1 a1 b1 c1")
    assert [at(after, name) for name in ("a1", "b1", "c1")] == ["p2", "d1", "p2"]


def test_even_spending_counts_this_turns_units_and_not_heights():
    assert legal(plague_walks(".p3P . . # # #", 2)) == {"a1 a1 b1 b1"}


def test_the_plagues_leave_one_of_five_squares_out():
    state = plagues(".P . . . # #  # # # . # #  # # # . # #")
    assert len(legal(play(state, "panel z4; move a1 rrrdd"))) == 5


def test_the_plagues_spread_around_characters_and_settlements():
    assert legal(plague_walks(".P .D . . # #", 3)) == {"a1 a1 c1 c1"}
    state = plague_walks(".P .p* . . # #", 3)
    assert legal(state) == {"a1 a1 c1 c1"}
    assert refused(state, "spend a1 a1 b1 c1") == "spend-settlement"


def test_what_a_full_stack_cannot_take_goes_to_other_squares():
    assert legal(plague_walks(".p5P . . # # #", 2)) == {"a1 b1 b1 b1"}


def test_the_plagues_cannot_spread_unevenly_to_choose_which_stack_settles():
    state = plague_walks(".p5P .p2 . # # #", 2)
    assert legal(state) == {"a1 b1 b1 b1"}
    assert refused(state, "spend b1 b1 b1 b1") == "spread-evenly"


def test_the_plagues_too_may_clear_a_square_and_place_on_it():
    assert at(play(plague_walks(".d1P . # # # #", 1), "spend a1 a1 a1 a1"), "a1") == "p3"


def test_the_quota_is_spent_as_far_as_it_can_be():
    assert legal(doctor_walks(".d4D . # # # #", 1)) == {"a1 a1"}
    error = refusal(doctor_walks(".D . . # # #", 2), "spend a1 a1")
    assert (error.rule, error.facts["due"], error.facts["count"]) == ("under-quota", 5, 2)


def test_a_route_without_room_for_tokens_is_allowed_and_skips_the_spend():
    state = doctors(".d*D . # # # #")
    assert [event.kind for event in events(state, "panel w2; move a1 r")][-1] == "no-spend"
    assert GAME.actions(doctor_walks(".d*D . # # # #", 1), state.seat) == (Action("end"),)


def test_a_stack_is_at_most_six_high():
    error = refusal(doctor_walks(".d4D . . # # #", 2), "spend a1 a1 a1 b1 b1")
    assert (error.rule, error.facts["limit"]) == ("height", 6)


def test_a_stack_is_at_most_five_high_in_a_quadrant_that_you_have_settled():
    assert legal(doctor_walks(".d3D . #d* # # #", 1)) == {"a1 a1"}
    assert legal(doctor_walks(".d3D . #p* # # #", 1)) == {"a1 a1 a1"}
    error = refusal(doctor_walks(".d5D . #d* . # #", 2), "spend a1")
    assert (error.rule, error.facts["limit"]) == ("height", 5)


def test_only_one_stack_in_a_quadrant_reaches_six_in_a_turn():
    state = doctor_walks(".d5D .d4 . # # #", 2)
    assert legal(state) == {"a1 b1", "b1 b1"}
    assert refused(state, "spend a1 b1 b1") == "second-six"


CONTENTS = st.sampled_from(["", "", "p1", "p2", "p4", "p5", "d1", "d3", "d4", "d5"])


@given(st.lists(CONTENTS, min_size=3, max_size=3), st.sampled_from(["", "p*", "d*"]), st.booleans())
def test_every_spend_that_is_not_listed_breaks_a_named_rule(contents, built, as_doctors):
    first, second, third = contents
    diagram = f".{first}{'D' if as_doctors else 'P'} #{built} .{second} .{third} . #"
    state = (doctor_walks if as_doctors else plague_walks)(diagram, 3)
    listed = GAME.actions(state, state.seat)
    assert listed
    for count in range(1, 6):
        for squares in combinations_with_replacement(("a1", "c1", "d1"), count):
            spend = Action("spend", squares)
            assert (GAME.refusal(state, state.seat, spend).rule == "not-now") == (spend in listed)
