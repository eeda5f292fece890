"""The fullest leagues, with long names, on a phone."""

import random

import pytest

from bot.messages import phone
from bot.messages.leagues import posts, results, screens
from bot.messages.message import CONTENT, size
from bot.tables.clock import Clock
from bot.tables.transaction import Caller
from db.leagues import Phase
from render.voice import LOCALES, Voice
from tests.bot.leagues.test_pairing import league_of, play_round


def full_league(people, table_size, locale):
    league = league_of(people, table_size)
    league.rounds, league.organiser_id, league.phase = 5, 1, Phase.RUNNING
    league.options = {"language": locale, "turn_limit": "day"}
    for entrant in league.entrants:
        entrant.name = f"Bartholomew_the_{entrant.number}_of_Bury"
    for seed in range(2):
        play_round(league, random.Random(seed))
    league.entrants[1].withdrawn = True
    return league


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize(("people", "table_size"), [(10, 2), (16, 4), (64, 2), (64, 6)])
def test_every_screen_fits_a_phone(people, table_size, locale):
    league, voice = full_league(people, table_size, locale), Voice(locale)
    pairing = league.pairings[0]
    shown = {
        "standings": posts.bulletin(league, [], 0),
        "overview": screens.overview(league, Caller(1, ""), None, Clock(lambda: 0), voice),
        "page": screens.standings(league, 0, voice),
        "rules": screens.rules(league, [], voice),
        "games": results.games(league, 1, 0, True, voice),
        "correction": results.correction(league, pairing, "1" * len(pairing.entrants), voice),
        "ending": posts.ending(league),
    }
    league.phase = Phase.SIGN_UP
    shown["sign-up"] = posts.bulletin(league, [], 0)
    left = {name: phone.lines_left(message) for name, message in shown.items()}
    assert {name: lines for name, lines in left.items() if lines < 0} == {}
    assert max(size(message.content) for message in shown.values()) <= CONTENT


def test_the_pages_of_the_standings_name_everybody_once():
    league, page, lines = full_league(64, 4, "en"), 0, []
    while True:
        screen = screens.standings(league, page, Voice())
        lines += screen.story
        if screen.rows[0][-1].label != "Next page":
            break
        page += 1
    assert len(lines) == len(set(lines)) == 64
