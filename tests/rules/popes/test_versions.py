"""Each difference between the versions of the rules, beside version 1 as it was."""

import json

import pytest

from rules.errors import BadState
from tests.rules.popes.positions import POPES, PopesDriver
from tests.rules.popes.test_orders import ordered
from tests.rules.popes.test_war import war


def test_a_new_game_is_version_2_and_its_view_says_so():
    state = POPES.start(2, "seed", {})
    assert (state.rules, POPES.view(state, None).rules, POPES.rules_of(state)) == (2, 2, 2)


def test_a_state_of_format_1_opens_as_version_1_with_our_box():
    state = POPES.start(2, "seed", {}, rules=1)
    saved = json.loads(POPES.dump(state)) | {"format": 1}
    del saved["box"], saved["state"]["board"]["rules"], saved["state"]["board"]["box"]
    assert POPES.load(json.dumps(saved)) == state
    with pytest.raises(BadState):
        POPES.load(json.dumps(saved | {"state": None}))


def test_on_double_ones_pestilence_moves_then_20_are_lost_and_then_the_ship_comes():
    game = PopesDriver(step="roll", pestilence={0: 1}).roll(1, 1)
    assert (game.populations[0], game.board.plague, game.awaited) == (50, False, ("pestilence", 0))
    assert (game.play("move 0 1").populations, game.awaited) == ([30, 45, 50], ("ship", 0))


def test_in_version_1_double_ones_cost_20_before_pestilence_moves():
    game = PopesDriver(step="roll", pestilence={0: 1}, rules=1).roll(1, 1)
    assert (game.populations[0], game.awaited) == (30, ("pestilence", 0))
    assert game.play("move 0 1").awaited == ("ship", 0)


@pytest.mark.parametrize("plague", [False, True])
def test_a_town_of_20_can_win_by_moving_pestilence_on_double_ones(plague):
    game = PopesDriver(2, step="roll", population={0: 20, 1: 5}, pestilence={0: 1}, plague=plague)
    assert game.roll(1, 1).play("move 0 1").outcome.winners == (0,)
    assert game.populations == [20, 0]


def test_in_version_1_a_town_of_20_dies_before_it_can_move_pestilence():
    game = PopesDriver(2, step="roll", population={0: 20, 1: 5}, pestilence={0: 1}, rules=1)
    assert game.roll(1, 1).outcome.winners == (1,)


@pytest.mark.parametrize(("rules", "line"), [(1, None), (2, "keep")])
def test_a_town_killed_by_double_ones_still_aims_the_ship(rules, line):
    game = PopesDriver(step="roll", population={0: 20}, pestilence={1: 1}, rules=rules).roll(1, 1)
    assert (game.play(line) if line else game).legal() == ["ship 1", "ship 2"]
    assert POPES.eliminated(game.state) == ()
    assert POPES.eliminated(game.play("ship 2").state) == (0,)


def test_a_roller_who_moves_a_fatal_pestilence_home_on_double_ones_dies_once():
    game = PopesDriver(step="roll", population={0: 5}, pestilence={1: 2}).roll(1, 1)
    assert game.play("move 1 0").awaited == ("ship", 0)
    assert len(game.told("eliminated")) == 1


@pytest.mark.parametrize(("rules", "left"), [(1, 55), (2, 60)])
@pytest.mark.parametrize("dice", [(1, 2), (1, 3)])
def test_an_inquisition_total_below_3_costs_nothing_but_in_version_1(rules, left, dice):
    game = PopesDriver(step="roll", inquisition=0, hands={1: ["advantage"]}, rules=rules)
    game.do("roll", dice=[4, 6, *dice]).answer().answer({1: "advantage down"}).answer()
    assert (game.populations[0], game.board.inquisition, game.awaited) == (left, 0, ("act", 0))


@pytest.mark.parametrize(("rules", "answer"), [(1, None), (2, "advantage down")])
def test_an_order_survives_the_inquisition_by_going_below_3_but_in_version_1(rules, answer):
    held = {"hands": {0: ["advantage"]}, "population": {0: 8}, "plague": True}
    game = PopesDriver(step="roll", inquisition=0, rules=rules, **held)
    assert ordered(game.do("roll", dice=[1, 2]).answer(dice=[1, 3]), 0) == answer


def test_knights_and_their_building_can_be_given_to_a_rival():
    game = PopesDriver(hands={0: ["templar"]})
    assert game.legal("play") == ["templar", "templar 1", "templar 2"]
    game.play("play templar 2")
    assert (game.improvements(0), game.improvements(2)) == ([], ["templar", "walls"])


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize("text", ["play templar", "play temp", "play templar 0", "play templar me"])
def test_knights_with_no_rival_named_join_their_player(rules, text):
    game = PopesDriver(hands={0: ["templar"]}, rules=rules).play(text)
    assert game.improvements(0) == ["templar", "walls"]


def test_in_version_1_knights_are_played_only_on_oneself():
    game = PopesDriver(hands={0: ["templar"]}, rules=1)
    assert (game.legal("play"), game.refusal("play templar 1")) == (["templar"], "knights-at-home")


VERSIONS = pytest.mark.parametrize("rules", [1, 2])


def from_version_2(rules, answer):
    return answer if rules == 2 else None


@VERSIONS
@pytest.mark.parametrize(("players", "seat", "population"), [(2, 1, 10), (3, 1, 20), (3, 2, 6)])
def test_by_default_a_minor_war_that_could_kill_is_bought_off_from_version_2(
    rules, players, seat, population
):
    held = {"hands": {seat: ["indulgence"]}, "population": {seat: population}}
    game = war(players=players, rules=rules, **held)
    assert ordered(game, seat) == from_version_2(rules, "indulgence")
    assert ordered(game, seat, indulgence="serious") is None


@VERSIONS
@pytest.mark.parametrize(
    ("inquisition", "dice", "answer"), [(None, [3, 4], "up"), (1, [1, 3, 4, 5], "down")]
)
def test_by_default_the_last_rivals_roll_is_made_fatal_from_version_2(
    rules, inquisition, dice, answer
):
    held = {"hands": {0: ["trade", "advantage"]}, "population": {1: 9}, "inquisition": inquisition}
    game = PopesDriver(2, plague=True, rules=rules, **held).do("discard trade")
    game.do("roll", dice=dice)
    if inquisition:
        game.answer()
    assert ordered(game, 0) == from_version_2(rules, f"advantage {answer}")


@VERSIONS
def test_by_default_the_last_rivals_war_is_called_a_fatal_defeat_from_version_2(rules):
    held = {"hands": {0: ["minor-war", "advantage"]}, "population": {1: 8}}
    game = war(players=2, rules=rules, **held).answer()
    assert ordered(game, 0) == from_version_2(rules, "advantage odd")


@VERSIONS
def test_by_default_a_war_is_tipped_so_that_both_last_rivals_fall_from_version_2(rules):
    held = {"hands": {0: ["minor-war", "advantage"]}, "population": {1: 9, 2: 4}}
    game = war(rules=rules, **held).answer(dice=[4, 3])
    assert ordered(game, 0) == from_version_2(rules, "advantage up 2")


@VERSIONS
def test_by_default_a_fatal_defeat_is_turned_into_a_tie_from_version_2(rules):
    game = war(hands={1: ["advantage"]}, population={1: 9}, rules=rules).answer(dice=[3, 5])
    assert ordered(game, 1) == from_version_2(rules, "advantage up 1")


@pytest.mark.parametrize(
    ("rules", "defaults"), [(1, ["serious", "decisive"]), (2, ["prudent", "winning"])]
)
def test_each_version_keeps_its_own_default_orders(rules, defaults):
    in_force = POPES.orders_in_force(PopesDriver(rules=rules).view(0), {})
    assert list(in_force.values()) == [*defaults, "ask", "ask"]


@pytest.mark.parametrize(("rules", "named"), [(1, None), (2, ("walls", "templar"))])
def test_a_war_roll_names_what_adds_to_it_from_version_2(rules, named):
    game = war(improvements={1: ["walls", "sewer", "templar"]}, rules=rules).answer(dice=[3, 4])
    assert game.told("war-roll")[0].get("improvements") == named
