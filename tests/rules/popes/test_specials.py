from dataclasses import replace

import pytest

from tests.rules.popes.positions import PopesDriver

FIVE = ["harvest"] * 5
TRIAL = {"templar_trial": True}


def test_the_hand_is_filled_to_six_after_the_roll():
    game = PopesDriver(
        step="roll", hands={0: ["fire"] * 3}, top=["flood", "famine", "crusade"]
    ).roll(3, 4)
    assert game.state.hands[0] == ("crusade", "famine", "fire", "fire", "fire", "flood")
    assert [event.audience for event in game.events if event.kind == "draw"] == [(0,)]


def test_an_empty_draw_pile_is_rebuilt_from_the_discards():
    game = PopesDriver(step="roll", hands={0: FIVE}, plague=True, inquisition=1)
    pile = game.state.pile
    game.state = replace(game.state, pile=(), board=replace(game.board, discards=pile))
    game.roll(3, 4)
    assert (len(game.state.pile), game.board.discards) == (len(pile) - 1, ())


def test_both_special_cards_are_set_aside_and_the_inquisition_is_played_first():
    game = PopesDriver(step="roll", hands={0: FIVE}, top=["ship", "inquisition", "fire"]).roll(3, 4)
    assert game.state.hands[0] == ("fire", *FIVE)
    assert game.legal(seat=0) == ["inquisition 0", "inquisition 1", "inquisition 2"]
    game.play("inquisition 1", seat=0).play("ship 2", seat=0)
    assert (game.board.inquisition, game.populations) == (1, [57, 50, 40])


def test_after_a_drawn_inquisition_the_turn_goes_on():
    game = PopesDriver(step="roll", top=["inquisition"]).roll(3, 4)
    assert game.play("inquisition 2", seat=0).awaited == ("act", 0)


def test_the_ship_ends_the_turn_and_play_goes_on_from_its_target():
    game = PopesDriver(4, step="roll", top=["ship"]).roll(3, 4).play("ship 2", seat=0)
    assert (game.populations, game.awaited) == ([57, 50, 40, 50], ("roll", 2))
    game.roll(2, 3).play("discard trade", seat=2)
    assert (game.populations[2], game.awaited) == (35, ("roll", 3))


def test_the_ship_may_land_at_home_for_a_whole_new_turn():
    game = PopesDriver(step="roll", top=["ship"]).roll(3, 4).play("ship 0", seat=0)
    assert (game.populations[0], game.awaited, game.board.turn) == (47, ("roll", 0), 2)


def test_if_the_ship_kills_its_target_the_next_living_player_goes():
    game = PopesDriver(4, step="roll", top=["ship"], population={2: 10}).roll(3, 4)
    assert game.play("ship 2", seat=0).awaited == ("roll", 3)


def test_the_inquisition_arrives_harmlessly_and_nobody_may_answer_it():
    game = PopesDriver(step="roll", top=["inquisition"], hands={1: ["indulgence"]}).roll(3, 4)
    game.do("inquisition 1", seat=0)
    assert (game.populations[1], game.legal(seat=1)) == (50, [])


@pytest.mark.parametrize("dice", [(1, 2), (3, 4)])
def test_an_inquisition_roll_of_3_to_7_costs_5(dice):
    game = PopesDriver(step="roll", inquisition=0).roll(4, 6, *dice)
    assert (game.populations[0], game.awaited) == (55, ("act", 0))


def test_an_inquisition_roll_of_8_lets_its_holder_move_or_keep_it():
    game = PopesDriver(step="roll", inquisition=0).roll(4, 6, 3, 5)
    assert (game.populations[0], game.legal(seat=0)) == (
        60,
        ["inquisition 1", "inquisition 2", "keep"],
    )
    assert game.refusal("inquisition 0", seat=0) == "already-accused"
    assert game.play("inquisition 2", seat=0).board.inquisition == 2


def test_only_tactical_advantage_modifies_an_inquisition_roll():
    assert (
        PopesDriver(step="roll", inquisition=0, pestilence={0: 1}).roll(4, 6, 3, 5).awaited[0]
        == "escape"
    )
    game = PopesDriver(
        step="roll", inquisition=0, improvements={0: ["walls"]}, hands={0: ["advantage"]}
    )
    game.do("roll", seat=0, dice=[4, 6, 2, 4]).answer().answer({0: "advantage up"}).answer()
    assert game.awaited == ("escape", 0)
    game = PopesDriver(step="roll", inquisition=0, improvements={0: ["walls"]}).roll(4, 6, 3, 4)
    assert game.populations[0] == 56


def test_doubles_on_an_inquisition_roll_move_pestilence_after_its_result():
    game = PopesDriver(step="roll", inquisition=0, pestilence={1: 1}).roll(4, 6, 5, 5)
    assert game.play("keep", seat=0).awaited == ("pestilence", 0)


def test_double_ones_on_an_inquisition_roll_cost_20_and_bring_the_ship():
    game = PopesDriver(step="roll", inquisition=0).roll(4, 6, 1, 1)
    assert (game.populations[0], game.awaited) == (40, ("ship", 0))


def test_the_ship_from_double_ones_ends_the_turn_before_the_inquisition_and_the_refill():
    game = PopesDriver(step="roll", inquisition=0).roll(1, 1).play("ship 1", seat=0)
    assert (game.state.hands[0], game.awaited) == (("trade",), ("roll", 1))


def test_an_eliminated_holder_passes_the_inquisition_on():
    game = PopesDriver(hands={0: ["famine"]}, population={1: 10}, inquisition=1).play(
        "play famine 1", seat=0
    )
    assert game.legal(seat=1) == ["inquisition 0", "inquisition 2"]
    assert game.play("inquisition 0", seat=1).awaited == ("roll", 2)


def test_plague_at_100_has_the_town_that_reaches_it_aim_the_ship():
    option = {"plague_at_100": True}
    assert PopesDriver(step="roll", population={0: 93}, options=option).roll(3, 4).awaited == (
        "ship",
        0,
    )
    assert PopesDriver(step="roll", population={0: 92}, options=option).roll(3, 4).awaited == (
        "act",
        0,
    )
    assert PopesDriver(step="roll", population={0: 93}).roll(3, 4).awaited == ("act", 0)
    assert PopesDriver(population={2: 90}, options=option).play("play trade 2", seat=0).awaited == (
        "ship",
        2,
    )


def test_the_templar_trial_sends_the_inquisition_to_the_templars_and_discards_them():
    game = PopesDriver(
        step="roll", top=["inquisition"], improvements={2: ["templar"]}, options=TRIAL
    )
    assert game.roll(3, 4).refusal("inquisition 1", seat=0) == "templar-trial"
    game.play("inquisition 2", seat=0)
    assert (game.improvements(2), game.board.discards) == ([], ("templar",))


def test_the_templar_trial_leaves_a_cleared_holder_the_choice_to_keep_it():
    game = PopesDriver(step="roll", inquisition=0, improvements={2: ["templar"]}, options=TRIAL)
    assert game.roll(4, 6, 3, 5).legal(seat=0) == ["inquisition 2", "keep"]


def test_in_the_templar_trial_an_owner_who_would_move_the_inquisition_must_keep_it():
    game = PopesDriver(step="roll", inquisition=0, improvements={0: ["templar"]}, options=TRIAL)
    game.roll(4, 6, 3, 5)
    assert (game.board.inquisition, game.awaited) == (0, ("act", 0))


def test_without_the_templar_trial_the_inquisition_ignores_the_templars():
    game = PopesDriver(step="roll", top=["inquisition"], improvements={2: ["templar"]}).roll(3, 4)
    assert len(game.legal(seat=0)) == 3
    assert game.play("inquisition 2", seat=0).improvements(2) == ["templar"]
