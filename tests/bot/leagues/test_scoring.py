from fractions import Fraction

import pytest

from bot.leagues import scoring
from tests.bot.leagues.test_pairing import add_round, league_of


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ([1, 2], "1 0"),
        ([1, 1], "1/2 1/2"),
        ([0, 0], "0 0"),
        ([0, 2], "0 1"),
        ([1], "1"),
        ([2, 1, 4, 3], "2/3 1 0 1/3"),
        ([1, 1, 3], "3/4 3/4 0"),
        ([1, 0, 0], "1 0 0"),
    ],
)
def test_a_game_is_worth_the_share_of_opponents_beaten(places, expected):
    assert scoring.points(places) == [*map(Fraction, expected.split())]


def order(league):
    return [(row.place, row.entrant.number) for row in scoring.standings(league)]


def test_level_points_are_parted_by_the_opponents_points():
    league = league_of(6)
    add_round(league, ([0, 1], [1, 2]), ([2, 3], [1, 2]), ([4, 5], [0, 0]))
    add_round(league, ([3, 4], [1, 2]), ([0, 5], [1, 2]), ([2, 1], [1, 2]))
    assert order(league)[:2] == [(1, 2), (2, 0)]


def test_those_still_level_are_parted_by_their_own_game():
    league = league_of(4, is_swiss=False)
    add_round(league, ([0, 1], [2, 1]), ([2, 3], [2, 1]))
    add_round(league, ([0, 2], [1, 2]), ([1, 3], [1, 2]))
    add_round(league, ([0, 3], [1, 2]), ([1, 2], [2, 1]))
    assert order(league) == [(1, 1), (2, 0), (3, 3), (4, 2)]


def test_a_tie_that_nothing_parts_shares_the_title():
    league = league_of(3, is_swiss=False)
    for winner in range(3):
        add_round(league, ([winner, (winner + 1) % 3], [1, 2]), ([(winner + 2) % 3], [1]))
    assert scoring.champions(league) == league.entrants


def test_nobody_wins_a_league_in_which_nobody_scored():
    league = league_of(2)
    add_round(league, ([0, 1], [0, 0]))
    assert scoring.champions(league) == []
