import pytest

from rules.chance import Chance
from rules.pathogen.computer.lookahead import can_win
from rules.pathogen.grid import QUADRANTS, names_of
from rules.pathogen.state import PLAGUES
from tests.rules.pathogen.positions import GAME, STRIPES

HALVES = "WWWWWW/WWWWWW/WWWWWW/BBBBBB/BBBBBB/BBBBBB"
CHEQUERED = "/".join(["WBWBWB", "BWBWBW"] * 3)
WHITE_UNDER_THE_TOKENS = "BWBBBB/BBBBBW/BWWWBB/BBWWWB/WBBBBB/BBBBWB"


def quick(seed, **options):
    return GAME.start(2, seed, {"setup": "quick"} | options)


def lopsided(seed):
    return "".join(Chance(seed).shuffled("W" * 10 + "B" * 26))


@pytest.mark.parametrize("handicap", range(9))
def test_a_quick_game_opens_on_the_plagues_first_turn_with_no_win_in_it(handicap):
    maps = [None] * 6 + [STRIPES, HALVES, CHEQUERED, WHITE_UNDER_THE_TOKENS, *map(lopsided, "abcd")]
    for number, rows in enumerate(maps):
        state = quick(f"{handicap}:{number}", map=rows, handicap=handicap)
        GAME.audit(state)
        assert (GAME.turn(state), state.phase, state.played) == ((1, PLAGUES), "panel", 0)
        assert GAME.actions(state, PLAGUES)
        assert not can_win(state)
        assert not state.lockdown
        counts = [(state.held(PLAGUES) & quadrant).bit_count() for quadrant in QUADRANTS]
        assert sum(counts) == sum(state.stacks) == handicap
        assert max(counts) - min(counts) <= 1
        assert not any(state.stacks[square] for square in state.characters)


def test_a_quick_game_has_the_map_that_its_seed_would_lay_anyway():
    assert quick("seed").map == GAME.start(2, "seed", {}).map


def test_the_opening_varies_on_one_map():
    assert len({quick(seed, map=STRIPES) for seed in "abcdef"}) > 3


def test_a_seed_always_lays_the_same_opening_since_records_depend_on_it():
    state = quick("kept", handicap=8)
    tokens = names_of(square for square, stack in enumerate(state.stacks) if stack)
    assert (" ".join(tokens), " ".join(names_of(state.characters)), state.panel) == (
        "e1 a2 c2 d3 c4 d5 f5 b6",
        "c5 a4 b2 b4",
        (None, "y4"),
    )
