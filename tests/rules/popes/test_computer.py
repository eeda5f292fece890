import pytest

from rules import computer_move
from rules.computer import LEVELS
from rules.match import Move, Reactions
from rules.popes.computer import odds
from rules.values import Action
from tests.rules.popes.positions import POPES, PopesDriver, box_with

every_level = pytest.mark.parametrize("level", LEVELS)
weighing_levels = pytest.mark.parametrize("level", ["normal", "hard"])
both_versions = pytest.mark.parametrize("rules", [1, 2])


def moves(game, level, seat=0, seeds=6):
    return {str(computer_move(POPES, game.view(seat), str(seed), level)) for seed in range(seeds)}


@every_level
def test_a_sure_win_is_taken_before_one_that_could_be_bought_off(level):
    hand = ["childrens-crusade", "famine", "major-war", "trade"]
    game = PopesDriver(2, hands={0: hand}, population={1: 10})
    assert moves(game, level) == {"play famine 1"}


@every_level
def test_a_pestilence_is_moved_for_the_win(level):
    game = PopesDriver(2, step="roll", pestilence={0: 1}, population={1: 5}).roll(3, 3)
    assert moves(game, level) == {"move 0 1"}


@every_level
def test_no_level_harms_its_own_town_or_helps_a_rival(level):
    game = PopesDriver(hands={0: ["childrens-crusade", "fire", "minor-war", "pestilence", "trade"]})
    for move in moves(game, level, seeds=40):
        assert move.startswith("build") or move.endswith(" 0") == move.startswith("play trade")
        assert not move.startswith("discard")


@every_level
def test_a_card_that_only_its_holder_is_open_to_is_discarded(level):
    hand, knights = ["childrens-crusade"], {1: ["templar"]}
    game = PopesDriver(2, hands={0: hand}, improvements=knights, supply=())
    assert moves(game, level) == {"discard childrens-crusade"}


@every_level
@pytest.mark.parametrize("step", ["ship", "inquisition"])
def test_the_special_cards_go_to_a_rival(level, step):
    game = PopesDriver(2, step=step, plague=True, inquisition=0)
    assert moves(game, level) == {f"{step} 1"}


@every_level
def test_a_close_finish_gets_a_legal_move_and_the_same_one_again(level):
    game = PopesDriver(2, hands={0: ["fire", "trade"]}, population={0: 9, 1: 14}, plague=True)
    (move,) = moves(game, level, seeds=1)
    assert move in game.legal(seat=0)
    assert moves(game, level, seeds=1) == {move}


def test_easy_varies_where_normal_plays_the_best_card():
    game = PopesDriver(2, hands={0: ["childrens-crusade", "harvest"]})
    assert moves(game, "normal") == {"play childrens-crusade 1"}
    assert len(moves(game, "easy")) > 1


def test_hard_destroys_the_improvement_that_blocks_its_next_card():
    towns = {"population": {0: 22, 1: 19}, "improvements": {1: ["sewer", "aqueduct"]}}
    hand = ["fire", *["drought"] * 3, "indulgence", "indulgence"]
    game = PopesDriver(2, hands={0: hand}, plague=True, **towns).do("play fire 1", seat=0)
    assert "destroy sewer" in moves(game, "normal")
    assert moves(game, "hard", seeds=2) == {"destroy aqueduct"}


@pytest.mark.parametrize(("held", "answer"), [(1, "pass"), (2, "advantage up")])
def test_easy_spends_a_spare_tactical_advantage_on_its_own_roll(held, answer):
    game = PopesDriver(step="roll", hands={0: ["advantage"] * held}).do("roll", seat=0, dice=[3, 4])
    assert moves(game, "easy") == {answer}


def war_to_call(card, population, rules=None):
    hands = {0: [card, "advantage"]}
    game = PopesDriver(2, hands=hands, population=population, plague=True, rules=rules)
    return game.do(f"play {card} 1").answer()


@weighing_levels
@both_versions
@pytest.mark.parametrize(("card", "left"), [("major-war", 20), ("major-war", 11), ("minor-war", 6)])
def test_its_own_war_is_called_when_that_wins_at_once(level, rules, card, left):
    assert moves(war_to_call(card, {0: 12, 1: left}, rules), level) == {"advantage odd"}


@weighing_levels
@both_versions
def test_a_table_lets_a_computer_call_its_own_war(level, rules):
    game = PopesDriver(2, hands={0: ["major-war", "advantage"]}, population={1: 15}, rules=rules)
    reactions = Reactions(computers=frozenset({0}), levels={0: level})
    move = Move(POPES, game.state, reactions).choose(0, Action.of("play major-war 1"))
    assert POPES.outcome(move.state).winners == (0,)


@weighing_levels
@both_versions
def test_a_major_war_is_called_to_destroy_a_building_too(level, rules):
    hands, owned = {0: ["major-war", "advantage"]}, {1: ["walls", "sewer"]}
    game = PopesDriver(2, hands=hands, improvements=owned, rules=rules)
    assert moves(game.do("play major-war 1").answer(), level) == {"advantage odd"}


@weighing_levels
def test_a_call_that_would_kill_it_is_answered(level):
    hands = {0: ["major-war", "advantage"], 1: ["advantage"]}
    game = PopesDriver(2, hands=hands, population={1: 15}).do("play major-war 1").answer()
    (move,) = moves(game.answer({0: "advantage odd"}), level, seat=1)
    assert move.startswith("advantage")


@weighing_levels
@pytest.mark.parametrize(
    ("card", "left", "answer"),
    [
        ("minor-war", 50, "pass"),
        ("minor-war", 5, "indulgence"),
        ("childrens-crusade", 50, "indulgence"),
    ],
)
def test_buy_indulgence_is_kept_for_a_blow_that_matters(level, card, left, answer):
    game = PopesDriver(2, hands={0: [card], 1: ["indulgence"]}, population={1: left})
    assert moves(game.do(f"play {card} 1"), level, seat=1) == {answer}


@weighing_levels
def test_a_war_between_rivals_is_not_bought_off(level):
    game = PopesDriver(4, hands={0: ["major-war"], 3: ["indulgence"]})
    assert moves(game.do("play major-war 1").do("enemy 2"), level, seat=3) == {"pass"}


@weighing_levels
@pytest.mark.parametrize(("held", "answer"), [(1, "pass"), (2, "advantage down")])
def test_two_cards_are_spent_on_a_roll_that_one_could_not_save_it_from(level, held, answer):
    hands = {0: ["advantage"] * held}
    game = PopesDriver(2, step="roll", hands=hands, population={0: 8}, plague=True)
    assert moves(game.do("roll", dice=[5, 6]), level) == {answer}


@weighing_levels
def test_a_rivals_roll_is_made_fatal(level):
    game = PopesDriver(2, step="roll", hands={1: ["advantage"]}, population={0: 8}, plague=True)
    assert moves(game.do("roll", dice=[3, 4]), level, seat=1) == {"advantage up"}


def test_hard_heals_when_its_next_roll_would_kill_it_and_the_rival_is_out_of_reach():
    game = PopesDriver(2, hands={0: ["famine", "trade"]}, population={0: 3, 1: 30}, plague=True)
    assert moves(game, "hard") == {"play trade 0"}


def test_hard_strikes_when_the_rivals_roll_would_then_finish_it():
    game = PopesDriver(2, hands={0: ["famine", "trade"]}, population={0: 14, 1: 13}, plague=True)
    assert moves(game, "hard") == {"play famine 1"}


def test_hard_takes_a_win_however_far_ahead_it_is():
    game = PopesDriver(2, hands={0: ["harvest", "vikings"]}, population={0: 900, 1: 9}, plague=True)
    assert moves(game, "hard") == {"play vikings 1"}


def test_hard_goes_by_the_numbers_of_the_box():
    hands = {0: ["famine", "flood"]}
    for card in hands[0]:
        game = PopesDriver(2, hands=hands, box=box_with(**{card: {"loss": 30}}), plague=True)
        assert moves(game, "hard") == {f"play {card} 1"}


def test_hard_strikes_the_leader_of_several_rivals():
    game = PopesDriver(4, hands={0: ["famine"]}, population={2: 70}, plague=True, supply=())
    assert moves(game, "hard") == {"play famine 2"}


@pytest.mark.parametrize(
    ("people", "health", "plague", "throws"),
    [(7, 0, True, 22), (7, 2, True, 11), (13, 0, True, 1), (21, 0, True, 0), (20, 0, False, 1)],
)
def test_the_odds_of_falling_count_double_ones(people, health, plague, throws):
    assert odds.of_falling(people, health, plague, 1) == pytest.approx(throws / 36)
