"""The messages that are owed, and those that are live. `TableStore.save` adds a game's own."""

from collections.abc import Iterable

from db.columns import columns
from db.database import Database, Session
from db.kinds import OwedKind
from db.messages import Live, Receipt
from db.rows import Owed

_KNOWN = f"kind IN ({', '.join(repr(kind.value) for kind in OwedKind)})"
_SOUND = (
    f"{_KNOWN} AND typeof(due_at) = 'real' AND typeof(attempts) = 'integer' AND attempts >= 0"
    " AND typeof(destination) = 'integer'"
)
_IS_CHORE = f"kind IN ('{OwedKind.TIDY}', '{OwedKind.STRAYS}')"
_MESSAGES = f"failure IS NULL AND {_SOUND} AND NOT {_IS_CHORE}"
_CHORES = f"failure IS NULL AND {_SOUND} AND {_IS_CHORE}"


def _select(kind: type, name: str) -> str:
    """Facts are read as bytes, so that text which is not UTF-8 is damage like any other."""
    names = (f"CAST({c} AS BLOB) AS {c}" if c == "facts" else c for c in columns(kind))
    return f"SELECT {', '.join(names)} FROM {name}"


_OWED = _select(Owed, "outbox")
_LIVE = f"{_select(Live, 'live_messages')} WHERE {_KNOWN}"


class OutboxStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, rows: Iterable[Owed]) -> None:
        async with self._database.transaction() as session:
            await insert_owed(session, rows)

    async def first_for(self, destination: int) -> Owed | None:
        found = await self._database.glance(
            Owed, f"{_OWED} WHERE destination = ? AND {_MESSAGES} ORDER BY id LIMIT 1", destination
        )
        return found[0] if found else None

    async def heads(self) -> list[Owed]:
        """Each destination's first message."""
        firsts = f"SELECT min(id) FROM outbox WHERE {_MESSAGES} GROUP BY destination"
        return await self._database.select(Owed, f"{_OWED} WHERE id IN ({firsts})")

    async def chores(self, destination: int | None = None) -> list[Owed]:
        """The tidying that no message is ahead of, for one destination or for all."""
        ahead = f"SELECT 1 FROM outbox AS o WHERE destination = outbox.destination AND {_MESSAGES}"
        sql = f"{_OWED} WHERE {_CHORES} AND NOT EXISTS ({ahead})"
        if destination is None:
            return await self._database.select(Owed, sql)
        return await self._database.glance(Owed, f"{sql} AND destination = ?", destination)

    async def live(self, message_id: int | None) -> Live | None:
        found = await self._database.glance(Live, f"{_LIVE} AND message_id = ?", message_id)
        return found[0] if found else None

    async def live_of(self, table_id: int | None) -> list[Live]:
        return await self._database.glance(Live, f"{_LIVE} AND table_id IS ?", table_id)

    async def live_in(self, table_id: int | None, slot: str | None) -> Live | None:
        found = await self._database.glance(
            Live, f"{_LIVE} AND table_id IS ? AND slot = ? AND NOT replaced", table_id, slot
        )
        return found[0] if found else None

    async def complete(self, owed: Owed, receipt: Receipt) -> None:
        async with self._database.transaction() as session:
            await session.run("DELETE FROM outbox WHERE id = ?", owed.id)
            for live in (*receipt.kept, *receipt.forgotten):
                await session.run("DELETE FROM live_messages WHERE message_id = ?", live.message_id)
            for live in receipt.kept:
                await _insert_unless_gone(session, "live_messages", live)
            await insert_owed(session, receipt.owed)
            if receipt.arrived:
                await session.run(
                    f"UPDATE outbox SET failure = NULL WHERE destination = ? AND {_IS_CHORE}",
                    owed.destination,
                )

    async def retry(self, owed: Owed, due_at: float) -> None:
        await self._database.run(
            "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?", due_at, owed.id
        )

    async def give_up(self, owed: Owed, reason: str) -> None:
        await self._database.run("UPDATE outbox SET failure = ? WHERE id = ?", reason, owed.id)

    async def give_up_damaged(self) -> int:
        """Set aside the rows that cannot be read at all, and count them."""
        damaged = f"failure IS NULL AND NOT ({_SOUND})"
        found = await self._database.run(f"SELECT id FROM outbox WHERE {damaged}")
        if found:
            await self._database.run(f"UPDATE outbox SET failure = 'it is damaged' WHERE {damaged}")
        return len(found)


async def insert_owed(session: Session, rows: Iterable[Owed]) -> None:
    """For a store whose own transaction owes messages."""
    for owed in rows:
        await _insert_unless_gone(session, "outbox", owed)


async def _insert_unless_gone(session: Session, name: str, row: Live | Owed) -> None:
    """A game may be deleted while one of its messages is on its way."""
    if row.table_id is None or await session.run("SELECT 1 FROM tables WHERE id = ?", row.table_id):
        await session.insert(name, row.table_id, [row])
