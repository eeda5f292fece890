"""The way in to every league: its lock, its loading and its commit."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.leagues import entries, games, terms
from bot.leagues.change import Change, standings_update
from bot.tables.refused import Refused
from bot.tables.service import Tables
from bot.tables.transaction import Transaction
from db.database import Session
from db.leagues import League, add_league
from db.outbox import insert_owed
from db.rows import Owed, UserId


class Leagues:
    def __init__(self, tables: Tables, send: Callable[[Owed], None]) -> None:
        self.tables = tables
        self.store = tables.store.leagues
        self.lock = asyncio.Lock()
        """One for all leagues, and taken before any table's. A move never waits for it."""
        self.on_change: Callable[[int], None] = lambda league_id: None
        self._send = send
        self._scoring: dict[int, int] = {}
        """The league of each table whose result is being stored."""
        tables.before_commit.append(self._follow)
        tables.after_commit.append(self._notice)

    @property
    def running(self) -> float:
        return self.tables.clock.now() - self.tables.clock.downtime

    async def read(self, league_id: int) -> League:
        league = await self.store.load(league_id)
        if league is None:
            raise Refused("league-gone")
        return league

    async def create(self, league: League) -> None:
        terms.settle(league, await self.tables.store.shelves.of_guild(league.guild_id, league.game))
        async with self.lock:
            await self._check_limits(league)
            league.deadline = self.running + terms.SIGN_UP_TIME
            async with self.tables.store.database.transaction() as session:
                league.id = await add_league(session, league)
                await insert_owed(session, [owed := standings_update(league)])
        self._send(owed)
        self.on_change(league.id)

    @asynccontextmanager
    async def change(self, league_id: int) -> AsyncIterator[Change]:
        """It is stored on the way out, unless anything was raised."""
        async with self.lock:
            change = Change(await self.read(league_id), self.running)
            yield change
            await self.commit(change)
        self.on_change(league_id)

    async def commit(self, change: Change) -> None:
        """For whoever holds the lock."""
        await self.tables.change_all(
            change.at_tables,
            lambda transaction: change.at_tables[transaction.table.id](transaction),
            along=change.write,
        )
        self._send(change.owed[0])

    @asynccontextmanager
    async def forgetting(
        self, user_id: UserId
    ) -> AsyncIterator[Callable[[Session], Awaitable[None]]]:
        """Gives the write that erases them. Meanwhile no league seats them at a new table."""
        async with self.lock:
            changes = [Change(league, self.running) for league in await self.store.of_user(user_id)]
            for change in changes:
                entries.forget(change, user_id)

            async def write(session: Session) -> None:
                for change in changes:
                    await change.write(session)

            yield write
        for change in changes:
            self._send(change.owed[0])
            self.on_change(change.league.id)

    async def _check_limits(self, league: League) -> None:
        latest = await self.store.latest(league.guild_id, terms.MOST_PER_SERVER)
        organisers = [other.organiser_id for other in latest if other.is_open]
        if len(organisers) >= terms.MOST_PER_SERVER:
            raise Refused("league-server-limit", most=terms.MOST_PER_SERVER)
        if organisers.count(league.organiser_id) >= terms.MOST_PER_ORGANISER:
            raise Refused("league-organiser-limit", most=terms.MOST_PER_ORGANISER)

    async def _follow(self, transaction: Transaction) -> None:
        table = transaction.table
        pairing = await self.store.pairing_at(table.id) if table.arbitrated else None
        if pairing is None or pairing.ruling or "entrants" in pairing.damaged:
            return
        if transaction.ends_game:
            league = await self.read(pairing.league_id)
            games.score(transaction, league, pairing)
            transaction.changes.owed.append(standings_update(league))
            self._scoring[table.id] = league.id
        else:
            games.keep_time(transaction, pairing)

    def _notice(self, transaction: Transaction) -> None:
        if league_id := self._scoring.pop(transaction.table.id, None):
            self.on_change(league_id)
