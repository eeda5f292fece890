"""A game's past: its log, its stored moments and its undo checkpoints."""

from collections.abc import Sequence

from db import archives
from db.database import Database, Session, marks
from db.rows import Checkpoint, LogRow, Moment


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def log(self, table_id: int, start: int, stop: int) -> list[LogRow]:
        return await self._database.select(
            LogRow,
            "SELECT * FROM log WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number",
            *(table_id, start, stop),
        )

    async def moments(self, table_id: int, numbers: Sequence[int]) -> list[Moment]:
        async with self._database.reading() as session:
            packed = await session.run("SELECT moments FROM archives WHERE table_id = ?", table_id)
            loose = await session.select(
                Moment,
                f"SELECT * FROM moments WHERE table_id = ? AND number IN ({marks(numbers)})"
                " ORDER BY number",
                *(table_id, *numbers),
            )
        archived = archives.unpacked(packed[0]["moments"]) if packed else []
        return [moment for moment in archived if moment.number in numbers] + loose

    async def moment(self, table_id: int, number: int) -> Moment:
        (moment,) = await self.moments(table_id, [number])
        return moment

    async def checkpoint(self, table_id: int, number: int) -> Checkpoint:
        (checkpoint,) = await self._database.select(
            Checkpoint,
            "SELECT * FROM checkpoints WHERE table_id = ? AND number = ?",
            *(table_id, number),
        )
        return checkpoint


async def archive(session: Session, table_id: int) -> None:
    """Pack the moments of a game that has ended, unless that is done."""
    if rows := await session.run(archives.LOOSE, table_id):
        await session.run(archives.STORE, table_id, archives.packed(list(map(tuple, rows))))
        await session.run(archives.CLEAR, table_id)
