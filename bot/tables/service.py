"""The way in to every table: its lock, its loading and its commit."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.tables import boxes, listing, pacing, private, threads
from bot.tables.clock import Clock
from bot.tables.refused import Illegal, Refused
from bot.tables.seat_view import SeatView, look
from bot.tables.transaction import Transaction, require, require_playable, seat_of
from db.database import Session
from db.errors import ChannelTaken
from db.kinds import Status, VoteKind
from db.rows import Table, UserId
from db.store import Store
from db.tables import save_table
from rules import RuleError


class Tables:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.before_change: list[Callable[[], None]] = []
        self.before_commit: list[Callable[[Transaction], Awaitable[None]]] = []
        self.after_commit: list[Callable[[Transaction], None]] = []
        self._locks: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()
        self._server_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def change(
        self, table_id: int, *, even_unplayable: bool = False
    ) -> AsyncIterator[Transaction]:
        """Change a table. It is stored on the way out, unless anything was raised."""
        async with self.lock(table_id):
            table = await self.read(table_id, even_unplayable=even_unplayable)
            async with self._transaction(table) as transaction:
                yield transaction

    @asynccontextmanager
    async def create(self, table: Table) -> AsyncIterator[Transaction]:
        """The same for a new table, which has its id once it is stored."""
        table.shelf = await self.store.shelves.of_guild(table.guild_id, table.game)
        async with self._transaction(table) as transaction:
            boxes.take_default(transaction)
            yield transaction

    async def change_all(
        self,
        table_ids: Iterable[int],
        change: Callable[[Transaction], None],
        along: Callable[[Session], Awaitable[None]],
    ) -> None:
        """Change many tables, playable or not, and store them and more in one transaction."""
        transactions = []
        async with AsyncExitStack() as locks:
            for table_id in sorted(table_ids):
                await locks.enter_async_context(self.lock(table_id))
                if table := await self.store.tables.load(table_id):
                    transactions.append(transaction := await self._begin(table))
                    change(transaction)
                    await self._prepare(transaction)
            async with self.store.database.transaction() as session:
                for transaction in transactions:
                    await save_table(session, transaction.table, transaction.changes)
                await along(session)
        for transaction in transactions:
            self._tell_listeners(transaction)

    async def is_taken(self, channel_id: int) -> bool:
        table = await self.store.tables.in_channel(channel_id)
        return table is not None and table.status in (Status.LOBBY, Status.PLAYING)

    @asynccontextmanager
    async def _transaction(self, table: Table) -> AsyncIterator[Transaction]:
        transaction = await self._begin(table)
        with refusals_at(table):
            yield transaction
            await self._prepare(transaction)
            await self.store.tables.save(table, transaction.changes)
        self._tell_listeners(transaction)

    async def _begin(self, table: Table) -> Transaction:
        for step in self.before_change:
            step()
        transaction = Transaction(table, self.clock)
        if laid := [s.planning.plan.since for s in table.seats if s.planning.plan]:
            rows = await self.store.history.log(table.id, min(laid), table.log_length)
            transaction.earlier_log = rows
        for vote in table.votes:
            if vote.kind == VoteKind.MOVE and await self.is_taken(vote.subject):
                transaction.taken_channels.add(vote.subject)
        return transaction

    async def _prepare(self, transaction: Transaction) -> None:
        pacing.keep_time(transaction)
        for step in self.before_commit:
            await step(transaction)
        if transaction.table.is_private:
            private.redirect_messages(transaction)
        else:
            await listing.follow(transaction, self.store)
            threads.hold_messages(transaction)

    def _tell_listeners(self, transaction: Transaction) -> None:
        for listener in self.after_commit:
            listener(transaction)

    async def read(self, table_id: int, *, even_unplayable: bool = False) -> Table:
        """`even_unplayable` is for what needs no rules, such as ending a game or a notice."""
        table = await self.store.tables.load(table_id)
        if table is None:
            raise Refused("table-gone")
        if not even_unplayable:
            require_playable(table)
        return table

    async def look(self, table_id: int, user_id: UserId, *, seated: bool = True) -> SeatView:
        """What the user may see. Unless they must be `seated`, a stranger is a spectator."""
        async with self.lock(table_id):
            table = await self.read(table_id)
            with refusals_at(table):
                if not table.moments:
                    require(table, Status.PLAYING)
                seat = seat_of(table, user_id) if seated else table.seat_of(user_id)
                return await look(self.store.history, table, seat)

    def lock(self, table_id: int | None) -> asyncio.Lock:
        """What belongs to no table shares one."""
        return self._locks.setdefault(table_id, asyncio.Lock())

    def server_lock(self, guild_id: int) -> asyncio.Lock:
        """For its settings, its new tables and its invitations. It is taken before any table's."""
        return self._server_locks.setdefault(guild_id, asyncio.Lock())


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
