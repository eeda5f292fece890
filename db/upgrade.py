"""Bringing a database of an earlier release up to date, with word of how far that has come."""

import asyncio
import logging
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from db import archives, schema, used_ids
from db.backups import Backups
from db.columns import as_text
from db.files import connected, create_private

log = logging.getLogger(__name__)

REPORT_EVERY = 3
"""Seconds."""
GAMES_AT_A_TIME = 100


class Upgrade:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._doing: str | None = None
        self._is_stopping = False

    async def run(self) -> None:
        """Make the file, or upgrade it if it needs that."""
        work = asyncio.create_task(asyncio.to_thread(self._prepare))
        try:
            await self._follow(work)
        except asyncio.CancelledError:
            # A thread cannot be cancelled, and the caller holds the file's lock until we return.
            self._is_stopping = True
            await self._follow(work)
            raise
        work.result()
        if self._doing:
            log.info("The database is up to date")

    async def _follow(self, work: asyncio.Task[None]) -> None:
        while not (await asyncio.wait([work], timeout=REPORT_EVERY))[0]:
            self._report()

    def _prepare(self) -> None:
        create_private(self._path.resolve())
        Backups(self._path).remove_unfinished_restore()
        with connected(self._path) as connection:
            connection.text_factory = as_text
            version = schema.version_of(connection, self._path)
            if 0 < version < len(schema.migrations()):
                megabytes = self._path.stat().st_size // 10**6
                self._begin(f"step 1 of 4, backing up {megabytes} MB")
                Backups(self._path).make("before-upgrade", datetime.now(UTC))
                self._begin("step 2 of 4, changing its format")
            if version < len(schema.migrations()):
                schema.migrate(connection, self._path, version)
            used_ids.skip(connection, self._path.resolve())
            if connection.execute("SELECT 1 FROM facts WHERE name = 'unpacked'").fetchone():
                self._shrink(connection)

    def _shrink(self, connection: sqlite3.Connection) -> None:
        """Games are read packed or not, so this may stop anywhere and go on at the next start."""
        try:
            self._pack(connection)
            if self._is_stopping:
                return
            self._begin("step 4 of 4, giving back the space")
            connection.execute("VACUUM")
            connection.execute("DELETE FROM facts WHERE name = 'unpacked'")
        except sqlite3.OperationalError as error:
            connection.rollback()
            log.warning("The database was not shrunk, perhaps for a full disk: %s", error)

    def _pack(self, connection: sqlite3.Connection) -> None:
        self._begin("step 3 of 4, packing finished games")
        ids = connection.execute(
            "SELECT id FROM tables WHERE status = 'over' AND id IN (SELECT table_id FROM moments)"
        ).fetchall()
        for start in range(0, len(ids), GAMES_AT_A_TIME):
            if self._is_stopping:
                return
            self._doing = f"step 3 of 4, {start} of {len(ids)} finished games packed"
            connection.execute("BEGIN IMMEDIATE")
            for (table_id,) in ids[start : start + GAMES_AT_A_TIME]:
                if rows := connection.execute(archives.LOOSE, [table_id]).fetchall():
                    connection.execute(archives.STORE, [table_id, archives.packed(rows)])
                    connection.execute(archives.CLEAR, [table_id])
            connection.execute("COMMIT")

    def _begin(self, doing: str) -> None:
        self._doing = doing
        self._report()

    def _report(self) -> None:
        if self._doing:
            log.info("Upgrading the database: %s", self._doing)
