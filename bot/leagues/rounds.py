"""A league's rounds: opening one, those who are missing from it, and the end."""

from collections.abc import Sequence

from bot.leagues import terms
from bot.leagues.change import Change
from bot.leagues.pairing import Seating
from bot.tables.clock import DAY
from db.leagues import UNPLACED, League, Pairing, Phase, Ruling


def has_another(league: League) -> bool:
    has_a_table = len(league.active) >= terms.smallest_table(league.game)
    return league.round < league.rounds and has_a_table


def begin(change: Change, tables: Sequence[Seating]) -> None:
    league = change.league
    league.round += 1
    league.deadline = change.running + league.round_days * DAY
    for number, seating in enumerate(tables):
        league.pairings.append(pairing := Pairing(league.id, league.round, number, seating))
        if len(seating) == 1 or lacks_somebody(league, pairing):
            do_without_the_withdrawn(league, pairing)


def finish(change: Change) -> None:
    change.league.phase = Phase.OVER
    change.announce_end()


def lacks_somebody(league: League, pairing: Pairing) -> bool:
    return any(league.entrants[number].withdrawn for number in pairing.entrants)


def do_without_the_withdrawn(league: League, pairing: Pairing) -> None:
    """Of a table that has not started. If too few are left for a game, they have won it."""
    present = [number for number in pairing.entrants if not league.entrants[number].withdrawn]
    if len(present) >= terms.smallest_table(league.game):
        pairing.entrants = present
    else:
        pairing.ruling = Ruling.WALKOVER if pairing.entrants[1:] else Ruling.BYE
        pairing.places = [1 if number in present else UNPLACED for number in pairing.entrants]


def withdraw_the_absent(league: League) -> None:
    """Or somebody would wait for them in every round."""
    for pairing in league.pairings:
        for number in pairing.absent:
            league.entrants[number].withdrawn = True
        pairing.absent = []


def call_it_a_draw(league: League) -> None:
    """For the games that a fault kept from starting, or from being stopped."""
    for pairing in league.undecided:
        pairing.ruling, pairing.places = Ruling.CALLED_OFF, [1] * len(pairing.entrants)


def warning_time(league: League) -> float:
    """Running."""
    return league.deadline - min(2 * DAY, league.round_days * DAY / 4)
