"""Does whatever a league is due. Each step is one transaction, worked out from what is stored,
so after a crash it goes on where it stopped."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot.leagues import games, organising, pairing, rounds, terms
from bot.leagues.change import Change
from bot.leagues.service import Leagues
from bot.tables.clock import HOUR, MINUTE
from bot.tables.transaction import Transaction
from db.errors import Unavailable
from db.leagues import League, Pairing, Phase
from rules import GAMES

log = logging.getLogger(__name__)

_RETRY = HOUR


class Arbiter:
    def __init__(self, leagues: Leagues) -> None:
        self.on_work: Callable[[], None] = lambda: None
        self._leagues = leagues
        self._tables, self._clock = leagues.tables, leagues.tables.clock
        self._due: dict[int, float] = {}
        """Running. When each unfinished league next needs a look."""
        self._shown_downtime: float | None = None
        leagues.on_change = self._notice

    async def sweep(self) -> float | None:
        """Returns when the next one is due."""
        await self._catch_up()
        for league_id in [n for n, due_at in self._due.items() if due_at <= self._leagues.running]:
            del self._due[league_id]
            try:
                while await self._step(league_id):
                    pass
            except Unavailable:
                self._due[league_id] = 0
                raise
            except Exception:
                log.exception("League %s failed, and waits for an hour", league_id)
                self._look_at(league_id, self._leagues.running + _RETRY)
        return min(self._due.values()) + self._clock.downtime if self._due else None

    def _notice(self, league_id: int) -> None:
        self._due[league_id] = 0
        self.on_work()

    def _look_at(self, league_id: int, due_at: float) -> None:
        self._due[league_id] = min(due_at, self._due.get(league_id, due_at))

    async def _catch_up(self) -> None:
        """After a start or an outage, which has moved every deadline that the standings show."""
        downtime, shown = self._clock.downtime, self._shown_downtime
        if shown is None or downtime - shown > MINUTE:
            async with self._leagues.lock:
                for league in await self._leagues.store.unfinished():
                    await self._leagues.commit(Change(league, self._leagues.running))
                    self._due[league.id] = 0
            self._shown_downtime = downtime

    async def _step(self, league_id: int) -> bool:
        """Whether there may be more to do at once."""
        async with self._leagues.lock:
            league = await self._leagues.store.load(league_id)
            if league is None or not league.is_open:
                return False
            change = Change(league, self._leagues.running)
            is_late = change.running >= league.deadline
            if league.phase == Phase.SIGN_UP:
                if not is_late:
                    self._look_at(league.id, league.deadline)
                    return False
                organising.close(change)
            elif any(each.absent for each in league.pairings):
                rounds.withdraw_the_absent(league)
            elif not league.undecided:
                await self._turn_the_round(change)
            elif is_late:
                await self._stop_games(league)
                return True
            elif unstarted := [each for each in league.undecided if each.table_id is None]:
                if not rounds.lacks_somebody(league, unstarted[0]):
                    return await self._start(league, unstarted[0])
                rounds.do_without_the_withdrawn(league, unstarted[0])
            else:
                await self._wait(league)
                return False
            await self._leagues.commit(change)
            return True

    async def _turn_the_round(self, change: Change) -> None:
        league = change.league
        if rounds.has_another(league):
            fewest = terms.smallest_table(league.game)
            rounds.begin(change, await asyncio.to_thread(pairing.next_round, league, fewest))
        else:
            rounds.finish(change)

    async def _start(self, league: League, unstarted: Pairing) -> bool:
        if league.game not in GAMES:
            log.warning("League %s waits, since %s is not installed", league.id, league.game)
            self._look_at(league.id, league.deadline)
            return False
        await games.start(self._tables, league, unstarted)
        return True

    async def _wait(self, league: League) -> None:
        warning_time = rounds.warning_time(league)
        if self._leagues.running < warning_time:
            self._look_at(league.id, warning_time)
            return
        self._look_at(league.id, league.deadline)
        for table_id in (each.table_id for each in league.undecided if not each.warned):
            await self._at_table(table_id, partial(games.warn, league))

    async def _stop_games(self, league: League) -> None:
        for each in league.undecided:
            await self._at_table(each.table_id, games.stop)
        change = Change(await self._leagues.read(league.id), self._leagues.running)
        rounds.call_it_a_draw(change.league)
        await self._leagues.commit(change)

    async def _at_table(
        self, table_id: int | None, act: Callable[[Transaction, Pairing], None]
    ) -> None:
        """One broken game does not hold up the others."""
        if table_id is None:
            return
        try:
            async with self._tables.change(table_id, even_unplayable=True) as transaction:
                # A move may have changed it while this waited for the table.
                current = await self._leagues.store.pairing_at(table_id)
                if current and games.is_under_way(transaction.table):
                    act(transaction, current)
        except Unavailable:
            raise
        except Exception:
            log.exception("Game %s: its league could not change it", table_id)
