import pytest

from tests.rules.popes.positions import POPES, PopesDriver


def test_a_prosperity_roll_is_gained():
    assert PopesDriver(step="roll").roll(3, 4).populations == [57, 50, 50]


def test_a_plague_roll_is_lost():
    assert PopesDriver(step="roll", plague=True).roll(3, 4).populations == [43, 50, 50]


@pytest.mark.parametrize("built", ["walls", "aqueduct", "sewer", "monastery"])
def test_each_built_improvement_betters_a_roll_by_one(built):
    assert PopesDriver(step="roll", improvements={0: [built]}).roll(3, 4).populations[0] == 58
    assert (
        PopesDriver(step="roll", improvements={0: [built]}, plague=True).roll(3, 4).populations[0]
        == 44
    )


def test_knights_do_not_change_a_turn_roll():
    game = PopesDriver(step="roll", improvements={0: ["templar", "hospitaller"]})
    assert game.roll(3, 4).populations[0] == 57


def test_each_pestilence_worsens_a_roll_by_one():
    assert PopesDriver(step="roll", pestilence={0: 3}).roll(3, 4).populations[0] == 54
    assert PopesDriver(step="roll", pestilence={0: 3}, plague=True).roll(3, 4).populations[0] == 40


def test_a_negative_total_reverses_gain_and_loss():
    assert PopesDriver(step="roll", pestilence={0: 5}).roll(1, 2).populations[0] == 48
    built = {0: ["walls", "aqueduct", "sewer", "monastery"]}
    assert PopesDriver(step="roll", improvements=built, plague=True).roll(1, 2).populations[0] == 51


def test_population_has_no_ceiling():
    assert PopesDriver(step="roll", population={0: 199}).roll(5, 6).populations[0] == 210


def test_double_ones_cost_20_unmodified_in_place_of_the_roll():
    game = PopesDriver(
        step="roll", improvements={0: ["walls"]}, hands={0: ["advantage"]}, plague=True
    )
    game.do("roll", seat=0, dice=[1, 1])
    assert game.populations[0] == 30
    assert game.awaited == ("act", 0)


def test_double_ones_in_prosperity_fetch_the_ship_and_shuffle_the_pile():
    game = PopesDriver(step="roll")
    before = [card for card in game.state.pile if card != "ship"]
    game.roll(1, 1)
    assert (game.populations[0], game.board.plague, game.awaited) == (30, True, ("ship", 0))
    assert sorted(game.state.pile) == sorted(before)
    assert list(game.state.pile) != before


def test_the_result_counts_pestilence_before_it_is_moved():
    game = PopesDriver(step="roll", pestilence={0: 2}).roll(4, 4)
    assert (game.populations[0], game.awaited) == (56, ("pestilence", 0))


def test_doubles_move_any_pestilence_to_different_towns_once_each():
    game = PopesDriver(step="roll", pestilence={0: 2, 1: 1}).roll(2, 2)
    assert game.refusal("move 0 0", seat=0) == "must-change-hands"
    assert game.refusal("move 2 0", seat=0) == "no-pestilence"
    game.play("move 0 1", seat=0).play("move 0 2", seat=0)
    assert game.refusal("move 2 1", seat=0) == "moved-once"
    game.play("move 1 2", seat=0)
    assert (game.pestilence, game.populations) == ([0, 1, 2], [52, 45, 40])
    assert game.awaited == ("act", 0)


def test_moving_pestilence_is_optional():
    game = PopesDriver(step="roll", pestilence={0: 1}).roll(2, 2).play("keep", seat=0)
    assert (game.pestilence, game.awaited) == ([1, 0, 0], ("act", 0))


def test_doubles_without_pestilence_ask_nothing():
    assert PopesDriver(step="roll").roll(2, 2).awaited == ("act", 0)


def test_anyone_may_shift_any_roll_and_the_shifts_add_up():
    game = PopesDriver(
        step="roll", hands={0: ["advantage"], 1: ["advantage"] * 2, 2: ["advantage"]}
    )
    game.do("roll", seat=0, dice=[3, 4]).answer({1: "advantage down", 2: "advantage down"})
    game.answer({0: "advantage up", 1: "advantage down"})
    assert game.populations[0] == 53
    assert game.board.discards == ("advantage",) * 4


def test_tactical_advantage_neither_makes_nor_breaks_doubles():
    def after(*dice):
        game = PopesDriver(step="roll", hands={1: ["advantage"]}, pestilence={1: 1})
        return game.do("roll", seat=0, dice=dice).answer({1: "advantage down"}).answer()

    assert after(2, 2).awaited == ("pestilence", 0)
    assert after(1, 3).awaited == ("act", 0)
    assert not after(1, 3).board.plague


def test_a_window_opens_for_everyone_with_cards_whatever_they_hold():
    game = PopesDriver(4, step="roll", hands={2: []}, population={3: 0}).do(
        "roll", seat=0, dice=[3, 4]
    )
    assert POPES.window(game.state) == (0, 1)
    assert game.legal(seat=1) == ["pass"]


def test_no_window_opens_once_every_copy_is_discarded():
    game = PopesDriver(step="roll", discards=("advantage",) * 4).do("roll", seat=0, dice=[3, 4])
    assert game.awaited == ("act", 0)


def test_a_roller_who_dies_ends_the_turn():
    game = PopesDriver(step="roll", population={0: 7}, plague=True).roll(3, 4)
    assert (game.populations[0], game.awaited) == (0, ("roll", 1))


def test_a_roller_who_moves_a_fatal_pestilence_home_ends_the_turn():
    game = PopesDriver(step="roll", population={0: 9}, pestilence={1: 2}, plague=True).roll(2, 2)
    assert game.play("move 1 0", seat=0).awaited == ("roll", 1)


def test_the_window_opens_again_after_a_card_and_closes_when_all_pass():
    game = PopesDriver(step="roll", hands={1: ["advantage", "fire"], 2: ["advantage"]})
    game.do("roll", seat=0, dice=[3, 4])
    game.answer({1: "advantage down"})
    assert POPES.waiting(game.state) == (0, 1, 2)
    game.answer({2: "advantage down"}).answer()
    assert (game.awaited, game.populations[0]) == (("act", 0), 53)


def test_no_window_opens_on_double_ones():
    game = PopesDriver(step="roll", plague=True, hands={0: ["advantage"]}).do(
        "roll", seat=0, dice=[1, 1]
    )
    assert (game.awaited, game.populations[0]) == (("act", 0), 30)
