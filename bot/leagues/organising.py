"""What an organiser or a moderator can do."""

from collections.abc import Sequence

from bot.leagues import entries, games, pairing, scoring, terms
from bot.leagues.change import Change, require_organiser
from bot.tables import lobby
from bot.tables.refused import Refused
from bot.tables.transaction import Caller
from db.leagues import League, Pairing, Phase, Ruling
from rules.chance import Chance


def start(change: Change, caller: Caller) -> None:
    """The arbiter pairs the first round, as it does every other."""
    league = change.league
    require_organiser(league, caller)
    change.require(Phase.SIGN_UP)
    fewest = terms.field_of(league)[0]
    if len(league.entrants) < fewest:
        raise Refused("league-too-few", fewest=fewest, count=len(league.entrants))
    league.entrants = list(Chance(f"league:{lobby.new_seed()}").shuffled(league.entrants))
    entries.renumber(league)
    league.rounds = league.rounds or pairing.round_robin_length(len(league.entrants))
    league.phase = Phase.RUNNING


def cancel(change: Change, caller: Caller) -> None:
    league = change.league
    require_organiser(league, caller)
    change.require(Phase.SIGN_UP, Phase.RUNNING)
    close(change)


def close(change: Change) -> None:
    league = change.league
    league.phase = Phase.CANCELLED
    change.at_tables = {each.table_id: games.release for each in league.undecided if each.table_id}
    if league.entrants:
        change.announce_end()


def correct(change: Change, caller: Caller, at: tuple[int, int], places: Sequence[int]) -> None:
    """Rounds that are paired already stay as they are, and so does the game's own record."""
    league = change.league
    require_organiser(league, caller)
    change.require(Phase.RUNNING, Phase.OVER)
    corrected, champions = correctable(league, at), scoring.champions(league)
    if len(places) != len(corrected.entrants):
        raise Refused("unknown-control")
    corrected.ruling, corrected.places = Ruling.CORRECTED, list(places)
    if league.phase == Phase.OVER and scoring.champions(league) != champions:
        change.announce_end(again=True)


def correctable(league: League, at: tuple[int, int]) -> Pairing:
    """By its round and its number."""
    for each in league.pairings:
        if (each.round, each.number) == at and can_be_corrected(each):
            return each
    raise Refused("unknown-control")


def can_be_corrected(each: Pairing) -> bool:
    return each.ruling not in (None, Ruling.BYE)
