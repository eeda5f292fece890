"""Outbox rows that wait for their table's thread."""

from db.database import Database, Session
from db.rows import Owed

WAITING = "it waits for its thread"
"""As a row's `failure`, which keeps the courier off it."""


async def waiting_rows(database: Database, table_id: int) -> list[Owed]:
    return await database.select(
        Owed,
        "SELECT * FROM outbox WHERE table_id = ? AND failure = ? ORDER BY id",
        table_id,
        WAITING,
    )


async def drop_waiting_rows(session: Session, table_id: int) -> None:
    await session.run("DELETE FROM outbox WHERE table_id = ? AND failure = ?", table_id, WAITING)
