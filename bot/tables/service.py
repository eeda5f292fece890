"""The way in to every table: its lock, its loading and its commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.tables import pacing
from bot.tables.clock import Clock
from bot.tables.refused import Illegal, Refused
from bot.tables.seat_view import Sight, look
from bot.tables.transaction import Sitting, require, seat_of
from db.rows import Table, UserId
from db.store import Store
from db.tables import ChannelTaken
from rules import RuleError


class Tables:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.after_commit: list[Callable[[Sitting], None]] = []
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def sit(self, table_id: int) -> AsyncIterator[Sitting]:
        """Change a table. It is stored on the way out, unless anything was raised."""
        async with self._lock(table_id), self.found(await self.read(table_id)) as sitting:
            for vote in sitting.table.votes:
                if vote.kind == "move" and await self.is_taken(vote.subject):
                    sitting.taken_channels.add(vote.subject)
            yield sitting

    async def is_taken(self, channel_id: int) -> bool:
        table = await self.store.tables.in_channel(channel_id)
        return table is not None and table.status in ("lobby", "playing")

    @asynccontextmanager
    async def found(self, table: Table) -> AsyncIterator[Sitting]:
        """Change a table that nobody else can reach: a new one, or one whose lock is held."""
        sitting = Sitting(table, self.clock)
        with refusals_at(table):
            yield sitting
            pacing.keep_time(sitting)
            await self.store.tables.save(table, sitting.changes)
        for listener in self.after_commit:
            listener(sitting)

    async def read(self, table_id: int) -> Table:
        table = await self.store.tables.load(table_id)
        if table is None:
            raise Refused("table-gone")
        return table

    async def look(self, table_id: int, user_id: UserId, *, seated: bool = True) -> Sight:
        """What the user may see. Unless they must be `seated`, a stranger is a spectator."""
        async with self._lock(table_id):
            table = await self.read(table_id)
            with refusals_at(table):
                if not table.moments:
                    require(table, "playing")
                seat = seat_of(table, user_id) if seated else table.seat_of(user_id)
                return await look(self.store.history, table, seat)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())


@contextmanager
def refusals_at(table: Table) -> Iterator[None]:
    """Make every kind of refusal a `Refused` that knows its table, for the names in its words."""
    try:
        yield
    except (Refused, RuleError, ChannelTaken) as error:
        if isinstance(error, RuleError):
            refusal: Refused = Illegal(error)
        else:
            refusal = error if isinstance(error, Refused) else Refused("channel-taken")
        refusal.table = table
        raise refusal from None
