"""Keeps each server's careers at hand, and works them out without holding up any game."""

import asyncio
import logging
from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.pools.workers import Workers
from bot.tables.ratings import Careers, enter, ranked
from bot.tables.service import Tables
from bot.tables.transaction import Transaction
from db.rows import TableSummary, UserId
from db.tables import Ending

log = logging.getLogger(__name__)

SERVERS_KEPT = 64
GAMES_AT_A_TIME = 25
"""The database and the event loop are free between two such batches."""
MANY_GAMES = 200
"""A server with so many has its ledger made before anybody asks for it."""


@dataclass
class Ledger:
    careers: Careers = field(default_factory=dict)
    places: dict[str, list[tuple[int, UserId]]] = field(default_factory=dict)
    """Each game's standings."""
    last: Ending | None = None
    """The latest game that it has or is about to have."""
    unread: list[int] = field(default_factory=list)


class Ledgers:
    def __init__(self, tables: Tables) -> None:
        self._store = tables.store
        self._kept: OrderedDict[int, Ledger] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.workers = Workers(self._prepare, "Server")
        tables.after_commit.append(self._notice)

    async def start(self) -> None:
        for guild_id in await self._store.tables.guilds_with_results(MANY_GAMES, SERVERS_KEPT):
            self.workers.wake(guild_id)

    async def of(self, guild_id: int) -> Ledger:
        """Only the games that have ended since the last call are read."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            ledger = await self._listed(guild_id)
            while batch := ledger.unread[:GAMES_AT_A_TIME]:
                for table in await self._store.tables.summaries(batch):
                    _enter_unless_damaged(ledger.careers, table)
                    ledger.places.pop(table.game, None)
                del ledger.unread[:GAMES_AT_A_TIME]
            if ledger.places.keys() != ledger.careers.keys():
                ledger.places = {key: ranked(players) for key, players in ledger.careers.items()}
            return ledger

    def rename(self, guild_id: int, user_id: UserId, name: str) -> None:
        for players in self._kept.get(guild_id, Ledger()).careers.values():
            if user_id in players:
                players[user_id].name = name

    async def _prepare(self, guild_id: int) -> None:
        await self.of(guild_id)

    async def _listed(self, guild_id: int) -> Ledger:
        """The server's ledger, with the games that it lacks noted as unread."""
        ledger = self._kept.setdefault(guild_id, Ledger())
        self._kept.move_to_end(guild_id)
        if len(self._kept) > SERVERS_KEPT:
            self._kept.popitem(last=False)
        endings = await self._store.tables.endings(guild_id, ledger.last)
        if ledger.last and endings[:1] != [ledger.last]:
            # The server's games were deleted.
            self._kept.pop(guild_id, None)
            return await self._listed(guild_id)
        ledger.unread += [ending.table_id for ending in endings if ending != ledger.last]
        ledger.last = endings[-1] if endings else None
        return ledger

    def _notice(self, transaction: Transaction) -> None:
        """The past changes when somebody is forgotten, or a game ends with the clock set back."""
        table = transaction.table
        ledger = self._kept.get(table.guild_id)
        if not (table.result and ledger and ledger.last):
            return
        if not transaction.ends_game or Ending(table.moved_at, table.id) < ledger.last:
            del self._kept[table.guild_id]
            self.workers.wake(table.guild_id)


def _enter_unless_damaged(careers: Careers, table: TableSummary) -> None:
    try:
        enter(careers, table)
    except LookupError:
        log.warning("Game %s: its result does not fit its seats, and is not counted", table.id)
