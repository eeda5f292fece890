"""One change to a league, stored in one transaction with whatever it does to games."""

from collections.abc import Callable
from copy import deepcopy

from bot.tables import bulletins
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.database import Session
from db.kinds import OwedKind
from db.leagues import League, Phase, save_league
from db.outbox import insert_owed
from db.rows import Owed


class Change:
    def __init__(self, league: League, running: float) -> None:
        self.league = league
        self.running = running
        self.at_tables: dict[int, Callable[[Transaction], None]] = {}
        self.owed = [standings_update(league)]
        self._before = deepcopy(league)

    def require(self, *phases: Phase) -> None:
        if self.league.phase not in phases:
            raise Refused(f"league-is-{self.league.phase}")

    def announce_end(self, *, again: bool = False) -> None:
        """Only the first time pings, or corrections could do so without end."""
        owed = bulletins.update(OwedKind.LEAGUE_END, self.league.guild_id, self.league.id)
        owed.facts["again"] = again
        self.owed.append(owed)

    async def write(self, session: Session) -> None:
        await save_league(session, self.league, self._before)
        await insert_owed(session, self.owed)


def standings_update(league: League) -> Owed:
    return bulletins.update(OwedKind.STANDINGS, league.guild_id, league.id)


def organises(league: League, caller: Caller) -> bool:
    return caller.id == league.organiser_id or caller.moderates == league.guild_id


def require_organiser(league: League, caller: Caller) -> None:
    if not organises(league, caller):
        raise Refused("league-organiser-only")
