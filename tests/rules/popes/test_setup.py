from collections import Counter

import pytest

from rules.popes.box import BUILDINGS
from tests.rules.popes.positions import POPES, PopesDriver


def test_the_box_holds_60_cards_and_13_improvements():
    state = POPES.start(2, "seed", {})
    deck = state.box.deck
    assert (len(deck), len(set(deck)), len(state.board.supply)) == (60, 21, 13)


@pytest.mark.parametrize("players", range(2, 7))
def test_everyone_starts_with_50_population_and_five_ordinary_cards(players):
    for seed in "abcdefghij":
        state = POPES.start(players, seed, {})
        assert [town.population for town in state.board.towns] == [50] * players
        assert [len(hand) for hand in state.hands] == [5] * players
        assert {"ship", "inquisition"} <= set(state.pile)


def test_the_first_seat_begins_and_rolls_for_itself():
    state = POPES.start(3, "seed", {})
    assert POPES.waiting(state) == (0,)
    assert [str(action) for action in POPES.actions(state, 0)] == ["roll"]
    assert POPES.forced(POPES.view(state, None)) is None


def test_the_shorter_game_puts_the_ship_among_the_first_ten_cards():
    depths = {POPES.start(2, str(n), {"short": True}).pile.index("ship") for n in range(200)}
    assert depths == set(range(10))
    assert max(POPES.start(2, str(n), {}).pile.index("ship") for n in range(200)) > 40


def test_an_imagined_shorter_game_keeps_the_ship_within_the_cards_not_yet_drawn():
    game = PopesDriver(step="roll", hands={0: ["fire"] * 3}, options={"short": True}).roll(2, 3)
    depths = {POPES.imagine(game.view(1), str(n)).pile.index("ship") for n in range(200)}
    assert depths == set(range(7))


def test_scarce_improvements_leave_two_of_each():
    supply = POPES.start(2, "seed", {"scarce_improvements": True}).board.supply
    assert Counter(supply) == dict.fromkeys(BUILDINGS, 2)


def test_a_view_does_not_depend_on_other_hands_or_the_pile():
    one = PopesDriver(hands={1: ["advantage"]}, top=["fire"])
    other = PopesDriver(hands={1: ["famine"]}, top=["flood"])
    assert [one.view(seat) == other.view(seat) for seat in (0, 1, 2, None)] == [
        *(True, False, True, True)
    ]


def test_a_saved_game_that_lacks_a_card_is_refused():
    saved = POPES.dump(POPES.start(2, "seed", {}))
    with pytest.raises(ValueError, match="not the deck"):
        POPES.load(saved.replace('"ship",', '"fire",').replace('"ship"]', '"fire"]'))
