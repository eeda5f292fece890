"""A game's past: its log, its stored moments and its undo checkpoints."""

from collections.abc import Sequence

from db.database import Database, marks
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
        return await self._database.select(
            Moment,
            f"SELECT * FROM moments WHERE table_id = ? AND number IN ({marks(numbers)})"
            " ORDER BY number",
            *(table_id, *numbers),
        )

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
