"""Every game can be learnt from the bot, and played without its pictures."""

import re

import pytest

from bot.tables.samples import sample_view
from render import PRESENTERS
from render.guide import guide
from render.voice import LOCALES, Voice
from rules import GAMES
from tests.render.showing import NAMES, in_every_language, in_one_language, menus
from tests.setups import moments_of, sampled, spread


def check_glossary(glossary):
    assert len({topic.title for topic in glossary.values()}) == len(glossary)
    for name, topic in glossary.items():
        assert re.fullmatch(r"[a-z0-9-]{1,40}", name)
        assert 0 < len(topic.title) <= 60, name
        assert 0 < len(topic.text) <= 600, name


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_the_glossary_fits_autocomplete_and_a_phone(key, locale):
    check_glossary(PRESENTERS[key].glossary(Voice(locale)))


@in_every_language
def test_a_running_games_own_help_fits_too(setup, locale):
    presenter, view = PRESENTERS[setup.key], setup.game.view(moments_of(setup)[0].state, None)
    check_glossary(presenter.glossary_for(view, Voice(locale)))
    assert 0 < len(presenter.primer(view, Voice(locale))) <= 900


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_the_labelled_picture_names_the_parts_of_a_running_game(key, locale):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(locale)
    alt = guide(presenter, sample_view(key), voice).alt
    assert alt
    for name in presenter.callouts:
        assert voice(f"{key}-guide.{name}") in alt
    if presenter.callouts:
        assert game.outcome(game.imagine(sample_view(key), "x")) is None


@in_one_language
def test_in_a_game_with_topics_every_prompt_has_a_rule_behind_it(setup, locale):
    game, presenter, voice = setup.game, PRESENTERS[setup.key], Voice(locale, NAMES)
    moments = moments_of(setup)
    glossary = presenter.glossary_for(game.view(moments[0].state, None), voice)
    for state, seat, _, _ in sampled(moments, 10):
        view = game.view(state, seat)
        for focus, _ in menus(presenter, view, game.actions(state, seat), voice):
            why = presenter.why(view, focus)
            assert why or not presenter.topics
            assert len(why) <= 3
            assert set(why) <= set(glossary)


@in_every_language
def test_the_text_board_follows_the_game_and_fits_a_message(setup, locale):
    game, presenter, voice = (
        setup.game,
        PRESENTERS[setup.key],
        Voice(locale, NAMES[: setup.players]),
    )
    moments = moments_of(setup)
    states = [*(moment.state for moment in spread(moments, 8)), moments[-1].step.state]
    for seat in (0, None):
        boards = [presenter.board_lines(game.view(state, seat), voice) for state in states]
        assert boards[0] != boards[-1]
        for lines in boards:
            assert 0 < max(map(len, lines)) <= 1000
            assert len("\n".join(lines)) <= 3800
