"""Every game can be learnt from the bot, and played without its pictures."""

import re

import pytest

from bot.tables.samples import sample_view
from render import PRESENTERS
from render.guide import guide
from render.voice import LOCALES, Voice
from rules import GAMES
from tests.render.test_presenters import every_table, menus, moments_of, sampled

NAMES = ["Isabella", "Thomas", "Margery", "Geoffrey", "Agnes", "Wat"]


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_the_glossary_fits_autocomplete_and_a_phone(key, locale):
    glossary = PRESENTERS[key].glossary(Voice(locale))
    assert len(glossary) >= 12
    assert len({topic.title for topic in glossary.values()}) == len(glossary)
    for name, topic in glossary.items():
        assert re.fullmatch(r"[a-z0-9-]{1,40}", name)
        assert 0 < len(topic.title) <= 60, name
        assert 0 < len(topic.text) <= 600, name


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_the_labelled_picture_names_the_parts_of_a_running_game(key, locale):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(locale)
    assert game.outcome(game.imagine(sample_view(key), "x")) is None
    assert 4 <= len(presenter.callouts) <= 8
    alt = guide(presenter, sample_view(key), voice).alt
    assert all(voice(f"{key}-guide.{name}") in alt for name in presenter.callouts)


@every_table
def test_every_prompt_has_a_rule_behind_it(key, players, changed):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(names=NAMES[:players])
    glossary, reasons = presenter.glossary(voice), set()
    for state, seat, _, _ in sampled(moments_of(key, players, changed), 15):
        view = game.view(state, seat)
        for focus, _ in menus(presenter, view, game.actions(state, seat), voice):
            why = presenter.why(view, focus)
            assert 1 <= len(why) <= 3
            assert set(why) <= set(glossary)
            reasons.add(why[0])
    assert len(reasons) > 3


@pytest.mark.parametrize("locale", LOCALES)
@every_table
def test_the_text_board_follows_the_game_and_fits_a_message(key, players, changed, locale):
    game, presenter, voice = GAMES[key], PRESENTERS[key], Voice(locale, NAMES[:players])
    moments = moments_of(key, players, changed)
    states = [moment.state for moment in moments[:: len(moments) // 8]] + [moments[-1].step.state]
    boards = [
        presenter.board_lines(game.view(s, seat), voice) for s in states for seat in (0, None)
    ]
    assert len({tuple(lines) for lines in boards}) >= 6
    for lines in boards:
        assert len(lines) > players
        assert max(map(len, lines)) <= 1000
        assert len("\n".join(lines)) <= 3800
