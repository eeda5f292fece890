"""The messages that are owed. They are added with their table, by `TableStore.save`."""

from db.database import Database
from db.rows import Owed


class OutboxStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def first_for(self, destination: int) -> Owed | None:
        found = await self._database.select(
            Owed,
            "SELECT * FROM outbox WHERE destination = ? AND failure IS NULL ORDER BY id LIMIT 1",
            destination,
        )
        return found[0] if found else None

    async def heads(self) -> dict[int, float]:
        """When each destination's first message is due."""
        rows = await self._database.run(
            "SELECT destination, due_at, min(id) FROM outbox WHERE failure IS NULL"
            " GROUP BY destination"
        )
        return {row["destination"]: row["due_at"] for row in rows}

    async def remove(self, owed: Owed) -> None:
        await self._database.run("DELETE FROM outbox WHERE id = ?", owed.id)

    async def retry(self, owed: Owed, due_at: float) -> None:
        await self._database.run(
            "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?", due_at, owed.id
        )

    async def give_up(self, owed: Owed, reason: str) -> None:
        await self._database.run("UPDATE outbox SET failure = ? WHERE id = ?", reason, owed.id)
