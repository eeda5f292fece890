"""The choices of a turn: their order, their words, and which of them hurt the chooser."""

import pytest

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.values import Action
from tests.playouts import playout
from tests.rules.popes.positions import POPES, PopesDriver
from tests.rules.popes.test_war import war

PRESENTER = PRESENTERS["popes"]
VOICE = Voice(names=["Ann", "Bo", "Cy", "Di", "Ed", "Flo"])


def menu(game, seat=0, focus=(), voice=VOICE):
    return PRESENTER.menu(game.view(seat), POPES.actions(game.state, seat), voice, focus)


def texts(choices):
    return [choice.label.text for choice in choices]


def focuses(view, actions):
    return {(), *(choice.focus for choice in PRESENTER.menu(view, actions, VOICE))}


def harmful(game, seat=0):
    view, actions = game.view(seat), POPES.actions(game.state, seat)
    return [str(action) for action in actions if PRESENTER.label(view, action, VOICE).harm]


def test_a_turn_offers_its_cards_first_and_names_its_list():
    choices = menu(PopesDriver(hands={0: ["vikings", "vikings", "advantage", "harvest"]}))
    assert texts(choices)[:4] == ["Harvest…", "Vikings…", "Discard…", "Build City Walls"]
    listed = {choice.label.heading for choice in choices if not choice.label.button}
    assert listed == {"Build an Improvement…"}


def test_my_own_town_comes_last_for_an_attack_and_first_for_a_gift():
    game = PopesDriver(hands={0: ["flood", "harvest", "templar"]})
    attack = menu(game, focus=("play", "flood"))
    assert texts(attack) == ["Bo: 50 → 40", "Cy: 50 → 40", "Me: 50 → 40"]
    assert attack[-1].label.harm == "Flood would hit your own town: 50 → 40."
    assert texts(menu(game, focus=("play", "harvest")))[0] == "Me: 50 → 55"
    assert texts(menu(game, focus=("play", "templar"))) == ["Me (50)", "Bo (50)", "Cy (50)"]


def test_six_towns_go_by_their_names_alone():
    voice = Voice(names=["Ann", "Bartholomew the Great", "Cy", "Di", "Ed", "Flo"])
    choices = menu(PopesDriver(6, hands={0: ["fire"]}), focus=("play", "fire"), voice=voice)
    assert texts(choices) == ["Bartholomew…", "Cy", "Di", "Ed", "Flo", "Me"]


def test_a_card_that_can_hit_only_my_own_town_is_never_one_tap():
    game = PopesDriver(2, hands={0: ["flood"]}, improvements={1: ["sewer"]})
    assert (menu(game)[0].action, harmful(game)) == (None, ["play flood 0"])


@pytest.mark.parametrize(
    "card", ["childrens-crusade", "crusade", "pestilence", "earthquake", "minor-war", "major-war"]
)
def test_every_attack_on_my_own_town_is_harm_and_nothing_else_in_a_turn_is(card):
    game = PopesDriver(hands={0: [card, "trade", "templar", "mongols", "migration"]})
    assert harmful(game) == [f"play {card} 0"]


def test_sending_anything_home_or_keeping_the_inquisition_is_harm():
    assert harmful(PopesDriver(step="ship", plague=True)) == ["ship 0"]
    assert harmful(PopesDriver(step="inquisition", inquisition=0)) == ["inquisition 0"]
    assert harmful(PopesDriver(step="escape", inquisition=0)) == ["keep"]
    assert harmful(PopesDriver(step="roll", pestilence={1: 1}).roll(2, 2)) == ["move 1 0"]


@pytest.mark.parametrize(("plague", "worse"), [(True, "advantage up"), (False, "advantage down")])
def test_worsening_my_own_roll_is_harm_and_comes_last(plague, worse):
    hands = dict.fromkeys((0, 1), ("advantage",))
    game = PopesDriver(step="roll", plague=plague, hands=hands).do("roll", dice=[3, 4])
    assert (harmful(game), harmful(game, 1)) == ([worse], [])
    assert menu(game)[-1].action == Action.of(worse)


def test_turning_my_own_war_against_me_is_harm():
    game = war(hands={1: ["advantage"]}).answer(dice=[3, 4])
    assert harmful(game, 1) == ["advantage down 1", "advantage up 2"]
    lone = war(players=2, hands={0: ["minor-war", "advantage"], 1: ["advantage"] * 2}).answer()
    assert (harmful(lone, 0), harmful(lone, 1)) == ([], ["advantage odd"])
    assert harmful(lone.answer({1: "advantage even"}), 1) == ["advantage even", "advantage odd"]


@pytest.mark.parametrize(("population", "is_harm"), [(5, False), (7, True), (8, False)])
def test_passing_is_harm_only_when_my_card_would_save_my_life(population, is_harm):
    game = PopesDriver(
        step="roll", plague=True, population={0: population}, hands={0: ["advantage"]}
    )
    assert ("pass" in harmful(game.do("roll", dice=[3, 4]))) == is_harm


def test_a_call_says_whose_war_it_decides():
    game = war(players=2, hands={0: ["minor-war", "advantage"], 1: ["advantage"]}).answer()
    assert texts(menu(game))[:2] == ["Tactical Advantage: Bo wins", "Tactical Advantage: Bo loses"]
    assert texts(menu(game, 1))[0] == "Tactical Advantage: I win"


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("players", [2, 6])
def test_answers_name_their_card_and_labels_differ_within_100_characters(locale, players):
    me = Voice(locale)("popes-choice-me")
    voice = Voice(locale, [me, *("W" * 31 + letter for letter in "ABCDE")][:players])
    for state, seat, _, _ in playout(POPES, players, "labels"):
        view, actions = POPES.view(state, seat), POPES.actions(state, seat)
        labels = {action: PRESENTER.label(view, action, voice) for action in actions}
        assert len({label.in_full[:100] for label in labels.values()}) == len(actions)
        for action, label in labels.items():
            assert label.button or label.heading or action.verb in ("play", "move")
            if action.verb in ("advantage", "indulgence"):
                assert voice(f"popes-card-{action.verb}") in label.text


def test_every_english_label_is_read_back_once_names_are_seat_numbers():
    voice = Voice(names="0123")
    for state, seat, _, _ in playout(POPES, 4, "typed"):
        for action in POPES.actions(state, seat):
            label = PRESENTER.label(POPES.view(state, seat), action, voice)
            assert POPES.parse(state, seat, label.in_full) == action


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("en", ["Viking Raid", "Vikings", "Build"]),
        ("ja", ["バイキング襲来", "バイキング", "建てる"]),
    ],
)
def test_the_vocabulary_has_names_that_are_not_legal_now(locale, names):
    vocabulary = PRESENTER.vocabulary(PopesDriver(step="roll").view(0), Voice(locale))
    assert [vocabulary[name] for name in names] == ["vikings", "vikings", "build"]
