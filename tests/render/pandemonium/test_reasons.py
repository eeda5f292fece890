import pytest

from render.voice import LOCALES, Voice
from rules.chance import Chance
from rules.computer import computer_move, hint
from rules.playout import at_random
from tests.render.pandemonium.showing import PRESENTER, VOICE
from tests.rules.pandemonium.positions import GAME, SIX_MONKS, changed_box, europe, scene

WALLED = "C o o o o D o o 0 k b y y y A"


def hinted(game):
    view = game.view(game.seat)
    action, reason = hint(GAME, view, "seed")
    return str(action), PRESENTER.reason(view, reason, VOICE)


def hints(players, seed, **made_with):
    """Every decision of a game. One step in six is random, to reach odd positions."""
    state, chance = europe(players, seed, **made_with).state, Chance(seed)
    while waiting := GAME.waiting(state):
        seat = waiting[0]
        view = GAME.view(state, seat)
        advice = GAME.advise(view, GAME.actions(state, seat), seed)
        yield view, advice
        action = advice.action if chance.below(6) else at_random(GAME)(state, seat, chance)
        state = GAME.apply(state, seat, action).state


@pytest.mark.parametrize(
    ("players", "made_with"),
    [(2, {}), (2, {"rules": 1}), (3, {"box": changed_box()}), (4, {"lenient": True})],
)
def test_every_hint_is_normals_move_with_a_reason_in_each_language(players, made_with):
    voices = [Voice(locale, names=["Agnes", "Wat", "Joan", "Hob"]) for locale in LOCALES]
    for view, (action, reason) in hints(players, "reasons", **made_with):
        assert action == computer_move(GAME, view, "reasons")
        sentences = {PRESENTER.reason(view, reason, voice) for voice in voices}
        assert len(sentences) == len(LOCALES)
        assert all(text[-1] in ".。" and "{" not in text for text in sentences)


@pytest.mark.parametrize(
    ("game", "action", "words"),
    [
        (
            scene("A y 0 o o B", ["monk yellow", SIX_MONKS]),
            "eradicate aragon yellow",
            "Eradicating Aragon ends the game, and you win.",
        ),
        (
            scene("A y 0 B o C", ["monk yellow", SIX_MONKS]),
            "eradicate aragon yellow",
            "Eradicating Aragon scores 8 points.",
        ),
        (
            scene("B o o C o o 0 b b A", order="BCA"),
            "take 2 monk monk",
            "You lack a card to eradicate Aragon, and the Blue card will do.",
        ),
        (
            scene("C o o o o D o o o 1 o y y y A", ["monk yellow", SIX_MONKS], order="CDA"),
            "use monk",
            "One more monk gives you control of Aragon, in time to eradicate it this round.",
        ),
        (
            scene("0 A k y 0 o o B o o o o C o o o D").play("use monk"),
            "chip aragon",
            "If Bulgaria and Castile spread next instead, fewer of your monks die.",
        ),
        (
            scene(WALLED, ["yellow alchemist", SIX_MONKS], order="CDA", listed=""),
            "alchemist aragon black blue",
            "It can rid Aragon of a colour that you have no card for.",
        ),
        (
            scene(hands=["monk inquisitor", "monk virgin"], listed="soldier"),
            "inquisitor 1",
            "From the cards seen so far, Wat may hold a character worth taking.",
        ),
        (
            scene("C o o o o D o o 1 y y y A", ["soldier yellow", "monk"], order="CDA", listed=""),
            "soldier i1",
            "Replacing this monk strengthens you in the wall, and you then control Aragon.",
        ),
    ],
)
def test_a_hint_names_what_decided_it(game, action, words):
    assert hinted(game) == (action, words)


def test_a_reason_calls_a_country_what_its_box_does():
    box = changed_box()
    named = {key: country.name for key, country in box.countries.items() if country.name}
    found = [
        named[reason.fact("country")] in PRESENTER.reason(view, reason, VOICE)
        for view, (_, reason) in hints(2, "names", box=box)
        if reason.fact("country") in named
    ]
    assert set(found) == {True}
