"""Each change of version 2, beside version 1 as it was."""

import pytest

from rules.match import Move, Reactions
from rules.plagueinc.state import Mark
from tests.rules.plagueinc.positions import GAME, started, sudden, table

HOME = {"usa": "0", "cuba": "", "japan": "1"}
STUCK = {"mexico": "0", "japan": "1"}
OVER_BONUS_DNA = {0: [None, None, None, "fever"]}
OVER_OUTBREAK = {0: [None, None, None, None, "fever"]}


def test_a_player_can_devolve_before_income():
    game = table(HOME, "start", slots=OVER_BONUS_DNA)
    assert game.do("devolve fever").dna() == 2


def test_in_version_1_income_comes_before_any_chance_to_devolve():
    game = table(HOME, "start", slots=OVER_BONUS_DNA, rules=1)
    assert game.do("devolve fever").dna() == 1


def test_the_chance_to_devolve_ends_with_the_country_that_is_taken_anyway():
    game = table(HOME, "start", slots=OVER_BONUS_DNA).do("place libya")
    assert (game.dna(), game.at) == (1, (0, "infection"))


@pytest.mark.parametrize(
    ("board", "first"), [(HOME, "infect cuba"), (STUCK | {"cuba": "000"}, "roll cuba")]
)
def test_in_sudden_death_the_chance_to_devolve_costs_no_tap(board, first):
    old, new = (sudden(board, "start", slots=OVER_OUTBREAK, rules=rules) for rules in (1, 2))
    assert old.legal() == new.legal()
    assert old.do(first, dice=[6]).events == new.do(first, dice=[6]).events


def test_an_otherwise_empty_turn_waits_for_a_player_who_could_uncover_an_ability():
    game = sudden(STUCK, "start", slots=OVER_OUTBREAK)
    assert game.legal() == {"next", "devolve fever outbreak"}
    assert game.do("devolve fever; outbreak mexico japan").tokens("japan") == "01"


def test_in_version_1_an_empty_turn_is_played_for_its_player():
    assert sudden(STUCK, "start", slots=OVER_OUTBREAK, rules=1).waiting == (1,)


def test_no_turn_waits_for_an_ability_that_could_not_be_used():
    full = {"greenland": "01"}
    assert sudden(full, "start", slots=OVER_OUTBREAK).at == (0, "death")
    assert table(HOME, "start", slots={0: ["fever"]}).at == (0, "country")


@pytest.mark.parametrize(("rules", "ending"), [(2, None), (1, "stalled")])
@pytest.mark.parametrize("rival", [{"italy": "1"}, {"iceland": "11"}], ids=["place", "roll"])
def test_an_idle_round_ends_the_game_though_somebody_could_act_only_in_version_1(
    rival, rules, ending
):
    game = sudden({"mexico": "0"} | rival, "end", idle_turns=1, rules=rules)
    assert game.world.ending == ending


def test_an_alert_that_will_lift_is_no_deadlock():
    marks = (Mark("cdc-alert", 0, "japan"),)
    assert not sudden(STUCK, "end", idle_turns=1, marks=marks).world.ending


@pytest.mark.parametrize(("rules", "birds"), [(2, "1"), (1, "")])
def test_default_orders_hold_bird_migration_only_in_version_1(rules, birds):
    game = table(HOME, events={1: ["bird-migration"]}, rules=rules)
    game.move("place libya")
    assert game.tokens("libya") == birds


def test_no_card_is_held_by_default_but_three_are_in_version_1():
    def held(rules):
        defaults = GAME.orders_in_force(started(rules=rules).view(0), {})
        return {card for card, condition in defaults.items() if condition == "hold"}

    assert (held(2), held(1)) == (set(), {"bird-migration", "cdc-alert", "neutralise"})


def test_strains_are_chosen_at_the_same_time_and_shown_together():
    game = started(3, virus=True)
    assert Move(GAME, game.state, Reactions()).settle().awaited == (0, 1, 2)
    game.do("strain virus", 2).do("strain bacteria", 0)
    assert (game.waiting, game.events) == ((1,), [])
    assert [told["strain"] for told in game.do("strain virus", 1).told("strain")] == [
        "bacteria",
        "virus",
        "virus",
    ]


def test_in_version_1_strains_are_chosen_in_turn_and_in_the_open():
    game = started(3, rules=1, virus=True)
    assert game.waiting == (0,)
    assert game.do("strain virus").told("strain") == [{"seat": 0, "strain": "virus"}]
    assert game.waiting == (1,)
