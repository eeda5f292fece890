"""What games are played on from. A record is opaque text here."""

from collections.abc import Collection
from dataclasses import dataclass, field

from db.columns import Json, JsonRow, columns, stored_values
from db.database import Database, Session, marks
from db.rows import UserId


@dataclass
class UploadedRecord(JsonRow):
    """Somebody's latest `/new record:`, kept so that a restart does not lose its screen."""

    user_id: UserId
    token: str
    """Names it in controls, which must not come to mean a later upload."""
    record: str
    at: float
    points: Json[list[tuple[int, int]]] = field(default_factory=list)
    """Each turn that can be played on from, and how many actions come before it."""


class PreludeStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_table(self, table_id: int) -> str | None:
        """The record of all that came before the table's own log."""
        found = await self._database.column(
            str, "SELECT record FROM preludes WHERE table_id = ?", table_id
        )
        return found[0] if found else None

    async def is_in_play(self, seeds: Collection[str]) -> bool:
        """Whether an unfinished game is dealt from one of these."""
        return bool(
            await self._database.run(
                "SELECT 1 FROM tables WHERE status IN ('playing', 'shelved')"
                f" AND seed IN ({marks(seeds)}) LIMIT 1",
                *seeds,
            )
        )

    async def upload(self, user_id: UserId, token: str) -> UploadedRecord | None:
        found = await self._database.select(
            UploadedRecord, "SELECT * FROM uploads WHERE user_id = ? AND token = ?", user_id, token
        )
        return found[0] if found else None

    async def keep(self, upload: UploadedRecord, dropping_before: float) -> None:
        async with self._database.transaction() as session:
            await session.run("DELETE FROM uploads WHERE at < ?", dropping_before)
            names = columns(UploadedRecord)
            await session.run(
                f"REPLACE INTO uploads ({', '.join(names)}) VALUES ({marks(names)})",
                *stored_values(upload, names),
            )


async def add_prelude(session: Session, table_id: int, record: str) -> None:
    await session.run("INSERT INTO preludes VALUES (?, ?)", table_id, record)
