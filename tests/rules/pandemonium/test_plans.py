"""A plan in Pandemonium holds meanings, and not positions."""

import pytest

from rules.pandemonium.state import Character
from rules.plan import Rehearsal, first_stop
from rules.values import Action
from tests.rules.pandemonium.positions import GAME, SIX_MONKS, europe, scene


def opening(game):
    return Rehearsal.of_next_turn(GAME, game.view(1), {})


def replayed(line, before, after, hand=SIX_MONKS):
    """The line is planned with one character list, and rehearsed with another."""
    game = scene(hands=(SIX_MONKS, hand), listed=before)
    planned = opening(game)
    for text in line.split(";"):
        planned = planned.after(Action.of(text))
    game.change(characters=tuple(map(Character, after.split())))
    return opening(game).following(planned.meanings)


def actions(rehearsal):
    return "; ".join(str(step.action) for step in rehearsal.steps)


def test_a_character_that_has_moved_up_is_taken_for_less_and_monks_are_spent_first():
    hand = "monk monk monk monk monk blue"
    taken = replayed("take 3 monk monk blue", "yellow blue bishop", "blue bishop virgin", hand)
    assert (actions(taken), taken.is_complete) == ("take 2 monk monk", True)


@pytest.mark.parametrize(
    ("after", "rule"), [("yellow virgin blue", "plan-dearer"), ("yellow virgin", "not-listed")]
)
def test_a_character_that_is_dearer_or_gone_is_not_taken(after, rule):
    taken = replayed("take 2 monk monk", "yellow blue virgin", after)
    assert (actions(taken), taken.fault.rule) == ("", rule)


def test_of_two_copies_the_one_that_was_picked_is_taken():
    listed = "blue yellow blue"
    assert actions(replayed("take 3 monk monk monk", listed, listed)) == "take 3 monk monk monk"


def test_a_chip_follows_its_character():
    chipped = replayed("use monk;chip 3", "yellow blue bishop", "bishop yellow blue")
    assert (actions(chipped), chipped.is_complete) == ("use monk; chip 1", True)


def test_an_empty_hand_plans_the_next_round_and_is_shown_no_spread():
    game = europe(lenient=True).do("use monk; chip 1; end; done")
    rehearsal = opening(game)
    assert (game.hand(1), " ".join(rehearsal.view.hand)) == ("", SIX_MONKS)
    assert (rehearsal.view.table.chips, rehearsal.view.table.bag) == (
        game.table.chips,
        game.table.bag,
    )
    assert first_stop(GAME, rehearsal.view, rehearsal.foreseen, ()) == "round"


@pytest.mark.parametrize(
    ("hand", "line", "stop"),
    [
        ("soldier monk", "soldier e1", "attack"),
        ("inquisitor monk", "inquisitor 1", "attack"),
        ("monk monk", "use monk; place b1; end", "control"),
        ("monk monk", "use monk; chip 1; end", None),
    ],
)
def test_what_a_plan_stops_for(hand, line, stop):
    game = scene("A o o B o\n o o o o o" if stop is None else "A o B o 1", (hand, SIX_MONKS))
    game.do(line)
    assert first_stop(GAME, game.view(1), game.events, ()) == stop
