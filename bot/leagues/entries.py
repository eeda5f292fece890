"""People coming to a league and leaving it."""

from functools import partial

from bot.leagues import games, terms
from bot.leagues.change import Change
from bot.tables.refused import Refused
from bot.tables.transaction import Caller
from db.leagues import Entrant, League, Phase
from db.rows import UserId


def join(change: Change, caller: Caller) -> None:
    """Somebody who has withdrawn comes back for the next round."""
    league = change.league
    entrant = league.entrant_of(caller.id)
    if entrant and league.is_open:
        if not entrant.withdrawn:
            raise Refused("league-joined")
        entrant.withdrawn = False
        return
    change.require(Phase.SIGN_UP)
    most = terms.field_of(league)[-1]
    if len(league.entrants) >= most:
        raise Refused("league-full", most=most)
    league.entrants.append(Entrant(len(league.entrants), caller.id, caller.name))


def leave(change: Change, user_id: UserId) -> None:
    """After the start they keep their points, and resign their game."""
    league = change.league
    change.require(Phase.SIGN_UP, Phase.RUNNING)
    entrant = active_entrant(league, user_id)
    _withdraw(league, entrant)
    pairing = league.pairing_of(entrant)
    if pairing and pairing.table_id and pairing.ruling is None:
        change.at_tables[pairing.table_id] = partial(games.resign, user_id=user_id)


def forget(change: Change, user_id: UserId) -> None:
    """Their results stay without a name, since the others' places rest on them."""
    league = change.league
    if entrant := league.entrant_of(user_id):
        if league.is_open:
            _withdraw(league, entrant)
        entrant.user_id, entrant.name = None, ""
    if league.organiser_id == user_id:
        # Somebody has to press Start. After that, moderators can do the little that is left.
        heirs = league.entrants if league.phase == Phase.SIGN_UP else []
        league.organiser_id = heirs[0].user_id if heirs else None
        if league.phase == Phase.SIGN_UP and not heirs:
            league.phase = Phase.CANCELLED


def active_entrant(league: League, user_id: UserId) -> Entrant:
    entrant = league.entrant_of(user_id)
    if entrant is None or entrant.withdrawn:
        raise Refused("league-not-joined")
    return entrant


def renumber(league: League) -> None:
    for number, entrant in enumerate(league.entrants):
        entrant.number = number


def _withdraw(league: League, entrant: Entrant) -> None:
    if league.phase == Phase.SIGN_UP:
        league.entrants.remove(entrant)
        renumber(league)
    else:
        entrant.withdrawn = True
