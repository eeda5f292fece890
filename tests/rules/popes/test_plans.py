"""What can be planned in Of Popes & Plagues, and what a plan stops for."""

import pytest

from rules.plan import Rehearsal, first_stop
from rules.values import Action
from tests.rules.popes.positions import POPES, PopesDriver


def rehearsed(game, line="", seat=1, orders=None):
    opening = Rehearsal.of_next_turn(POPES, game.view(seat), orders or {})
    return opening.following(Action.of(text) for text in line.split(";") if text)


def test_only_a_card_in_hand_can_be_planned():
    rehearsal = rehearsed(PopesDriver(hands={1: ["flood"]}, top=["famine"] * 3))
    assert rehearsal.view.hand == ("flood",)
    assert {a.words[0] for a in rehearsal.actions if a.verb != "build"} == {"flood"}


def test_a_plan_names_the_improvement_that_its_card_destroys():
    game = PopesDriver(hands={1: ["fire"]}, improvements={2: ["walls", "sewer"]})
    aimed = rehearsed(game, "play fire 2")
    assert not aimed.is_complete
    whole = aimed.after(Action.of("destroy sewer"))
    assert (whole.is_complete, str(whole.meanings[-1])) == (True, "destroy sewer 2")
    assert rehearsed(game, "play fire 2", orders={"destroy": "always"}).is_complete


def test_a_raid_does_not_destroy_in_one_town_what_was_meant_for_another():
    game = PopesDriver(hands={1: ["mongols"]}, improvements={0: ["aqueduct", "sewer"]})
    assert rehearsed(game, "play mongols;destroy sewer 2").fault.rule == "plan-other-victim"


def test_a_plan_ends_before_the_dice_of_a_war_and_the_hand_of_a_fallen_town():
    game = PopesDriver(hands={1: ["minor-war", "flood"]}, population={2: 5})
    for line in ("play minor-war 0", "play flood 2"):
        rehearsal = rehearsed(game, line)
        assert (rehearsal.is_complete, rehearsal.view) == (True, rehearsed(game).view)


def test_a_fallen_town_plans_nothing():
    assert Rehearsal.of_next_turn(POPES, PopesDriver(population={1: 0}).view(1), {}) is None


@pytest.mark.parametrize(
    ("card", "line", "stop"),
    [
        ("flood", "play flood 1", "attack"),
        ("mongols", "play mongols", "attack"),
        ("migration", "play migration", "attack"),
        ("pestilence", "play pestilence 1", "attack"),
        ("flood", "play flood 2", None),
        ("harvest", "play harvest 1", None),
        ("templar", "play templar", None),
        ("flood", "discard flood", None),
    ],
)
def test_an_attack_is_a_rivals_harmful_card_on_ones_own_town(card, line, stop):
    game = PopesDriver(hands={0: [card]}).play(line)
    assert first_stop(POPES, game.view(1), game.events, ()) == stop


def test_the_plague_and_a_fall_stop_a_plan_unless_its_player_says_otherwise():
    plague = PopesDriver(step="roll").roll(1, 1)
    fall = PopesDriver(hands={0: ["flood"]}, population={2: 5}).play("play flood 2")
    for game, stop in ((plague, "phase"), (fall, "fall")):
        assert first_stop(POPES, game.view(1), game.events, ()) == stop
        assert first_stop(POPES, game.view(1), game.events, (stop,)) is None
