"""How reliably and how fast people play on each server, kept up to date with every change."""

from collections.abc import Collection, Iterable

from db.database import Database, Session, marks
from db.rows import Conduct, Deed, UserId

ANSWERS_KEPT = 50


class ConductStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, guild_id: int, users: Collection[UserId]) -> dict[UserId, Conduct]:
        async with self._database.reading() as session:
            return await conduct_of(session, guild_id, users)


async def conduct_of(
    session: Session, guild_id: int, users: Collection[UserId | None]
) -> dict[UserId, Conduct]:
    sql = f"SELECT * FROM conduct WHERE guild_id = ? AND user_id IN ({marks(users)})"
    return {each.user_id: each for each in await session.select(Conduct, sql, guild_id, *users)}


async def add_deeds(session: Session, guild_id: int, deeds: Iterable[Deed]) -> None:
    for deed in deeds:
        known = await conduct_of(session, guild_id, [deed.user_id])
        conduct = known.get(deed.user_id) or Conduct(deed.user_id)
        await session.run(
            "INSERT OR REPLACE INTO conduct VALUES (?, ?, ?, ?, ?)",
            guild_id,
            deed.user_id,
            conduct.finished + deed.finished,
            conduct.forfeited + deed.forfeited,
            str([*conduct.answers, *deed.answers][-ANSWERS_KEPT:]),
        )
