from collections import Counter

import pytest

from rules.chance import Chance
from rules.errors import BadOption
from rules.pathogen.box import house_box
from rules.pathogen.grid import QUADRANT_OF, SQUARES
from rules.pathogen.maps import random_map
from rules.pathogen.panel import INNER
from rules.pathogen.state import DOCTORS, PLAGUES
from tests.playouts import playout
from tests.rules.driver import Driver
from tests.rules.pathogen.positions import GAME, STRIPES, events, legal, play, refused

INFECTED = "infect a1; infect d1; infect a4; infect d4"
PLACED = f"{INFECTED}; place c3; place e3; place b2; place e2"


def new(**options):
    return GAME.start(2, "seed", {"map": STRIPES} | options)


def faces(board):
    for face in (board, board.translate(str.maketrans("WB", "BW"))):
        rows = face.split("/")
        for _ in range(4):
            rows = ["".join(row[column] for row in rows[::-1]) for column in range(3)]
            yield "/".join(rows)


def test_a_map_is_four_different_boards_with_any_face_and_rotation():
    boards = [board.front for board in house_box().boards.values()]
    board_of = {face: board for board in boards for face in faces(board)}
    seen = set()
    for seed in range(200):
        rows = random_map(house_box(), Chance(str(seed))).split("/")
        laid = ["/".join(row[x : x + 3] for row in rows[y : y + 3]) for y in (0, 3) for x in (0, 3)]
        assert len({board_of[face] for face in laid}) == 4
        seen |= set(laid)
    assert len(boards) == 8
    assert seen == set(board_of)


def test_the_seed_decides_the_map():
    assert GAME.start(2, "a", {}) == GAME.start(2, "a", {}) != GAME.start(2, "b", {})


@pytest.mark.parametrize(
    "text",
    [
        STRIPES.lower(),
        STRIPES.replace("/", " "),
        STRIPES.replace("/", ", "),
        STRIPES.replace("/", "\r\n") + "\n",
        STRIPES.replace("/", " /\n"),
        STRIPES.replace("/", ""),
        STRIPES.replace("/", ",", 2).replace("/", "\n", 1),
        " ".join(STRIPES),
        ",".join(STRIPES.replace("/", "")),
        "\n".join(", ".join(row) for row in STRIPES.split("/")),
        ", ".join(" ".join(row) for row in STRIPES.split("/")),
        STRIPES.replace("W", "Ｗ"),
    ],
)
def test_a_map_may_be_typed_loosely(text):
    assert GAME.configure({"map": text}).map == STRIPES


def test_a_blank_map_is_a_random_one():
    assert new(map=" ") == new(map=None)


@pytest.mark.parametrize(
    ("text", "rule", "facts"),
    [
        (STRIPES.replace("/W", "/X", 1), "map-letter", {"row": 3, "text": "X"}),
        (STRIPES.replace("/B", "/", 1), "map-row-length", {"row": 2, "count": 5}),
        (STRIPES.replace("/", " ") + "B", "map-row-length", {"row": 6, "count": 7}),
        (STRIPES[:-7], "map-row-missing", {"row": 6, "count": 5}),
        (STRIPES + "/WWWWWW", "map-row-extra", {"row": 7, "count": 7}),
        ("/", "map-row-missing", {"row": 1, "count": 0}),
        (STRIPES.replace("B", "W", 9), "map-colours", {"colour": "black", "count": 9}),
    ],
)
def test_a_bad_map_names_the_row_and_the_cause(text, rule, facts):
    with pytest.raises(BadOption) as caught:
        new(map=text)
    assert caught.value.rule == rule
    assert caught.value.facts.items() >= facts.items()


def test_the_plagues_open_with_a_token_in_each_quadrant():
    state = play(new(), "infect b2")
    assert len(legal(state)) == 27
    assert refused(state, "infect c3") == "infect-evenly"
    assert refused(state, "infect b2") == "not-empty"
    assert refused(state, "infect g7") == "square"
    assert refused(state, "infect d1 e1") == "one-square"


@pytest.mark.parametrize("handicap", range(9))
def test_the_handicap_is_spread_over_distinct_squares_as_evenly_as_possible(handicap):
    moments = playout(GAME, 2, "even", {"handicap": handicap})
    state = next(moment.state for moment in moments if moment.action.verb == "place")
    counts = Counter(QUADRANT_OF[square] for square, stack in enumerate(state.stacks) if stack)
    assert sum(state.stacks) == counts.total() == handicap
    assert max(counts[n] for n in range(4)) - min(counts[n] for n in range(4)) <= 1


def test_opening_tokens_go_down_in_any_order_that_can_end_even():
    state = play(new(handicap=5), "infect a1; infect b1; infect d1")
    assert {QUADRANT_OF[SQUARES[name]] for name in legal(state)} == {2, 3}


def test_a_line_of_opening_tokens_wins_only_when_the_first_turn_ends():
    line = "; ".join(f"infect {name}" for name in ("a3", "b3", "b4", "c4", "d4", "e4", "e3", "f3"))
    state = play(new(handicap=8), f"{line}; place a5; place a1; place a6; place a2; panel w2")
    assert GAME.outcome(state) is None
    assert play(state, "panel x2; move a1 r; spend a1 a1 a1 a1; end").winner == PLAGUES


@pytest.mark.parametrize("handicap", [-1, 9, "many"])
def test_the_handicap_is_from_zero_to_eight(handicap):
    with pytest.raises(BadOption):
        new(handicap=handicap)


def test_characters_are_placed_in_turn_from_the_doctors_and_the_plagues_then_start():
    driver = Driver(GAME, new())
    turns = [GAME.turn(driver.do(text).state) for text in f"{PLACED}; panel w2".split(";")]
    assert turns == [(1, 0)] * 3 + [(2, 1), (3, 0), (4, 1), (5, 0), (6, 1), (7, 0)]


def test_the_colour_of_the_square_says_which_character_is_placed():
    placed = [event.fact("character") for event in events(new(), PLACED) if event.kind == "place"]
    assert placed == ["doctor", "plague", "angel", "demon"]
    state = play(new(), f"{INFECTED}; place b2; place e3")
    assert refused(state, "place c2") == "place-world"
    assert {name[1] for name in legal(state)} == set("135")


def test_an_empty_square_has_no_token_and_no_character():
    state = play(new(), f"{INFECTED}; place c3")
    assert state.seat == PLAGUES
    assert refused(state, "place a1") == refused(state, "place c3") == "not-empty"


def test_the_doctor_token_starts_on_an_inner_spot_without_turning_the_panel():
    state = play(new(), PLACED)
    assert (state.seat, legal(state)) == (DOCTORS, set(INNER))
    assert refused(state, "panel v3") == "doctors-inner"
    assert refused(state, "panel x3 90") == "turn-in-setup"
    assert refused(state, "panel a1") == "spot"


def test_starting_on_the_centre_locks_down_the_first_turn():
    assert legal(play(new(), f"{PLACED}; panel x3")) == set(INNER) - {"x3"}
    assert "v3" in legal(play(new(), f"{PLACED}; panel w3"))
