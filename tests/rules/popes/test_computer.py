import pytest

from rules import computer_move
from rules.computer import LEVELS
from tests.rules.popes.positions import POPES, PopesDriver

every_level = pytest.mark.parametrize("level", LEVELS)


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
def test_a_spare_tactical_advantage_betters_ones_own_roll(held, answer):
    game = PopesDriver(step="roll", hands={0: ["advantage"] * held}).do("roll", seat=0, dice=[3, 4])
    assert moves(game, "normal") == {answer}
