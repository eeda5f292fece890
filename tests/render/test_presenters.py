"""What every game's pictures and words must do, over whole random games."""

import io
import itertools
import re

import pytest
from PIL import Image

import render
from render import PRESENTERS
from render.menu import LONGEST_LABEL, MOST_BUTTONS
from render.package import wording_faults
from render.picture import LONGEST_ALT
from render.presenter import Presenter
from render.voice import LOCALES, Voice
from rules import GAMES, RuleError
from rules.game import LONGEST_NOTATION
from rules.plan import Rehearsal
from rules.values import Outcome, ranks_by
from tests.render.showing import LONG_NAMES, NAMES, in_every_language, in_one_language, menus
from tests.setups import moments_of, rehearsals, sampled, spread

NOTATION = re.compile(rf"[a-z0-9+ -]{{0,{LONGEST_NOTATION}}}")


def shown(setup, locale, names=LONG_NAMES):
    return setup.game, PRESENTERS[setup.key], Voice(locale, names[: setup.players])


def checked_size(picture):
    assert len(picture.png) <= 300 * 1024
    assert 0 < len(picture.alt) <= LONGEST_ALT
    return Image.open(io.BytesIO(picture.png)).size


def test_every_game_has_a_presenter():
    assert {key: presenter.key for key, presenter in PRESENTERS.items()} == {k: k for k in GAMES}


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_a_game_has_the_words_that_the_bot_asks_for(key, locale):
    assert wording_faults(GAMES[key], PRESENTERS[key], Voice(locale)) == []


@in_every_language
def test_every_action_can_be_reached_by_tapping_choices_that_fit(setup, locale):
    game, presenter, voice = shown(setup, locale, NAMES)
    long_winded = Voice(locale, LONG_NAMES[: setup.players])
    for state, seat, _, _ in sampled(moments_of(setup), 10):
        view, actions = game.view(state, seat), game.actions(state, seat)
        reached = set()
        for focus, choices in menus(presenter, view, actions, voice):
            assert choices, focus
            assert NOTATION.fullmatch(" ".join(focus))
            assert tuple(" ".join(focus).split()) == focus
            assert 0 < len(presenter.prompt(view, long_winded, focus)) <= 1500
            assert sum(bool(choice.label.button) for choice in choices) <= MOST_BUTTONS
            assert len({(choice.action, choice.focus) for choice in choices}) == len(choices)
            for choice in choices:
                check_label(choice.label)
                reached.add(choice.action)
        assert reached - {None} == set(actions)


@in_every_language
def test_labels_tell_actions_apart_within_what_discord_shows(setup, locale):
    game, presenter, voice = shown(setup, locale, NAMES)
    for state, seat, _, _ in sampled(moments_of(setup), 8):
        view, actions = game.view(state, seat), game.actions(state, seat)
        labels = [presenter.label(view, action, voice) for action in actions]
        assert len({label.in_full[:LONGEST_LABEL] for label in labels}) == len(actions)
        for label in labels:
            check_label(label)


def check_label(label):
    assert 0 < len(label.text) <= (80 if label.button else LONGEST_LABEL), label
    assert max(len(label.detail), len(label.heading)) <= LONGEST_LABEL, label
    assert "**" not in label.text + label.detail + label.heading


@in_every_language
def test_the_vocabulary_turns_plain_names_into_notation(setup, locale):
    game, presenter, voice = shown(setup, locale)
    for state, seat, _, _ in spread(moments_of(setup), 3):
        for name, word in presenter.vocabulary(game.view(state, seat), voice).items():
            assert name.strip(), word
            assert "**" not in name
            assert word.strip(), name
            assert NOTATION.fullmatch(word), name


@in_every_language
def test_every_step_can_be_told_to_every_reader(setup, locale):
    game, presenter, voice = shown(setup, locale)
    moments = moments_of(setup)
    lines = []
    for state, actor, _, step in moments:
        lines.append(presenter.situation(game.view(state, None), voice))
        for seat in (actor, None):
            events = [event for event in step.events if event.visible_to(seat)]
            lines += presenter.story(events, voice, game.view(step.state, seat))
    last = moments[-1].step.state
    lines += presenter.ending(game.view(last, None), game.outcome(last), voice)
    assert [line for line in lines if not 0 < len(line) <= 1500] == []
    assert all(len(presenter.score(score, voice)) <= 100 for score in game.outcome(last).scores)


@in_one_language
def test_every_refusal_has_words(setup, locale):
    game, presenter, _ = shown(setup, locale)
    voices = [Voice(language, LONG_NAMES[: setup.players]) for language in LOCALES]
    sample = sampled(moments_of(setup), 10)
    texts = {str(moment.action) for moment in sample} | {"", "@everyone", *game.verbs}
    texts |= {f"{verb} **@everyone** 99" for verb in game.verbs}
    refusals = {}
    for state, seat, _, _ in sample:
        for text in texts:
            try:
                game.parse(state, seat, text)
            except RuleError as error:
                refusals[str(error)] = error
    sentences = {presenter.refusal(error, voice) for error in refusals.values() for voice in voices}
    assert sentences
    assert [s for s in sentences if "@everyone" in s or not 0 < len(s) <= 1500] == []


@in_one_language
def test_boards_and_hands_are_sized_for_discord_and_described(setup, locale):
    game, presenter, voice = shown(setup, locale)
    moments = moments_of(setup)
    midway = moments[len(moments) // 2]
    for state, seat in [(midway.state, midway.seat), (moments[-1].step.state, 0)]:
        view = game.view(state, seat)
        for viewed in (view, game.view(state, None)):
            assert max(checked_size(render.board(game, viewed, voice.names, locale))) >= 1000
        hand = presenter.hand(view, voice)
        if hand:
            checked_size(hand)
        if game.hand(view):
            assert hand
            assert presenter.hand_lines(view, voice)


@in_one_language
def test_a_decisions_picture_fits_a_phone_and_follows_its_key(setup, locale):
    game, presenter, voice = shown(setup, locale)
    for state, seat, _, _ in sampled(moments_of(setup), 1):
        view = game.view(state, seat)
        reachable = menus(presenter, view, game.actions(state, seat), voice)
        drawn = {}
        for focus, _ in itertools.islice(reachable, 2):
            picture = presenter.decision(view, voice, focus)
            assert drawn.setdefault(presenter.decision_key(view, focus), picture) == picture
            if picture:
                width, height = checked_size(picture)
                assert height <= width == 1080


@in_one_language
def test_the_last_board_shows_whatever_result_it_is_given(setup, locale):
    """A resignation ends a game in mid-play, and a table may overrule the rules' winner."""
    game, presenter, voice = shown(setup, locale)
    moments, seats = moments_of(setup), range(setup.players)
    last, midway = moments[-1].step.state, moments[len(moments) // 2].state
    own = game.outcome(last)
    loser = max(seats, key=own.ranks.__getitem__)
    overruled = Outcome((loser,), ranks_by([seat == loser for seat in seats]), (), "resigned")
    abandoned = Outcome((), (1,) * setup.players, (), "ended")
    has_its_own = type(presenter).last_board is not Presenter.last_board
    for state, outcomes in [(last, (own, overruled)), (midway, (overruled, abandoned))]:
        one, other = (presenter.last_board(game.view(state, None), voice, o) for o in outcomes)
        checked_size(one)
        checked_size(other)
        if has_its_own and outcomes[0].winners != outcomes[1].winners:
            assert one.png != other.png


@in_one_language
def test_a_closeup_is_public_and_comes_as_a_picture_and_as_text(setup, locale):
    game, presenter, voice = shown(setup, locale)
    for state, seat, _, _ in spread(moments_of(setup), 2):
        view = game.view(state, None)
        closeups = presenter.closeups(view, voice)
        assert set(presenter.closeups(game.view(state, seat), voice)) == set(closeups)
        assert len(set(closeups.values())) == len(closeups)
        for name, title in closeups.items():
            assert NOTATION.fullmatch(name)
            assert 0 < len(title) <= LONGEST_LABEL
            assert 0 < len("\n".join(presenter.closeup_lines(view, voice, name))) <= 3800
        for name in list(closeups)[-1:]:
            checked_size(presenter.closeup(view, voice, name))


@in_every_language
def test_a_plan_can_be_laid_out_and_read_back_at_any_later_moment(setup, locale):
    game, presenter, voice = shown(setup, locale, NAMES)
    for view, whole in rehearsals(setup):
        later = game.view(moments_of(setup)[-1].state, view.seat)
        assert all(presenter.planned(later, meaning, voice) for meaning in whole.meanings)
        for ahead, _ in whole.steps:
            assert presenter.prompt(ahead, voice)
            assert presenter.board_lines(ahead, voice)
        if opening := Rehearsal.of_next_turn(game, later, {}):
            assert presenter.menu(opening.view, opening.actions, voice)
            fault = opening.following(whole.meanings).fault
            assert fault is None or presenter.refusal(fault, voice)
    for _, whole in spread(rehearsals(setup), 2):
        checked_size(presenter.decision(whole.view, voice) or presenter.board(whole.view, voice))
