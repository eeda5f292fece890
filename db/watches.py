"""Who wants to hear of open tables."""

from collections.abc import Iterable

from db.database import Database, Session
from db.rows import Person, UserId


class WatchStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def watched(self, guild_id: int, user_id: UserId) -> list[str]:
        return await self._database.column(
            str, "SELECT game FROM watches WHERE guild_id = ? AND user_id = ?", guild_id, user_id
        )

    async def watch(self, guild_id: int, user_id: UserId, game: str) -> None:
        await self._database.run(
            "INSERT OR IGNORE INTO watches VALUES (?, ?, ?)", guild_id, game, user_id
        )

    async def unwatch(self, guild_id: int, user_id: UserId, game: str | None = None) -> None:
        await self._database.run(
            "DELETE FROM watches WHERE guild_id = ? AND user_id = ? AND game = ifnull(?, game)",
            *(guild_id, user_id, game),
        )

    async def watchers(self, guild_id: int, game: str, told_before: float) -> list[Person]:
        """Those who have waited longest come first."""
        return await self._database.select(
            Person,
            "SELECT people.* FROM watches JOIN people ON id = user_id"
            " WHERE guild_id = ? AND game = ? AND told_at <= ? ORDER BY told_at",
            *(guild_id, game, told_before),
        )


async def note_told(session: Session, watchers: Iterable[UserId], now: float) -> None:
    for user_id in watchers:
        await session.run("UPDATE people SET told_at = ? WHERE id = ?", now, user_id)
