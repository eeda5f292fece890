"""Keeps each server's careers at hand, and works them out without holding up any game."""

import asyncio
from collections import OrderedDict
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from bot.tables.ratings import Careers, enter
from bot.tables.service import Tables
from bot.tables.transaction import Transaction
from db.rows import UserId

SERVERS_KEPT = 64
GAMES_AT_A_TIME = 25
"""The database and the event loop are free between two such batches."""


@dataclass
class _Ledger:
    table_ids: list[int] = field(default_factory=list)
    careers: Careers = field(default_factory=dict)


class Ledgers:
    def __init__(self, tables: Tables) -> None:
        self._store = tables.store
        self._kept: OrderedDict[int, _Ledger] = OrderedDict()
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        tables.after_commit.append(self._notice)

    async def careers(self, guild_id: int) -> Careers:
        """Only the games that have ended since the last call are read."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            table_ids = await self._store.tables.finished_ids(guild_id)
            ledger = self._kept.pop(guild_id, _Ledger())
            if table_ids[: len(ledger.table_ids)] != ledger.table_ids:
                ledger = _Ledger()
            self._kept[guild_id] = ledger
            if len(self._kept) > SERVERS_KEPT:
                self._kept.popitem(last=False)
            for start in range(len(ledger.table_ids), len(table_ids), GAMES_AT_A_TIME):
                batch = table_ids[start : start + GAMES_AT_A_TIME]
                for table in await self._store.tables.summaries(batch):
                    enter(ledger.careers, table)
                ledger.table_ids += batch
            return ledger.careers

    def rename(self, guild_id: int, user_id: UserId, name: str) -> None:
        for players in self._kept.get(guild_id, _Ledger()).careers.values():
            if user_id in players:
                players[user_id].name = name

    def _notice(self, transaction: Transaction) -> None:
        """A finished game changes when somebody is forgotten, or its result is corrected."""
        table = transaction.table
        if table.result and not transaction.ends_game:
            self._kept.pop(table.guild_id, None)
