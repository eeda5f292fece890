import pytest

from tests.rules.popes.positions import POPES, PopesDriver


def war(card="minor-war", hands=None, players=3, **position):
    """Seat 0 has sent seat 1 to war, and seat 1 has named seat 2."""
    game = PopesDriver(players, hands={0: [card]} | (hands or {}), **position).do(
        f"play {card} 1", seat=0
    )
    return game.do("enemy 2", seat=1) if players > 2 else game


def fight(game, *dice):
    game.answer(dice=dice)
    while POPES.window(game.state):
        game.answer()
    assert not game.dice
    return game


def test_the_target_names_an_enemy_who_is_neither_itself_nor_the_active_player():
    game = PopesDriver(4, hands={0: ["minor-war"]}).do("play minor-war 1", seat=0)
    assert game.legal(seat=1) == ["enemy 2", "enemy 3"]
    assert game.refusal("enemy 0", seat=1) == game.refusal("enemy 1", seat=1) == "enemy"


def test_a_lone_possible_enemy_is_forced():
    game = PopesDriver(3, hands={0: ["minor-war"]}).do("play minor-war 1", seat=0)
    assert str(POPES.forced(game.view(None))) == "enemy 2"


def test_a_minor_war_costs_the_winner_5_and_the_loser_10_and_ends_the_turn():
    game = fight(war(improvements={1: ["sewer"]}), 2, 5)
    assert (game.populations, game.awaited) == ([50, 40, 45], ("roll", 1))
    assert game.improvements(1) == ["sewer"]


def test_a_major_wars_winner_picks_the_losers_improvement():
    game = fight(war("major-war", improvements={1: ["sewer", "aqueduct"]}), 2, 5)
    assert (game.populations, game.awaited) == ([50, 30, 40], ("destroy", 2))
    assert game.play("destroy sewer", seat=2).awaited == ("roll", 1)


def test_if_the_winner_died_the_active_player_picks():
    game = war("major-war", improvements={1: ["sewer", "aqueduct"]}, population={2: 10})
    assert fight(game, 2, 5).awaited == ("destroy", 0)


def test_walls_and_each_order_of_knights_add_one_to_the_war_die():
    game = war(improvements={1: ["walls", "templar", "hospitaller", "sewer"]}, pestilence={1: 2})
    assert fight(game, 1, 4, 1, 3).populations == [50, 40, 35]


def test_a_tie_costs_both_the_winners_losses_and_they_roll_again():
    assert fight(war("major-war"), 3, 3, 4, 4, 6, 1).populations == [50, 20, 10]


def test_matching_war_dice_are_not_doubles():
    game = fight(war(pestilence={0: 1}), 1, 1, 6, 1)
    assert (game.board.plague, game.awaited) == (False, ("roll", 1))


def test_tie_losses_are_simultaneous_and_a_death_stops_the_war():
    assert fight(war(population={1: 5}), 3, 3).populations == [50, 0, 45]
    assert fight(war(population={1: 5, 2: 5}), 3, 3).outcome.ranks == (1, 2, 2)


def test_tactical_advantage_stays_on_its_sides_die_through_ties():
    game = war(hands={1: ["advantage"]}).answer(dice=[1, 3]).answer({1: "advantage up 1"})
    assert fight(game, 3, 4).populations == [50, 40, 35]


def test_a_bystander_may_shift_a_war_die():
    game = war(hands={0: ["minor-war", "advantage"]}).answer(dice=[3, 4])
    assert fight(game.answer({0: "advantage down 2"})).populations == [50, 45, 40]


def test_any_living_player_may_buy_indulgence_once_the_sides_are_named():
    game = PopesDriver(4, hands={0: ["major-war"], 3: ["indulgence"]}).do(
        "play major-war 1", seat=0
    )
    assert game.legal(seat=3) == []
    game.do("enemy 2", seat=1).answer({3: "indulgence"})
    assert (game.populations, game.awaited) == ([50] * 4, ("roll", 1))
    assert game.board.discards == ("major-war", "indulgence")


def test_indulgence_comes_too_late_once_a_die_is_rolled():
    game = war(hands={1: ["indulgence"]}).answer(dice=[1, 6])
    assert game.legal(seat=1) == ["pass"]


@pytest.mark.parametrize("card", ["crusade", "childrens-crusade"])
def test_indulgence_cancels_a_crusade(card):
    game = PopesDriver(hands={0: [card], 1: ["indulgence"]}).do(f"play {card} 1", seat=0)
    assert game.answer({1: "indulgence"}).populations == [50, 50, 50]


def test_indulgence_does_not_answer_other_cards():
    game = PopesDriver(hands={0: ["vikings"], 1: ["indulgence"]}).do("play vikings 1", seat=0)
    assert (game.populations[1], game.awaited) == (40, ("roll", 1))


def test_a_second_indulgence_stays_in_its_hand_unseen():
    hands = {1: ["indulgence"], 2: ["indulgence"]}
    both = war(hands=hands).do("indulgence", seat=2).answer({1: "indulgence"})
    one = war(hands=hands).answer({1: "indulgence"})
    assert (both.state, both.events) == (one.state, one.events)
    assert both.state.hands[1:] == ((), ("indulgence",))


@pytest.mark.parametrize(("die", "left"), [(4, 45), (5, 40)])
def test_a_two_town_war_hurts_the_target_alone_whatever_its_defences(die, left):
    game = war(players=2, improvements={1: ["walls"], 0: ["templar"]})
    assert fight(game, die).populations == [50, left]


def test_two_players_means_two_still_alive():
    game = PopesDriver(3, hands={0: ["minor-war"]}, population={2: 0})
    assert game.play("play minor-war 1", seat=0, dice=[1]).populations == [50, 40, 0]


def test_with_two_players_the_active_player_picks_the_lost_improvement():
    game = fight(war("major-war", players=2, improvements={1: ["sewer", "walls"]}), 3)
    assert (game.populations, game.awaited) == ([50, 30], ("destroy", 0))


@pytest.mark.parametrize(("call", "left"), [("even", 45), ("odd", 40)])
def test_one_tactical_advantage_declares_a_two_player_war_without_a_die(call, left):
    game = war(players=2, hands={1: ["advantage", "fire"]}).answer()
    assert game.answer({1: f"advantage {call}"}).answer().populations == [50, left]


def test_a_second_tactical_advantage_has_the_die_rolled_and_a_third_is_kept():
    game = war(players=2, hands={0: ["minor-war", "advantage", "advantage"], 1: ["advantage"]})
    game.answer().answer({0: "advantage odd"})
    game.answer({0: "advantage odd", 1: "advantage even"}, dice=[2])
    assert (game.populations, game.state.hands) == ([50, 45], ((), ("advantage",)))


def test_a_player_who_dies_winning_their_own_war_still_picks_the_improvement():
    game = PopesDriver(
        hands={0: ["major-war"]}, population={0: 10}, improvements={1: ["sewer", "walls"]}
    )
    fight(game.do("play major-war 0", seat=0).do("enemy 1", seat=0), 6, 1)
    assert game.awaited == ("destroy", 0)
    assert game.do("destroy walls", seat=0).awaited == ("roll", 1)


def test_no_window_opens_for_indulgence_once_every_copy_is_discarded():
    game = PopesDriver(hands={0: ["crusade"]}, discards=("indulgence",) * 3).do(
        "play crusade 1", seat=0
    )
    assert (game.awaited, game.populations[1]) == (("roll", 1), 40)
