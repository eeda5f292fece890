"""Each server's shelf of boxes. A box's text is stored once, however many use it."""

from db.database import Database, Session
from db.rows import BoxRow, Shelved


class ShelfStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_guild(self, guild_id: int, game: str | None = None) -> list[Shelved]:
        async with self._database.reading() as session:
            return await shelf_of(session, guild_id, game)

    async def put(self, guild_id: int, game: str, name: str, box: BoxRow) -> None:
        """A box that replaces the default one is the default."""
        async with self._database.transaction() as session:
            await session.run("INSERT OR IGNORE INTO boxes VALUES (?, ?)", box.digest, box.text)
            await session.run(
                "INSERT INTO shelves (guild_id, game, name, digest) VALUES (?, ?, ?, ?)"
                " ON CONFLICT DO UPDATE SET digest = excluded.digest",
                *(guild_id, game, name, box.digest),
            )
            await drop_unused_boxes(session)

    async def remove(self, guild_id: int, game: str, name: str) -> None:
        async with self._database.transaction() as session:
            await session.run(
                "DELETE FROM shelves WHERE (guild_id, game, name) = (?, ?, ?)", guild_id, game, name
            )
            await drop_unused_boxes(session)

    async def make_default(self, guild_id: int, game: str, name: str | None) -> None:
        await self._database.run(
            "UPDATE shelves SET is_default = name IS ? WHERE (guild_id, game) = (?, ?)",
            *(name, guild_id, game),
        )


async def shelf_of(session: Session, guild_id: int, game: str | None) -> list[Shelved]:
    return await session.select(
        Shelved,
        "SELECT * FROM shelves JOIN boxes USING (digest)"
        " WHERE guild_id = ? AND game = ifnull(?, game) ORDER BY game, name",
        *(guild_id, game),
    )


async def drop_unused_boxes(session: Session) -> None:
    await session.run(
        "DELETE FROM boxes WHERE digest NOT IN (SELECT digest FROM shelves)"
        " AND NOT EXISTS (SELECT 1 FROM tables WHERE box = digest)"
    )
