"""Who has been pinged lately by an invitation that they have not accepted."""

from collections.abc import Iterable

from db.database import Database, Session
from db.rows import UserId


class PingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def pinged_by(self, inviter: UserId, since: float) -> list[int]:
        return await self._database.column(
            int, "SELECT invited FROM pings WHERE inviter = ? AND at > ?", inviter, since
        )

    async def forget_pings(self, before: float) -> None:
        await self._database.run("DELETE FROM pings WHERE at <= ?", before)


async def note_pings(session: Session, inviter: UserId, invited: Iterable[int], now: float) -> None:
    for user_id in invited:
        await session.run("INSERT OR REPLACE INTO pings VALUES (?, ?, ?)", inviter, user_id, now)


async def note_acceptance(session: Session, inviter: UserId | None, invited: UserId) -> None:
    await session.run("DELETE FROM pings WHERE inviter = ? AND invited = ?", inviter, invited)
