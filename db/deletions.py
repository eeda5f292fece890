"""The deletions that a database has had. A backup lacks exactly those that came after it."""

from enum import StrEnum

from db.database import Database, Session
from db.rows import UserId
from db.tombstones import STORED, Tombstone, among

_USER_COLUMNS = ("user_id", "host_id", "organiser_id", "inviter", "invited")
_USER_FACTS = ("inviter", "invited", "called", "leavers")


class Progress(StrEnum):
    ERASED = "erased"
    """All is gone but what the deletion of their DMs needs."""
    DONE = "done"
    UNKNOWN = "unknown"
    """Nothing was stored about them."""


class DeletionStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def progress(self) -> dict[Tombstone, str]:
        stored = {row[0]: row[1] for row in await self._database.run(STORED)}
        return {tombstone: stored[tombstone] for tombstone in among(stored)}

    async def note(self, tombstone: Tombstone, progress: Progress) -> None:
        async with self._database.transaction() as session:
            await note_deletion(session, tombstone, progress)

    async def owes_dms(self, user_id: UserId) -> bool:
        owed = "SELECT 1 FROM outbox WHERE private AND destination = ? AND failure IS NULL"
        return bool(await self._database.run(owed, user_id))

    async def user_ids(self) -> set[UserId]:
        """Everybody of whom anything is stored. A new table is covered by its columns' names."""
        columns = await self._database.run(
            "SELECT owner.name, field.name"
            " FROM sqlite_master AS owner, pragma_table_info(owner.name) AS field"
            " WHERE owner.type = 'table'"
        )
        queries = ["SELECT id FROM people"]
        queries += [
            f"SELECT DISTINCT {column} FROM {name}"
            for name, column in columns
            if column in _USER_COLUMNS
        ]
        for name in ("outbox", "live_messages"):
            queries.append(f"SELECT destination FROM {name} WHERE private")
            queries += [
                f"SELECT value FROM {name}, json_each(iif(json_valid(facts), facts, 0), '$.{key}')"
                for key in _USER_FACTS
            ]
        found = [each for query in queries for each in await self._database.column(object, query)]
        return {UserId(each) for each in found if isinstance(each, int) and each > 0}


async def note_deletion(session: Session, tombstone: Tombstone, progress: Progress) -> None:
    await session.run(
        "INSERT OR REPLACE INTO facts VALUES ('deletion ' || ?, ?)", tombstone, progress
    )
