import pytest

from rules.pandemonium.state import Character
from tests.rules.pandemonium.positions import SIX_MONKS, scene

FOUR = "A o o B o o C o o D"


def delays(entries):
    return [entry.delay for entry in entries]


@pytest.mark.parametrize(
    ("cards", "chips"),
    [
        ("monk", 1),
        ("yellow blue", 1),
        ("monk monk", 3),
        ("blue blue", 3),
        ("bishop bishop", 3),
        ("virgin virgin", 3),
        ("virgin bishop", 1),
        ("yellow soldier", 1),
    ],
)
def test_each_combination_gives_its_chips_and_goes_to_the_used_pile(cards, chips):
    game = scene(hands=[cards, SIX_MONKS]).play(f"use {cards}")
    assert (game.table.turn.chips_left, game.hand(0), game.used(0)) == (chips, "", cards)


def test_a_character_alone_gives_no_chip():
    game = scene(hands=["yellow virgin", SIX_MONKS])
    assert game.legal("use") == ["yellow virgin", "yellow virgin keep"]
    assert game.refusal("use virgin") == "lone-character"


@pytest.mark.parametrize("cards", ["monk yellow", "monk virgin", "monk monk monk"])
def test_a_monk_and_a_character_or_three_cards_are_no_combination(cards):
    assert scene(hands=[cards, SIX_MONKS]).refusal(f"use {cards}") == "no-combination"


def test_a_pair_gives_one_to_three_operations():
    game = scene().play("use monk monk")
    assert game.refusal("end") == "chip-first"
    assert game.play("place b1").legal("end")
    assert game.play("place c1; place d1").refusal("place e1") == "no-chips-left"


def test_a_monk_goes_on_any_empty_space_and_no_other():
    game = scene("A k 1 o o B .", coming={"france": "e1"}).play("use monk")
    assert game.legal("place") == ["d1", "e1"]
    rules = [game.refusal(f"place {space}") for space in ("a1", "b1", "c1", "g1", "z9")]
    assert rules == ["infected", "infected", "occupied", "sea", "space"]


def test_only_your_own_monks_can_be_removed_and_they_are_not_dead():
    game = scene("A 0 1 o B").play("use monk")
    assert game.refusal("remove c1") == game.refusal("remove d1") == "not-your-monk"
    game.play("remove b1")
    assert (game.monks(0), game.table.tallies[0].dead) == ("", 0)


def test_the_only_card_with_a_chip_sorts_last():
    game = scene(FOUR).play("use monk; chip aragon")
    assert game.order == ["bulgaria", "castile", "denmark", "aragon"]
    assert game.told("country-chipped")[0]["position"] == 4


def test_a_tie_leaves_the_order_alone_and_one_more_chip_breaks_it():
    game = scene(FOUR, delays=[0, 0, 0, 1]).play("use monk monk; chip bulgaria")
    assert game.order == ["aragon", "castile", "bulgaria", "denmark"]
    assert game.play("chip bulgaria").order == ["aragon", "castile", "denmark", "bulgaria"]


def test_anyones_chip_can_come_off_a_card():
    game = scene(FOUR, delays=[0, 0, 1, 1]).play("use monk")
    assert game.refusal("unchip aragon") == game.refusal("unchip 6") == "no-chip-on-card"
    assert game.play("unchip denmark").order == ["aragon", "bulgaria", "denmark", "castile"]


def test_when_every_country_has_a_chip_each_loses_one():
    game = scene(FOUR, delays=[0, 1, 1, 3]).play("use monk; chip aragon")
    assert (game.order[0], delays(game.table.epidemics)) == ("aragon", [0, 0, 0, 2])


def test_the_character_list_is_ordered_in_the_same_way():
    game = scene(listed="yellow blue").play("use monk monk; chip 1")
    assert game.table.characters == (Character("blue", 0), Character("yellow", 1))
    assert game.play("chip 1").table.characters == (Character("blue", 0), Character("yellow", 0))


def test_a_list_is_levelled_after_a_card_leaves_it():
    game = scene("A y 0 B o C o D", ["yellow", SIX_MONKS], delays=[0, 2, 2, 3])
    assert delays(game.play("eradicate aragon").table.epidemics) == [0, 0, 1]


def test_a_new_country_sorts_ahead_of_chipped_cards():
    game = scene(
        "A y 0 B o C o D o o", ["yellow", SIX_MONKS], delays=[0, 0, 1, 2], coming={"france": "j1"}
    )
    assert game.play("eradicate aragon").order == ["bulgaria", "france", "castile", "denmark"]


def test_a_new_character_joins_the_end_and_is_given_chips():
    game = scene().play("use monk monk; chip 1; chip 6; end; take 1 monk")
    assert game.table.characters[-2:] == (Character("yellow", 2), Character("blue", 2))
