"""What every game's pictures and words must do, over whole random games."""

import io
import re
from functools import cache

import pytest
from PIL import Image

import render
from render import PRESENTERS
from render.menu import LONGEST_LABEL, MOST_BUTTONS
from render.picture import LONGEST_ALT
from render.voice import LOCALES, Voice
from rules import GAMES, RuleError
from rules.game import LONGEST_NOTATION
from tests.playouts import option_values, playout

LONG_NAMES = tuple(letter * 32 for letter in "WMABCD")
TABLES = [
    (key, players, changed)
    for key, game in GAMES.items()
    for players, changed in [(game.players[0], False), (game.players[-1], True)]
]
every_table = pytest.mark.parametrize(("key", "players", "changed"), TABLES)


@pytest.fixture(params=LOCALES)
def locale(request):
    return request.param


@cache
def moments_of(key, players, changed):
    game = GAMES[key]
    return list(playout(game, players, "shown", dict(option_values(game)) if changed else {}))


def sampled(moments, count):
    by_verb = {moment.action.verb: moment for moment in moments}
    return [*moments[:: len(moments) // count + 1], *by_verb.values()]


def menus(presenter, view, actions, voice):
    """Each menu that tapping can reach, with its focus."""
    unseen, seen = [()], {()}
    while unseen:
        focus = unseen.pop()
        choices = presenter.menu(view, actions, voice, focus)
        yield focus, choices
        opened = {choice.focus for choice in choices if choice.action is None} - seen
        seen |= opened
        unseen += sorted(opened)


def test_every_game_has_a_presenter():
    assert {key: presenter.key for key, presenter in PRESENTERS.items()} == {k: k for k in GAMES}


@pytest.mark.parametrize("key", GAMES)
def test_a_game_has_the_words_that_the_bot_asks_for(key, locale):
    game, voice = GAMES[key], Voice(locale)
    longest = {f"{key}-name": 40, f"{key}-blurb": 100, f"{key}-primer": 900, f"{key}-credit": 200}
    for verb in game.verbs:
        longest |= {f"{key}-verb-{verb}": 30, f"{key}-verb-{verb}.help": 100}
    for side in game.sides:
        longest[f"{key}-side-{side}"] = 24
    for name, field in game.Options.model_json_schema().get("properties", {}).items():
        longest |= {f"{key}-option-{name}": 45, f"{key}-option-{name}.help": 100}
        for value in field.get("enum", ()):
            assert 0 < len(voice.value_of(f"{key}-option-{name}", value)) <= 50
    for card, conditions in game.orders.items():
        longest[f"{key}-order-{card}"] = 30
        longest |= {f"{key}-order-{card}.{condition}": 100 for condition in conditions}
    assert [key for key, most in longest.items() if not 0 < len(voice(key)) <= most] == []


@every_table
def test_every_action_can_be_reached_by_tapping(key, players, changed, locale):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(locale, LONG_NAMES[:players])
    for state, seat, _, _ in sampled(moments_of(key, players, changed), 25):
        view, actions = game.view(state, seat), game.actions(state, seat)
        reached = set()
        for focus, choices in menus(presenter, view, actions, voice):
            assert choices, focus
            assert re.fullmatch(rf"[a-z0-9+ -]{{0,{LONGEST_NOTATION}}}", " ".join(focus))
            assert tuple(" ".join(focus).split()) == focus
            assert 0 < len(presenter.prompt(view, voice, focus)) <= 1500
            assert sum(bool(choice.label.button) for choice in choices) <= MOST_BUTTONS
            assert len({(choice.action, choice.focus) for choice in choices}) == len(choices)
            reached |= {choice.action for choice in choices}
        assert reached - {None} == set(actions)


@every_table
def test_labels_fit_and_tell_actions_apart(key, players, changed, locale):
    game, presenter = GAMES[key], PRESENTERS[key]
    voice = Voice(locale, ["Isabella", "Thomas", "Margery", "Geoffrey", "Agnes", "Wat"][:players])
    for state, seat, _, _ in sampled(moments_of(key, players, changed), 15):
        view, actions = game.view(state, seat), game.actions(state, seat)
        labels = [presenter.label(view, action, voice) for action in actions]
        assert len({(label.text, label.detail) for label in labels}) == len(actions)
        for _, choices in menus(presenter, view, actions, voice):
            labels += [choice.label for choice in choices]
        for label in labels:
            assert 0 < len(label.text) <= (80 if label.button else LONGEST_LABEL), label
            assert len(label.detail) <= LONGEST_LABEL, label
            assert "**" not in label.text + label.detail


@every_table
def test_every_step_can_be_told_to_every_reader(key, players, changed, locale):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(locale, LONG_NAMES[:players])
    moments = moments_of(key, players, changed)
    lines = []
    for state, actor, _, step in moments:
        lines.append(presenter.situation(game.view(state, None), voice))
        for seat in (actor, None):
            events = [event for event in step.events if event.visible_to(seat)]
            lines += presenter.story(events, voice, game.view(step.state, seat))
    last = moments[-1].step.state
    lines += presenter.ending(game.view(last, None), game.outcome(last), voice)
    assert [line for line in lines if not 0 < len(line) <= 1500] == []


@every_table
def test_every_refusal_has_words(key, players, changed, locale):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(locale, LONG_NAMES[:players])
    sample = sampled(moments_of(key, players, changed), 20)
    texts = {str(moment.action) for moment in sample} | {"", "@everyone", *game.verbs}
    texts |= {f"{verb} **@everyone** 99" for verb in game.verbs}
    sentences = set()
    for state, seat, _, _ in sample:
        for text in texts:
            try:
                game.parse(state, seat, text)
            except RuleError as error:
                sentences.add(presenter.refusal(error, voice))
    assert len(sentences) > len(game.verbs)
    assert [s for s in sentences if "@everyone" in s or not 0 < len(s) <= 1500] == []


@every_table
def test_pictures_are_sized_for_discord_and_described(key, players, changed, locale):
    game, presenter, names = GAMES[key], PRESENTERS[key], LONG_NAMES[:players]
    moments = moments_of(key, players, changed)
    spots = [(moment.state, moment.seat) for moment in moments[:: len(moments) // 4]]
    for state, seat in [*spots, (moments[-1].step.state, 0)]:
        view = game.view(state, seat)
        boards = [
            render.board(game, game.view(state, None), names, locale),
            render.board(game, view, names, locale),
        ]
        assert all(max(Image.open(io.BytesIO(board.png)).size) >= 1000 for board in boards)
        hand = presenter.hand(view, Voice(locale, names))
        assert hand or not game.hand(view)
        assert presenter.hand_lines(view, Voice(locale, names)) or not game.hand(view)
        for picture in filter(None, [*boards, hand]):
            assert len(picture.png) <= 300 * 1024
            assert 0 < len(picture.alt) <= LONGEST_ALT
