import io
from itertools import pairwise

import pytest
from PIL import Image

from render import PRESENTERS, game_chart, swings
from render.presenter import Presenter
from render.swings import Course, Departure, Swing, Tally, Told
from render.voice import LOCALES, Voice
from rules import GAMES
from rules.chance import Chance
from rules.playout import by_rule_of_thumb, playout
from tests.render.showing import LONG_NAMES, NAMES


def tallies(*rows):
    return [Tally(turns, values) for turns, values in enumerate(rows)]


def test_the_three_biggest_swings_are_named_in_the_order_played():
    rows = tallies((0, 0), (9, 0), (9, 2), (9, -18), (10, -18), (10, -3))
    assert swings.biggest(rows) == [Swing(0, 1, 0, 9), Swing(2, 3, 1, -20), Swing(4, 5, 1, 15)]


def test_of_equal_swings_one_that_hurts_a_rival_too_comes_first_and_then_the_later():
    rows = tallies((0, 9), (5, 4), (10, 4), (15, 4), (20, 4), (25, 4))
    assert [swing.turn for swing in swings.biggest(rows)] == [1, 4, 5]


def test_a_turn_that_changes_nothing_is_no_swing():
    assert swings.biggest(tallies((3, 3), (3, 3))) == []


@pytest.mark.parametrize(
    "rows",
    [
        tallies((0, 0), (0, 0)),
        tallies((0, 0, 0), (-4, -2, 0), (-12, -2, -2)),
        tallies(
            *((turn % 97 * 40, *(turn * seat % 50 for seat in range(5))) for turn in range(400))
        ),
    ],
    ids=["level", "below zero", "long"],
)
def test_any_course_fits_a_phone_and_a_small_upload(rows):
    voice = Voice("ja", LONG_NAMES)
    told = [Told(swing, "原因" * 30, voice) for swing in swings.biggest(rows)]
    picture = game_chart.picture(Course("popes", rows, told, (), [Departure(1, 0)]), voice)
    width, height = Image.open(io.BytesIO(picture.png)).size
    assert (width, height <= 1200, len(picture.png) < 400 * 1024) == (1080, True, True)
    assert LONG_NAMES[1] in picture.alt


def test_the_winners_shading_stays_in_the_plot_of_a_game_that_was_played_on():
    def margin(first):
        rows = [Tally(first + turn, (turn + 5, 9)) for turn in range(4)]
        png = game_chart.picture(Course("popes", rows, (), (0,)), Voice("en", NAMES)).png
        return Image.open(io.BytesIO(png)).convert("RGB").getpixel((14, 650))

    assert margin(30) == margin(0)


def test_a_long_game_in_words_has_its_start_its_end_and_a_few_turns_between():
    rows = tallies(*((turn, -turn) for turn in range(200)))
    lines = swings.tally_lines(Course("popes", rows, (), ()), Voice("en", NAMES))
    assert (lines[0], len(lines)) == ("At the start: Isabella 0, Thomas 0.", 8)
    assert lines[-1] == "After turn 199: Isabella 199, Thomas −199."


def turns_of(game, seed):
    """Each turn's public events, with the spectator's view before them; and the last state."""
    state = game.start(min(3, game.players[-1]), seed, {})
    turns = [(game.view(state, None), [])]
    for played in playout(game, state, by_rule_of_thumb(game), Chance(seed)):
        state = played.step.state
        turns[-1][1].extend(event for event in played.step.events if event.visible_to(None))
        if game.turn(state) != game.turn(played.state) or game.outcome(state):
            turns.append((game.view(state, None), []))
    return turns, state


@pytest.mark.parametrize("key", GAMES)
def test_every_change_in_a_measure_has_a_cause_and_the_winner_ends_highest(key):
    game, presenter = GAMES[key], PRESENTERS[key]
    turns, last = turns_of(game, "chart")
    measured = [turn for turn in turns if presenter.measure(turn[0]) is not None]
    causes = set()
    for (before, events), (after, _) in pairwise(measured):
        pairs = enumerate(zip(presenter.measure(before), presenter.measure(after), strict=True))
        for seat in (seat for seat, (old, new) in pairs if old != new):
            voices = (Voice(locale, NAMES) for locale in LOCALES)
            causes |= {presenter.swing(before, after, events, seat, voice) for voice in voices}
    assert len(causes) > len(LOCALES)
    assert [cause for cause in causes if not cause or cause != " ".join(cause.split())] == []
    final, best = presenter.measure(turns[-1][0]), game.outcome(last).ranks.index(1)
    assert final[best] == max(final)


def test_a_game_that_gives_only_a_measure_has_its_swings_told_from_its_story():
    turns, _ = turns_of(GAMES["popes"], "chart")
    (before, events), (after, _) = turns[:2]
    presenter, voice = PRESENTERS["popes"], Voice("en", NAMES)
    cause = Presenter.swing(presenter, before, after, events, 0, voice)
    assert cause == presenter.tell(events[-1], voice).replace("**", "")
    assert Presenter.measure(presenter, before) is None
