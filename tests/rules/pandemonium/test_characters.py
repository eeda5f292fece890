import pytest

from rules.pandemonium.state import Tally
from tests.rules.pandemonium.positions import SIX_MONKS, scene


def holding(hand, diagram="A o o o B o o o C", rival=SIX_MONKS, **more):
    return scene(diagram, [hand, rival], **more)


def listed(game):
    return " ".join(character.card for character in game.table.characters)


def test_the_top_character_costs_one_discard_and_goes_to_the_used_pile():
    game = holding("monk monk").play("take 1 monk")
    assert (game.hand(0), game.used(0)) == ("monk", "yellow")
    assert listed(game) == "blue virgin bishop soldier alchemist blue"
    assert game.step.revealed


def test_each_place_further_down_costs_one_more_used_card():
    game = holding("monk monk blue soldier").play("take 3 soldier blue monk")
    assert (game.hand(0), game.used(0)) == ("monk", "monk blue virgin")
    assert game.table.discards == ("soldier",)


def test_the_whole_price_comes_from_the_hand():
    assert holding(SIX_MONKS).play("take 6").hand(0) == ""
    game = holding("monk monk")
    assert game.refusal("take 3") == "too-dear"
    assert game.refusal("take 1 monk monk") == "price"


def test_the_discards_become_the_deck_when_the_characters_run_out():
    game = holding("green", deck="").play("take 1 green")
    assert (listed(game).split()[-1], game.table.discards) == ("green", ())
    assert game.told("reshuffled")


def test_with_no_deck_and_no_discards_the_list_shrinks():
    game = holding("monk", deck="").play("take 1 monk; end")
    assert len(game.table.characters) == 5
    assert game.refusal("take 6") == "position"


def test_eradicating_costs_one_card_for_each_colour_and_returns_monks_as_used():
    game = holding("monk yellow yellow blue", "y y A k b 0 B o C")
    assert game.legal("eradicate") == ["aragon yellow blue"]
    game.play("eradicate aragon")
    assert (game.hand(0), game.used(0)) == ("monk yellow", "monk monk")
    assert game.table.discards == ("yellow", "blue")


def test_the_eradicator_takes_the_chips_and_the_monks_stay():
    game = holding("yellow", "y y A k 0 B o C").play("eradicate aragon")
    assert game.table.tallies[0] == Tally(("aragon",), (1, 2, 0, 0))
    assert (game.monks(0), any(game.table.chips)) == ("e1", False)
    assert game.told("eradicated")[0]["points"] == 13


def test_the_eradicator_takes_every_country_card_of_a_merged_epidemic():
    game = holding("yellow", "A o B o 0 o o C o D", bag=(0, 9, 0, 0), lenient=True).finish_round()
    game.play("done; eradicate aragon")
    assert game.table.tallies[0].countries == ("aragon", "bulgaria")


@pytest.mark.parametrize(
    ("diagram", "rule"),
    [
        ("A y o B", "not-isolated"),
        ("A y 1 B", "not-in-control"),
        ("A y b 0 B", "colours"),
        ("A k 0 B", "needs-bishop"),
        ("A 0 B", "needs-bishop"),
    ],
)
def test_eradicating_needs_isolation_control_and_every_colour(diagram, rule):
    assert holding("yellow", diagram).refusal("eradicate aragon yellow") == rule


def test_either_tied_leader_may_eradicate():
    game = holding("monk yellow", "C 1 A y 0 B", rival="yellow")
    assert game.legal("eradicate") == ["aragon yellow"]
    assert game.play("use monk; chip 1; end").legal("eradicate") == ["aragon yellow"]


def test_a_virgin_stands_for_any_one_colour_and_is_discarded():
    game = holding("yellow virgin virgin", "A y b 0 B o C")
    ways = ["aragon yellow virgin", "aragon virgin virgin"]
    assert game.legal("eradicate") == ways
    assert game.refusal("eradicate aragon") == "ambiguous"
    assert game.play(f"eradicate {ways[0]}").table.discards == ("yellow", "virgin")
    assert holding("virgin", "A y b 0 B").legal("eradicate") == []


def test_a_virgin_cannot_stand_for_a_bishop():
    game = holding("virgin", "A k 0 B")
    assert game.refusal("bishop aragon") == "not-in-hand"
    assert game.refusal("eradicate aragon virgin") == "needs-bishop"


@pytest.mark.parametrize("diagram", ["A k k 0 B o C", "A 0 B o C"])
def test_a_bishop_eradicates_a_black_or_unspread_epidemic_and_its_country_scores(diagram):
    game = holding("bishop", diagram).play("bishop aragon")
    assert game.told("eradicated")[0]["points"] == 3
    assert (game.used(0), game.table.discards) == ("monk", ("bishop",))


@pytest.mark.parametrize(
    ("diagram", "rule"),
    [("A o B", "not-isolated"), ("A 1 B", "not-in-control"), ("A y 0 B", "bishop-colours")],
)
def test_a_bishop_needs_isolation_control_and_no_colour(diagram, rule):
    assert holding("bishop", diagram).refusal("bishop aragon") == rule


def test_the_inquisitor_takes_a_character_and_the_victim_gets_a_monk_in_hand():
    game = holding("inquisitor", rival="monk blue").play("inquisitor 1")
    assert (game.hand(0), game.used(0), game.hand(1), game.used(1)) == ("", "blue", "monk monk", "")
    assert game.table.discards == ("inquisitor",)
    assert game.step.revealed


def test_the_inquisitor_picks_at_random():
    games = [holding("inquisitor", rival="monk yellow blue", seed=str(n)) for n in range(20)]
    assert {game.play("inquisitor 1").used(0) for game in games} == {"yellow", "blue"}


def test_the_inquisitor_fails_without_a_character_in_hand_and_his_player_regains_a_monk():
    game = holding("monk inquisitor", rival="monk blue", lenient=True).play(
        "rest monk; end; rest blue; end"
    )
    game.play("inquisitor 1")
    assert (game.used(0), game.hand(1), game.used(1)) == ("monk monk", "monk", "blue")
    assert game.step.revealed


def test_the_inquisitor_needs_a_rival():
    game = holding("inquisitor")
    assert game.refusal("inquisitor 0") == game.refusal("inquisitor 2") == "rival"


def test_the_alchemist_needs_no_control_and_draws_before_returning_the_old_chips():
    game = holding("alchemist", "A k y k o B", bag=(0, 0, 2, 0))
    game.play("alchemist aragon yellow black")
    assert game.table.chips_in(game.table.epidemics[0]) == (1, 0, 2, 0)
    assert (game.table.bag, game.used(0)) == ((1, 1, 0, 0), "monk")


def test_the_alchemist_never_ends_the_game():
    game = holding("alchemist", "A k k o B", bag=(2, 0, 0, 0)).play("alchemist aragon")
    assert game.table.ending is None


def test_the_alchemist_is_refused_if_the_epidemic_or_the_bag_lacks_two_chips():
    game = holding("alchemist", "A k y o k B")
    assert game.legal("alchemist") == ["aragon black yellow"]
    assert game.refusal("alchemist bulgaria black black") == "too-few-chips"
    assert game.refusal("alchemist aragon black black") == "chips-absent"
    assert game.change(bag=(1, 0, 0, 0)).refusal("alchemist aragon") == "bag-too-low"


def test_a_soldier_takes_over_up_to_two_monks_and_kills_neither():
    game = holding("soldier soldier", "A 1 1 1 0 B").play("soldier b1")
    assert game.legal("end")
    assert game.play("soldier c1").refusal("soldier d1") == "one-action"
    assert (game.monks(0), game.monks(1), game.table.tallies[1].dead) == ("b1 c1 e1", "d1", 0)
    assert (game.hand(0), game.used(0)) == ("soldier", "monk")


def test_the_soldier_needs_a_rival_monk():
    game = holding("soldier", "A 0 o B")
    assert game.refusal("soldier b1") == game.refusal("soldier c1") == "no-rival-monk"
