"""A box sets the counts, and the numbers on the cards and buildings."""

import tomllib
from dataclasses import replace
from pathlib import Path

import pytest
from pydantic import ValidationError

from rules import computer_move
from rules.box import BadBox
from rules.popes.box import Components, house_box
from tests.rules.popes.positions import POPES, PopesDriver, box_with
from tests.rules.popes.test_war import fight, war

CHANGED = Components.model_validate(
    tomllib.loads((Path(__file__).parent / "changed-box.toml").read_text(encoding="utf-8"))
)


def test_the_released_box_is_never_edited():
    assert POPES.house_box(1).digest == "3128ba3c8c787b2d949c1f91594b109a"


def test_the_deck_and_the_supply_are_the_boxs():
    state = POPES.start(6, "seed", {}, box=CHANGED)
    cards = [*state.pile, *(card for hand in state.hands for card in hand)]
    assert (len(cards), cards.count("drought"), cards.count("pestilence")) == (64, 0, 7)
    assert state.board.supply.count("monastery") == 6
    assert POPES.load(POPES.dump(state)) == state


def test_scarce_improvements_add_none_that_the_box_lacks():
    supply = POPES.start(2, "seed", {"scarce_improvements": True}, box=CHANGED).board.supply
    assert (supply.count("sewer"), supply.count("monastery")) == (1, 2)


def test_a_state_is_audited_against_its_own_box():
    state = POPES.start(2, "seed", {})
    with pytest.raises(ValueError, match="not the deck"):
        POPES.audit(replace(state, board=replace(state.board, box=CHANGED)))


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("harvest 1", [50, 57, 50]),
        ("migration", [58, 46, 46]),
        ("childrens-crusade 1", [58, 37, 50]),
        ("pestilence 1", [50, 47, 50]),
        ("flood 1", [50, 42, 50]),
        ("mongols", [50, 41, 50]),
    ],
)
def test_a_card_does_what_its_box_says(line, left):
    game = PopesDriver(hands={0: line.split()[:1]}, improvements={2: ["walls"]}, box=CHANGED)
    assert game.play(f"play {line}").populations == left


def test_rolls_follow_the_buildings_the_pestilence_and_the_advantage_of_the_box():
    town = {"improvements": {0: ["walls", "sewer"]}, "pestilence": {0: 1}}
    game = PopesDriver(step="roll", hands={1: ["advantage"]}, box=CHANGED, **town)
    game.do("roll", dice=[3, 4]).answer({1: "advantage down"}).answer()
    assert game.populations[0] == 50 + 7 + 3 - 2 - 3


def test_a_war_follows_the_box():
    game = war(improvements={1: ["walls", "templar"], 2: ["sewer"]}, box=CHANGED)
    assert (fight(game, 1, 5).populations, game.improvements(2)) == ([50, 47, 38], [])


def test_the_box_says_what_blocks_a_card_and_what_knights_build():
    game = PopesDriver(hands={0: ["fire", "templar"]}, improvements={1: ["aqueduct"]}, box=CHANGED)
    assert game.refusal("play fire 1") == "blocked"
    assert game.play("play templar").improvements(0) == ["templar", "sewer"]


def test_no_town_has_the_same_knights_twice():
    game = PopesDriver(hands={0: ["templar"]}, improvements={0: ["templar"]}, box=CHANGED)
    assert game.legal("play") == ["templar 1", "templar 2"]
    assert game.refusal("play templar 0") == game.refusal("play templar") == "has-knights"


def test_a_card_that_the_box_leaves_out_opens_no_window():
    game = PopesDriver(step="roll", box=box_with(advantage={"count": 0}))
    assert game.do("roll", dice=[3, 4]).awaited == ("act", 0)


def test_computers_follow_the_box():
    held = {"hands": {0: ["fire", "famine"]}, "population": {1: 30}}
    game = PopesDriver(2, box=box_with(fire={"loss": 30}), **held)
    assert str(computer_move(POPES, game.view(0), "seed")) == "play fire 1"


def test_case_and_spacing_do_not_matter():
    data = house_box().data()
    cards = data["cards"]
    cards["Children's Crusade"] = cards.pop("childrens_crusade")
    cards["MINOR-WAR"] = {"Count": 4, "loss": 10, "Winner Loss": 5}
    cards["flood"]["blocked_by"] = [" Sewer "]
    del cards["minor_war"]
    assert Components.model_validate(data) == house_box()


def fault_of(**changes):
    with pytest.raises(ValidationError) as caught:
        box_with(**changes)
    return caught.value.errors()[0]


@pytest.mark.parametrize(
    "keys", [{"count": 21}, {"count": -1}, {"loss": 100}, {"blocked_by": ["moat"]}, {"gain": 1}]
)
def test_a_value_beyond_its_limit_is_refused_by_its_key(keys):
    assert fault_of(fire=keys)["loc"][:3] == ("cards", "fire", *keys)


@pytest.mark.parametrize(
    ("changes", "rule", "key"),
    [
        ({"ship": {"count": 0}}, "box-single", "cards.ship.count"),
        ({"inquisition": {"count": 2}}, "box-single", "cards.inquisition.count"),
        (
            {name: {"count": 0} for name in ("harvest", "trade", "advantage")},
            "box-too-few",
            "cards",
        ),
        ({"fire": {"Loss": 3}}, "box-twice", "loss"),
    ],
)
def test_a_box_that_cannot_make_a_game_says_why(changes, rule, key):
    error = fault_of(**changes)["ctx"]["error"]
    assert (type(error), error.rule, error.facts["key"]) == (BadBox, rule, key)
