import pytest

from tests.rules.popes.positions import POPES, Table


def test_a_prosperity_roll_is_gained():
    assert Table(step="roll").roll(3, 4).populations == [57, 50, 50]


def test_a_plague_roll_is_lost():
    assert Table(step="roll", plague=True).roll(3, 4).populations == [43, 50, 50]


@pytest.mark.parametrize("built", ["walls", "aqueduct", "sewer", "monastery"])
def test_each_built_improvement_betters_a_roll_by_one(built):
    assert Table(step="roll", improvements={0: [built]}).roll(3, 4).populations[0] == 58
    assert (
        Table(step="roll", improvements={0: [built]}, plague=True).roll(3, 4).populations[0] == 44
    )


def test_knights_do_not_change_a_turn_roll():
    game = Table(step="roll", improvements={0: ["templar", "hospitaller"]})
    assert game.roll(3, 4).populations[0] == 57


def test_each_pestilence_worsens_a_roll_by_one():
    assert Table(step="roll", pestilence={0: 3}).roll(3, 4).populations[0] == 54
    assert Table(step="roll", pestilence={0: 3}, plague=True).roll(3, 4).populations[0] == 40


def test_a_negative_total_reverses_gain_and_loss():
    assert Table(step="roll", pestilence={0: 5}).roll(1, 2).populations[0] == 48
    built = {0: ["walls", "aqueduct", "sewer", "monastery"]}
    assert Table(step="roll", improvements=built, plague=True).roll(1, 2).populations[0] == 51


def test_population_has_no_ceiling():
    assert Table(step="roll", population={0: 199}).roll(5, 6).populations[0] == 210


def test_double_ones_cost_20_unmodified_in_place_of_the_roll():
    game = Table(step="roll", improvements={0: ["walls"]}, hands={0: ["advantage"]}, plague=True)
    game.do(0, "roll", [1, 1])
    assert game.populations[0] == 30
    assert game.awaited == ("act", 0)


def test_double_ones_in_prosperity_fetch_the_ship_and_shuffle_the_pile():
    game = Table(step="roll")
    before = [card for card in game.state.pile if card != "ship"]
    game.roll(1, 1)
    assert (game.populations[0], game.board.plague, game.awaited) == (30, True, ("ship", 0))
    assert sorted(game.state.pile) == sorted(before)
    assert list(game.state.pile) != before


def test_the_order_is_result_then_pestilence_then_the_ship():
    game = Table(step="roll", pestilence={0: 1}).roll(1, 1)
    assert (game.populations[0], game.awaited) == (30, ("pestilence", 0))
    assert game.play(0, "move 0 1").awaited == ("ship", 0)


def test_a_town_killed_by_its_roll_aims_the_ship_and_leaves_pestilence_alone():
    game = Table(step="roll", population={0: 20}, pestilence={1: 1}).roll(1, 1)
    assert game.legal(0) == ["ship 1", "ship 2"]
    assert POPES.eliminated(game.state) == ()
    assert POPES.eliminated(game.play(0, "ship 2").state) == (0,)


def test_the_result_counts_pestilence_before_it_is_moved():
    game = Table(step="roll", pestilence={0: 2}).roll(4, 4)
    assert (game.populations[0], game.awaited) == (56, ("pestilence", 0))


def test_doubles_move_any_pestilence_to_different_towns_once_each():
    game = Table(step="roll", pestilence={0: 2, 1: 1}).roll(2, 2)
    assert game.refusal(0, "move 0 0") == "must-change-hands"
    assert game.refusal(0, "move 2 0") == "no-pestilence"
    game.play(0, "move 0 1").play(0, "move 0 2")
    assert game.refusal(0, "move 2 1") == "moved-once"
    game.play(0, "move 1 2")
    assert (game.pestilence, game.populations) == ([0, 1, 2], [52, 45, 40])
    assert game.awaited == ("act", 0)


def test_moving_pestilence_is_optional():
    game = Table(step="roll", pestilence={0: 1}).roll(2, 2).play(0, "keep")
    assert (game.pestilence, game.awaited) == ([1, 0, 0], ("act", 0))


def test_doubles_without_pestilence_ask_nothing():
    assert Table(step="roll").roll(2, 2).awaited == ("act", 0)


def test_anyone_may_shift_any_roll_and_the_shifts_add_up():
    game = Table(step="roll", hands={0: ["advantage"], 1: ["advantage"] * 2, 2: ["advantage"]})
    game.do(0, "roll", [3, 4]).answer({1: "advantage down", 2: "advantage down"})
    game.answer({0: "advantage up", 1: "advantage down"})
    assert game.populations[0] == 53
    assert game.board.discards == ("advantage",) * 4


def test_tactical_advantage_neither_makes_nor_breaks_doubles():
    def after(*dice):
        game = Table(step="roll", hands={1: ["advantage"]}, pestilence={1: 1})
        return game.do(0, "roll", dice).answer({1: "advantage down"}).answer()

    assert after(2, 2).awaited == ("pestilence", 0)
    assert after(1, 3).awaited == ("act", 0)
    assert not after(1, 3).board.plague


def test_a_window_opens_for_everyone_with_cards_whatever_they_hold():
    game = Table(4, step="roll", hands={2: []}, population={3: 0}).do(0, "roll", [3, 4])
    assert POPES.window(game.state) == (0, 1)
    assert game.legal(1) == ["pass"]


def test_no_window_opens_once_every_copy_is_discarded():
    game = Table(step="roll", discards=("advantage",) * 4).do(0, "roll", [3, 4])
    assert game.awaited == ("act", 0)


def test_a_roller_who_dies_ends_the_turn():
    game = Table(step="roll", population={0: 7}, plague=True).roll(3, 4)
    assert (game.populations[0], game.awaited) == (0, ("roll", 1))


def test_a_roller_who_moves_a_fatal_pestilence_home_ends_the_turn():
    game = Table(step="roll", population={0: 9}, pestilence={1: 2}, plague=True).roll(2, 2)
    assert game.play(0, "move 1 0").awaited == ("roll", 1)


def test_the_window_opens_again_after_a_card_and_closes_when_all_pass():
    game = Table(step="roll", hands={1: ["advantage", "fire"], 2: ["advantage"]})
    game.do(0, "roll", [3, 4])
    game.answer({1: "advantage down"})
    assert POPES.waiting(game.state) == (0, 1, 2)
    game.answer({2: "advantage down"}).answer()
    assert (game.awaited, game.populations[0]) == (("act", 0), 53)


def test_no_window_opens_on_double_ones():
    game = Table(step="roll", plague=True, hands={0: ["advantage"]}).do(0, "roll", [1, 1])
    assert (game.awaited, game.populations[0]) == (("act", 0), 30)
