import pytest

from rules import computer_move
from tests.rules.popes.positions import POPES, PopesDriver
from tests.rules.popes.test_war import war


def ordered(game, seat, **orders):
    answer = POPES.react(game.view(seat), orders)
    return answer and str(answer)


def helps(game, seat):
    return POPES.could_help(game.view(seat), POPES.actions(game.state, seat))


def test_by_default_indulgence_cancels_a_major_war_for_either_side_only():
    game = war("major-war", dict.fromkeys([1, 2, 3], ("indulgence",)), players=4)
    assert [ordered(game, seat) for seat in (1, 2, 3)] == ["indulgence", "indulgence", None]
    assert ordered(game, 1, indulgence="hold") is None


@pytest.mark.parametrize("card", ["crusade", "childrens-crusade"])
def test_by_default_indulgence_cancels_a_crusade_on_me(card):
    game = PopesDriver(hands={0: [card], 1: ["indulgence"]}).do(f"play {card} 1", seat=0)
    assert ordered(game, 1) == "indulgence"


def test_indulgence_is_spent_on_a_minor_war_only_when_ordered():
    game = war(hands={1: ["indulgence"]})
    assert (ordered(game, 1), ordered(game, 1, indulgence="always")) == (None, "indulgence")


def test_nobody_is_asked_to_cancel_their_own_card():
    game = PopesDriver(hands={0: ["crusade", "indulgence"]}).do("play crusade 1", seat=0)
    assert (ordered(game, 0), helps(game, 0)) == (None, False)


@pytest.mark.parametrize(
    ("dice", "held", "played"),
    [
        ([3, 3], 1, True),
        ([3, 4], 1, True),
        ([3, 5], 1, False),
        ([3, 6], 2, True),
        ([4, 3], 1, False),
    ],
)
def test_by_default_advantage_is_played_only_if_it_wins_my_war(dice, held, played):
    game = war(hands={1: ["advantage"] * held}).answer(dice=dice)
    assert ordered(game, 1) == ("advantage up 1" if played else None)
    assert ordered(game, 1, advantage="survive") is None


def test_by_default_advantage_calls_my_two_player_war_once():
    game = war(players=2, hands={1: ["advantage"] * 2}).answer()
    assert ordered(game, 1) == "advantage even"
    assert ordered(game.answer({1: "advantage even"}), 1) is None


@pytest.mark.parametrize(("population", "played"), [(8, False), (7, True), (6, True), (5, False)])
def test_by_default_advantage_is_played_only_if_it_lets_me_survive_a_roll(population, played):
    game = PopesDriver(
        step="roll", plague=True, population={0: population}, hands={0: ["advantage"]}
    )
    assert ordered(game.do("roll", seat=0, dice=[3, 4]), 0) == (
        "advantage down" if played else None
    )


def test_a_ruthless_order_makes_a_rivals_roll_fatal():
    game = PopesDriver(step="roll", plague=True, population={0: 9}, hands={1: ["advantage"]})
    game.do("roll", seat=0, dice=[3, 4])
    assert (ordered(game, 1), ordered(game, 1, advantage="ruthless")) == (None, "advantage up")


@pytest.mark.parametrize(("dice", "useful"), [([2, 3], False), ([2, 4], True), ([3, 5], False)])
def test_an_inquisition_roll_is_worth_asking_about_only_if_the_card_can_clear_it(dice, useful):
    game = PopesDriver(step="roll", inquisition=0, hands={0: ["advantage"]})
    assert helps(game.do("roll", seat=0, dice=[3, 4]), 0)
    assert helps(game.answer(dice=dice), 0) == useful


def test_the_computer_finishes_a_rival_off_and_never_harms_itself():
    game = PopesDriver(hands={0: ["famine", "fire", "trade"]}, population={2: 10})
    assert str(computer_move(POPES, game.view(0), "seed")) == "play famine 2"


@pytest.mark.parametrize(("players", "population"), [(2, 11), (3, 21)])
def test_by_default_indulgence_is_kept_from_a_minor_war_that_i_would_outlive(players, population):
    game = war(players=players, hands={1: ["indulgence"]}, population={1: population})
    assert ordered(game, 1) is None


def test_by_default_advantage_is_kept_when_the_last_rivals_war_cannot_be_made_fatal():
    game = war(players=2, hands={0: ["minor-war", "advantage"]}, population={1: 11}).answer()
    assert ordered(game, 0) is None


def test_by_default_a_call_that_saves_the_last_rival_is_answered_with_the_die():
    hands = {0: ["minor-war", "advantage"], 1: ["advantage"]}
    game = war(players=2, hands=hands, population={1: 8}).answer().answer({1: "advantage even"})
    assert ordered(game, 0) == "advantage odd"


@pytest.mark.parametrize("rules", [1, 2])
@pytest.mark.parametrize(("condition", "enemy"), [("weakest", 3), ("largest", 2), ("ask", None)])
def test_an_order_can_name_the_enemy(rules, condition, enemy):
    towns = {"population": {2: 70}, "improvements": {2: ["walls"]}}
    game = PopesDriver(4, hands={0: ["minor-war"]}, rules=rules, **towns)
    move = game.move("play minor-war 1", dice=[6, 1], orders={1: {"enemy": condition}})
    assert [told["target"] for told in game.told("enemy")] == ([enemy] if enemy else [])
    assert (move.awaited, game.board.turn) == ((1,), 2 if enemy else 1)


@pytest.mark.parametrize(
    ("condition", "is_asked"), [("ask", True), ("war", False), ("always", False)]
)
def test_an_order_can_pick_what_a_wars_victor_destroys(condition, is_asked):
    game = PopesDriver(hands={0: ["major-war"]}, improvements={1: ["monastery", "sewer"]})
    game.move("play major-war 1", dice=[1, 6], orders={2: {"destroy": condition}})
    assert game.awaited == (("destroy", 2) if is_asked else ("roll", 1))
    assert ("sewer" in game.improvements(1)) == is_asked


@pytest.mark.parametrize(("condition", "step"), [("war", "destroy"), ("always", "roll")])
def test_only_the_order_always_picks_what_my_own_fire_destroys(condition, step):
    game = PopesDriver(hands={0: ["fire"]}, improvements={1: ["monastery", "sewer"]})
    game.move("play fire 1", orders={0: {"destroy": condition}})
    assert game.awaited[0] == step
