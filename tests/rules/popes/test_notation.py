"""What a button or a list says in English can be typed, once names are seat numbers."""

import pytest

from tests.rules.popes.positions import POPES, PopesDriver
from tests.rules.popes.test_war import war

HAND = ["harvest", "flood", "vikings", "hospitaller", "childrens-crusade", "indulgence"]


def turn():
    return PopesDriver(4, hands={0: HAND}, improvements={1: ["walls"]}, population={3: 0})


def own_roll():
    return PopesDriver(step="roll", hands={0: ["advantage"]}).do("roll", dice=[3, 4])


def doubles():
    return PopesDriver(step="roll", pestilence={0: 1}).roll(2, 2)


def lone_war(seat):
    hands = {0: ["minor-war", "advantage"], 1: ["advantage"]}
    return war(players=2, hands=hands).answer().do("pass", seat=1 - seat)


@pytest.mark.parametrize(
    ("make", "text", "meant"),
    [
        (turn, "play harvest me", "play harvest 0"),
        (turn, "Bumper Harvest on Me: 50 → 55 · One town gains 5", "play harvest 0"),
        (turn, "flood on 1", "play flood 1"),
        (turn, "Play Children's Crusade on 2", "play childrens-crusade 2"),
        (turn, "Hospitallers…", "play hospitaller"),
        (turn, "Knights Hospitaller on 2 (50)", "play hospitaller 2"),
        (turn, "Build the City Walls", "build walls"),
        (turn, "Discard Buy Indulgence", "discard indulgence"),
        (lambda: PopesDriver(step="roll"), "Roll the dice", "roll"),
        (lambda: PopesDriver(step="ship", plague=True), "Land on 2: 50 → 40", "ship 2"),
        (lambda: PopesDriver(step="escape", inquisition=0), "Send it to 1 (50)", "inquisition 1"),
        (lambda: PopesDriver(step="escape", inquisition=0), "Keep the Inquisition", "keep"),
        (doubles, "Pestilence from Me to 2: 50 → 45", "move 0 2"),
        (doubles, "Leave the rest", "keep"),
        (own_roll, "Tactical Advantage +2 → 59", "advantage up"),
        (own_roll, "−2 for me", "advantage down"),
        (own_roll, "Pass → 57", "pass"),
        (
            lambda: PopesDriver(4, hands={0: ["minor-war"]}).do("minor war on 1"),
            "Fight 3",
            "enemy 3",
        ),
        (lambda: war(hands={0: ["minor-war", "indulgence"]}), "Play Buy Indulgence", "indulgence"),
        (lambda: lone_war(0), "Tactical Advantage: 1 loses", "advantage odd"),
        (lambda: lone_war(1), "Tactical Advantage: I win", "advantage even"),
    ],
)
def test_a_labels_words_mean_its_action(make, text, meant):
    game = make()
    assert str(POPES.parse(game.state, game.waiting[0], text)) == meant


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("play vikings 1", "blocked"),
        ("Viking Raid on 1", "blocked"),
        ("play flood 3", "eliminated"),
        ("play hospitaller 3", "eliminated"),
        ("famine on me", "not-in-hand"),
        ("play childrens crusade nobody", "no-such-seat"),
        ("Play Buy Indulgence", "response-card"),
        ("indulgence", "response-card"),
        ("flood", "ambiguous"),
    ],
)
def test_an_illegal_action_gets_its_true_reason_however_it_is_put(text, rule):
    assert turn().refusal(text) == rule
