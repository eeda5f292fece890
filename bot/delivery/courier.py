"""Delivers the outbox in two lanes: messages, and behind them the tidying."""

import asyncio
import logging
from contextlib import suppress

from bot.delivery import strays
from bot.delivery.sender import Sender
from bot.delivery.sending import Sending
from bot.delivery.tidying import Tidying
from bot.tables.service import Tables
from bot.tables.transaction import Transaction
from db.errors import Unavailable
from db.kinds import OwedKind
from db.rows import Owed

log = logging.getLogger(__name__)


class Courier:
    def __init__(self, sender: Sender, tables: Tables) -> None:
        self.sender = sender
        self._outbox = tables.store.outbox
        self._sending = Sending(tables, sender, self.wake)
        self._tidying = Tidying(tables, sender, self.wake)
        self._sending.on_idle = self._tidying.workers.wake
        self.lanes = (self._sending, self._tidying)
        tables.after_commit.append(self._notice)

    async def start(self) -> None:
        """The last process may have died between a message and the note of its id."""
        searches = [await strays.search_after(self._outbox, o) for o in await self._outbox.heads()]
        if found := [search for search in searches if search]:
            with suppress(Unavailable):
                await self._outbox.add(found)

    async def owe(self, *rows: Owed) -> None:
        """For a message that no table's transaction owes."""
        await self._outbox.add(rows)
        for owed in rows:
            self.wake(owed)

    def wake(self, owed: Owed) -> None:
        is_chore = owed.kind in (OwedKind.TIDY, OwedKind.STRAYS)
        (self._tidying if is_chore else self._sending).workers.wake(owed.destination)

    async def sweep(self) -> float | None:
        """Start on what is due, and return when the next retry is."""
        later = [due_at for lane in self.lanes for due_at in await lane.sweep()]
        if count := await self._outbox.give_up_damaged():
            log.warning("Damaged rows of the outbox were set aside: %s", count)
        return min(later, default=None)

    async def sent(self, destination: int, seconds: float) -> bool:
        """Wait a while for the destination's messages, and say whether none is still owed."""
        await self._sending.workers.finish(destination, seconds)
        return await self._outbox.first_for(destination) is None

    async def finish(self, destination: int, seconds: float) -> None:
        """Wait a while for the destination's messages, and a little for its tidying."""
        await self._sending.workers.finish(destination, seconds)
        await self._tidying.workers.finish(destination, seconds / 4)

    async def close(self, seconds: float) -> None:
        """A message that is cut off is sent again, and after a long stop would notify twice."""
        try:
            owed = [*await self._outbox.heads(), *await self._outbox.chores()]
            await asyncio.gather(*(self.finish(row.destination, seconds) for row in owed))
        finally:
            for lane in self.lanes:
                await lane.workers.close()

    def _notice(self, transaction: Transaction) -> None:
        for owed in transaction.changes.owed:
            self.wake(owed)
