"""Whole leagues with made-up results, at every size."""

import random
from collections import Counter
from itertools import combinations

import pytest

from bot.leagues import pairing, scoring
from db.leagues import Entrant, League, Pairing, Ruling


def league_of(people, table_size=2, is_swiss=True):
    league = League("popes", 1, 1, 1, None, is_swiss, 0, table_size, 14)
    league.entrants = [Entrant(number, number + 1, f"P{number}") for number in range(people)]
    return league


def add_round(league, *games):
    """Each game is its entrants and their places."""
    league.round += 1
    for number, (entrants, places) in enumerate(games):
        league.pairings.append(
            Pairing(0, league.round, number, list(entrants), None, Ruling.PLAYED, list(places))
        )


def play_round(league, chance, fewest=2):
    """With wins, ties and losses for all. Every active entrant is placed exactly once."""
    tables = pairing.next_round(league, fewest)
    assert sorted(n for table in tables for n in table) == [e.number for e in league.active]
    add_round(
        league,
        *((t, [chance.randint(0, len(t)) for _ in t] if t[1:] else [1]) for t in tables),
    )
    return tables


def meetings(league):
    return Counter(pair for p in league.pairings for pair in combinations(sorted(p.entrants), 2))


def seats_of(league, entrant):
    games = (p.entrants for p in league.pairings if p.entrants[1:])
    return Counter(game.index(entrant.number) for game in games if entrant.number in game)


def byes_are_shared(league):
    byes = [scoring.byes(league)[entrant.number] for entrant in league.active]
    return max(byes) - min(byes) <= 1


@pytest.mark.parametrize("people", range(2, 11))
def test_in_a_round_robin_everybody_meets_once_and_goes_first_half_the_time(people):
    league, chance = league_of(people, is_swiss=False), random.Random(people)
    for _ in range(pairing.round_robin_length(people)):
        play_round(league, chance)
    assert meetings(league) == Counter(combinations(range(people), 2))
    assert scoring.byes(league) == Counter(range(people) if people % 2 else ())
    for entrant in league.entrants:
        seats = seats_of(league, entrant)
        assert abs(seats[0] - seats[1]) <= 1


@pytest.mark.parametrize("people", range(4, 65))
def test_swiss_pairs_repeat_nobody_rotate_seats_and_share_byes(people):
    league, chance = league_of(people), random.Random(people)
    # Until everybody has met half of the others, a round without a repeat always exists.
    for _ in range(min(people // 2, 8 if people < 20 else 4)):
        tables = play_round(league, chance)
        assert sum(len(table) == 1 for table in tables) == len(league.active) % 2
        assert max(map(len, tables)) == 2
        assert byes_are_shared(league)
        if people > 20:
            chance.choice(league.active).withdrawn = True
    assert set(meetings(league).values()) == {1}
    for entrant in league.entrants:
        seats = seats_of(league, entrant)
        assert abs(seats[0] - seats[1]) <= 2


@pytest.mark.parametrize(("size", "fewest"), [(3, 2), (4, 2), (5, 2), (6, 2), (4, 4)])
def test_larger_tables_are_even_rotate_seats_and_share_byes_at_every_size(size, fewest):
    for people in range(4, 65):
        league, chance = league_of(people, size), random.Random(people)
        for _ in range(3):
            tables = play_round(league, chance, fewest)
            sizes = [len(table) for table in tables if table[1:]]
            assert fewest <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
            assert len(tables) - len(sizes) < fewest
            assert fewest > 2 or len(tables) == len(sizes)
            assert byes_are_shared(league)
        if people >= 2 * size * size:
            assert set(meetings(league).values()) == {1}
        assert all(seats_of(league, entrant)[0] < 3 for entrant in league.entrants)


def test_more_rounds_than_opponents_spread_the_repeats():
    league, chance = league_of(4), random.Random(0)
    for _ in range(12):
        play_round(league, chance)
    assert set(meetings(league).values()) == {4}


def test_winners_meet_winners_and_the_last_gets_the_bye():
    league = league_of(9)
    add_round(league, *(([n, n + 1], [1, 2]) for n in (0, 2, 4, 6)), ([8], [1]))
    *tables, (resting,) = pairing.next_round(league, 2)
    winners = {0, 2, 4, 6, 8}
    assert resting not in winners
    assert sorted(len(winners & set(table)) for table in tables) == [0, 1, 2, 2]


def test_larger_tables_are_grouped_by_standing():
    league = league_of(9, 3)
    add_round(league, *(([n, n + 1, n + 2], [1, 2, 3]) for n in (0, 3, 6)))
    assert [*map(sorted, pairing.next_round(league, 2))] == [[0, 3, 6], [1, 4, 7], [2, 5, 8]]
