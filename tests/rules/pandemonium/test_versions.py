"""Each printed rule, beside the lenient one that version 1 and the option `lenient` play by."""

import json

import pytest

from rules.errors import BadState
from rules.pandemonium.state import Character
from tests.rules.pandemonium.positions import GAME, SIX_MONKS, box_with, europe, europe_with, scene


@pytest.fixture(params=[{"rules": 1}, {"lenient": True}], ids=["version-1", "option"])
def lenient(request):
    return europe(**request.param).table.lenient


@pytest.mark.parametrize(
    ("first", "same", "others"),
    [
        ("place b1", "remove b1", ["chip aragon", "chip 1"]),
        ("chip aragon", "unchip aragon", ["place b1", "chip 1"]),
        ("chip 1", "unchip 6", ["place b1", "chip aragon"]),
    ],
)
def test_one_actions_chips_all_go_on_the_board_or_on_one_list(first, same, others):
    game = scene().play(f"use monk monk; {first}")
    assert {game.refusal(other) for other in others} == {"one-destination"}
    assert not set(others) & set(game.legal())
    assert game.play(f"{same}; end; use monk monk").legal("place")


def test_lenient_chips_mix_freely_between_the_board_and_both_lists(lenient):
    game = scene(lenient=lenient).play("use monk monk; place b1; chip aragon; chip 1")
    assert (game.monks(0), game.order[-1]) == ("b1", "aragon")
    assert game.table.characters[-1] == Character("yellow", 1)


def test_version_1_lists_a_turns_actions_in_the_order_of_its_release():
    game = europe_with("monk " * 5 + "inquisitor", lenient=True)
    verbs = dict.fromkeys(action.verb for action in GAME.actions(game.state, 0))
    assert list(verbs) == ["use", "take", "rest", "inquisitor", "done"]


def test_nobody_passes():
    game = europe()
    assert {game.refusal(text) for text in ("rest monk", "rest", "done", "end")} == {"no-passing"}
    assert game.play("use monk; chip 1").legal() == ["end"]
    assert game.refusal("done") == "no-passing"


def test_only_a_player_with_no_legal_action_rests_a_card():
    game = scene(hands=["blue", SIX_MONKS], listed="")
    assert game.legal() == ["rest blue"]
    assert game.play("rest blue").used(0) == "blue"


def test_a_lenient_player_may_rest_one_card_for_no_effect(lenient):
    game = scene(hands=["monk blue", SIX_MONKS], lenient=lenient)
    assert game.refusal("end") == "act-first"
    assert (game.play("rest blue").hand(0), game.used(0)) == ("monk", "blue")


def test_a_lenient_player_may_be_done_at_the_start_or_the_end_of_a_turn(lenient):
    game = scene(hands=[SIX_MONKS] * 3, lenient=lenient).play("done; use monk")
    assert game.refusal("done") == "chip-first"
    game.play("place b1; done")
    assert (game.used(0), game.used(1), game.seat) == (SIX_MONKS, SIX_MONKS, 2)


def test_done_needs_a_card_to_rest(lenient):
    game = scene(hands=["monk", "monk"], lenient=lenient)
    assert game.play("rest monk").refusal("done") == "hand-empty"


def test_a_virgin_used_as_a_wild_card_is_discarded_for_a_monk():
    game = scene(hands=["blue virgin", SIX_MONKS]).play("use blue virgin")
    assert (game.used(0), game.table.discards) == ("monk blue", ("virgin",))
    assert game.table.turn.chips_left == 3


@pytest.mark.parametrize(("cards", "chips"), [("blue virgin keep", 1), ("virgin virgin", 3)])
def test_a_virgin_used_as_a_plain_character_is_kept(cards, chips):
    held = cards.removesuffix(" keep")
    game = scene(hands=[held, SIX_MONKS]).play(f"use {cards}")
    assert (game.used(0), game.table.discards, game.table.turn.chips_left) == (held, (), chips)


def test_a_lenient_virgin_in_a_pair_is_kept(lenient):
    game = scene(hands=["blue virgin", SIX_MONKS], lenient=lenient)
    assert game.refusal("use blue virgin keep") == "nothing-to-keep"
    game.play("use blue virgin")
    assert (game.used(0), game.table.discards, game.table.turn.chips_left) == ("blue virgin", (), 3)


def test_a_lenient_game_has_its_own_bag():
    bags = box_with().data()["bags"] | {"short_2": {"black": 5, "blue": 4}}
    box = box_with(bags=bags)
    assert europe(box=box).table.bag == (5, 0, 4, 0)
    assert europe(box=box, lenient=True).table.bag == (42, 14, 14, 0)
    assert europe(box=box, rules=1).table.bag == (42, 14, 14, 0)


def test_a_turn_that_public_facts_force_costs_no_hand_off():
    game = scene(hands=[SIX_MONKS, "blue", SIX_MONKS])
    move = game.move("use monk; place b1; end")
    assert [(str(step.action), step.cause) for step in move.steps[3:]] == [
        ("take 1 blue", "forced"),
        ("end", "forced"),
    ]
    assert (move.awaited, game.told("no-choice")) == ((2,), [{"seat": 1}])


def test_a_lenient_turn_is_never_forced(lenient):
    game = scene(hands=[SIX_MONKS, "blue", SIX_MONKS], lenient=lenient)
    assert game.move("use monk; place b1; end").awaited == (1,)


def test_the_end_of_a_chosen_turn_is_never_forced():
    assert scene().move("take 1 monk").awaited == (0,)


def last_card_after(line, hand, **more):
    """Seat 0 plays a turn and then seat 1 does, which leaves seat 0 with one card."""
    game = scene(hands=[hand, SIX_MONKS], **more).play(f"{line}; end; use monk; chip 6")
    return game, game.move("end")


@pytest.mark.parametrize(("used", "last"), [("yellow blue", "green"), ("blue green", "yellow")])
def test_a_forced_turn_leaves_a_card_unnamed_that_could_be_one_of_several(used, last):
    game, move = last_card_after(f"use {used}; place b1", "yellow blue green")
    assert [str(step.action) for step in move.steps] == ["end", "take 1", "end"]
    assert game.told("took")[0]["discarded"] == last


def test_the_unnamed_card_may_still_be_typed():
    game = scene(hands=["yellow blue green", "monk"])
    game.play("use yellow blue; place b1; end; use monk; place c1; end")
    assert game.legal() == ["take 1"]
    assert game.refusal("take 1 blue") == "not-in-hand"
    assert game.play("take 1 green").table.discards == ("green",)


@pytest.mark.parametrize("used", ["monk monk", "yellow yellow"])
def test_no_turn_is_forced_by_a_hidden_card(used):
    other = "yellow" if "monk" in used else "monk"
    game = scene(hands=["monk monk monk yellow yellow", SIX_MONKS], listed="blue blue blue blue")
    game.play(f"take 4 monk {used} {other}; end; use monk; chip 1")
    assert (game.hand(0), game.move("end").awaited) == (other, (0,))


def test_a_last_card_that_could_eradicate_is_a_choice():
    game = scene("A y 1 o B o C", [SIX_MONKS, "yellow"])
    assert game.move("use monk; chip 1; end").awaited == (1,)


def test_a_state_of_format_1_opens_as_version_1():
    state = europe(rules=1).state
    saved = json.loads(GAME.dump(state))
    body = {name: saved["state"][name] for name in ("table", "piles", "seed", "counter")}
    body["table"] = body["table"][:-1]
    assert GAME.load(json.dumps({"game": GAME.key, "format": 1, "state": body})) == state
    for damaged in (None, {}, {"table": 3}):
        with pytest.raises(BadState):
            GAME.load(json.dumps({"game": GAME.key, "format": 1, "state": damaged}))
