"""One SQLite file: its connection and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import TypeVar

import aiosqlite

from db.columns import as_text, columns, from_rows, stored_values
from db.errors import as_store_errors
from db.files import exclusive, faults_of
from db.upgrade import Upgrade

T = TypeVar("T")

_PRAGMAS = (
    "journal_mode = WAL",
    # In WAL mode only FULL syncs each commit, so that a confirmed move survives a power cut.
    "synchronous = FULL",
    "fullfsync = ON",
    "foreign_keys = ON",
    "secure_delete = ON",
)


class Session:
    """Statements on the connection, for whoever holds it."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with as_store_errors():
            return list(await self._connection.execute_fetchall(sql, values))

    async def select(self, kind: type[T], sql: str, *values: object) -> list[T]:
        return from_rows(kind, await self.run(sql, *values))

    async def insert(self, name: str, table_id: int | None, rows: Sequence[object]) -> None:
        """Add rows that belong to a game's table."""
        if rows:
            names = [column for column in columns(type(rows[0])) if column not in _ASSIGNED]
            sql = f"INSERT INTO {name} (table_id, {', '.join(names)}) VALUES (?, {marks(names)})"
            values = [(table_id, *stored_values(row, names)) for row in rows]
            if len(values) == 1:
                await self.run(sql, *values[0])
                return
            with as_store_errors():
                # An open cursor would keep the file open after `close`, until it is collected.
                await (await self._connection.executemany(sql, values)).close()


_ASSIGNED = ("id", "table_id")


class _Glance(Session):
    """Reads on the event loop's own thread, with a connection that cannot write."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.reader = connection

    async def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        with as_store_errors():
            return self.reader.execute(sql, values).fetchall()


class Database:
    """Writers take turns on one connection, and nobody reads what is not yet committed."""

    def __init__(
        self, connection: aiosqlite.Connection, reader: sqlite3.Connection, held: AsyncExitStack
    ) -> None:
        self._glance = _Glance(reader)
        self._connection = connection
        self._held = held
        self._session = Session(connection)
        self._lock = asyncio.Lock()
        self.owes_erasing = False
        """A reader, such as a backup, kept the log from being emptied."""

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Lock the file, make or upgrade it, and connect. Raises `UnusableFile` if it cannot."""
        async with AsyncExitStack() as held:
            held.enter_context(exclusive(path))
            with faults_of(path):
                await Upgrade(path).run()
                connection = await aiosqlite.connect(path, isolation_level=None)
                held.push_async_callback(connection.close)
                connection.row_factory = sqlite3.Row
                connection.text_factory = as_text
                for pragma in _PRAGMAS:
                    await connection.execute_fetchall(f"PRAGMA {pragma}")
                reader = sqlite3.connect(path, timeout=1, isolation_level=None)
                held.enter_context(closing(reader))
                reader.row_factory, reader.text_factory = sqlite3.Row, as_text
                reader.execute("PRAGMA query_only = ON")
            return cls(connection, reader, held.pop_all())

    async def close(self) -> None:
        async with self._lock:
            with as_store_errors():
                await self._held.aclose()

    async def run(self, sql: str, *values: object) -> list[sqlite3.Row]:
        """One statement, which is its own transaction."""
        async with self._lock:
            return await self._session.run(sql, *values)

    async def erase_log(self) -> None:
        """The write-ahead log keeps copies of deleted rows until it is emptied."""
        [(was_busy, *_)] = await self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        self.owes_erasing = bool(was_busy)

    async def column(self, kind: type[T], sql: str, *values: object) -> list[T]:
        """The first value of each row, which the statement makes a `kind`."""
        return [row[0] for row in await self.run(sql, *values)]

    async def select(self, kind: type[T], sql: str, *values: object) -> list[T]:
        async with self._lock:
            return await self._session.select(kind, sql, *values)

    async def glance(self, kind: type[T], sql: str, *values: object) -> list[T]:
        """`select`, for a few rows by an index. See `glancing`."""
        await asyncio.sleep(0)
        return await self._glance.select(kind, sql, *values)

    @asynccontextmanager
    async def glancing(self) -> AsyncIterator[Session]:
        """`reading`, for a few rows by an index. Its block may await nothing but the session.

        It holds up the event loop, but for less time than a trip to the writer's thread takes,
        and it never waits for a commit to reach the disk.
        """
        await asyncio.sleep(0)
        await self._glance.run("BEGIN")
        try:
            yield self._glance
        finally:
            self._glance.reader.rollback()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Session]:
        """Several reads, with no write between them."""
        async with self._lock:
            yield self._session

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        async with self._lock:
            try:
                await self._session.run("BEGIN IMMEDIATE")
                yield self._session
                await self._session.run("COMMIT")
            except BaseException:
                with as_store_errors():
                    await self._connection.rollback()
                raise


def marks(values: Iterable[object]) -> str:
    return ", ".join("?" for _ in values)
