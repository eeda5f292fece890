"""Every stage of every lesson: sound by the rules, worded, and fit for a phone."""

import pytest

from bot.messages import phone
from bot.messages.lesson import LessonPanel
from bot.tables import classroom
from bot.tables.transaction import Caller
from db.rows import Person
from render.voice import LOCALES, Voice
from rules import GAMES
from rules.lesson import Progress
from rules.stages import LEARNER

every_lesson = pytest.mark.parametrize("key", [key for key in GAMES if GAMES[key].lesson()])


def every_way(progress):
    yield progress
    for digit in () if progress.is_finished else progress.ways_on:
        yield from every_way(progress.after(digit))


def main_way(key):
    way = [Progress.along(GAMES[key], "")]
    while not way[-1].is_finished:
        way.append(way[-1].after(next(iter(way[-1].ways_on))))
    return way


def panel(progress, locale="en", text_only=False, **more):
    reader = Person(1, language=locale, text_only=text_only)
    seat_view = classroom.look(progress, Caller(1, "Agnes"))
    return LessonPanel(progress, seat_view, reader, True, **more).message()


@every_lesson
def test_every_right_answer_leads_through_sound_states_to_the_end(key):
    game = GAMES[key]
    for progress in every_way(Progress.along(game, "")):
        assert game.load(game.dump(progress.state)) == progress.state
        assert progress.ways_on


@every_lesson
def test_no_computer_is_asked_for_a_move(key, monkeypatch):
    for name in ("think", "suggest", "answer", "advise"):
        monkeypatch.setattr(GAMES[key], name, None)
    assert main_way(key)[-1].is_finished


@every_lesson
def test_every_wrong_move_has_a_reason_of_its_own(key):
    for progress in main_way(key):
        legal = progress.game.actions(progress.state, LEARNER) if progress.stage.answers else ()
        wrong = {each.verb: each for each in legal if each not in progress.ways_on.values()}
        for mistake in wrong.values():
            text = panel(progress, text_only=True, mistake=mistake, is_helped=True).content
            assert "🤔" in text
            assert Voice()(f"{key}-lesson-{progress.stage.name}") not in text, mistake


@every_lesson
@pytest.mark.parametrize("locale", LOCALES)
def test_every_stage_fits_a_phone(key, locale):
    left = {p.stage.name: phone.lines_left(panel(p, locale, is_helped=True)) for p in main_way(key)}
    assert {name: lines for name, lines in left.items() if lines < -1} == {}
