"""People's settings, and forgetting people and servers."""

from collections.abc import Collection

from db.columns import columns
from db.database import Database, Session, marks
from db.kinds import OwedKind
from db.rows import NO_SERVER, Person, UserId
from db.shelves import drop_unused_boxes

_BULLETINS_GUILD = "CASE WHEN json_valid(facts) THEN json_extract(facts, '$.guild') END"


class PeopleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: UserId) -> Person | None:
        found = await self._database.glance(Person, "SELECT * FROM people WHERE id = ?", user_id)
        return found[0] if found else None

    async def set(self, user_id: UserId, **values: object) -> None:
        """Change only the named settings, so that two writers do not undo each other."""
        if unknown := values.keys() - columns(Person):
            raise KeyError(unknown)
        updates = ", ".join(f"{name} = excluded.{name}" for name in values)
        await self._database.run(
            f"INSERT INTO people (id, {', '.join(values)}) VALUES (?, {marks(values)})"
            f" ON CONFLICT (id) DO UPDATE SET {updates}",
            *(user_id, *values.values()),
        )

    async def forget(self, user_id: UserId) -> None:
        """To the last trace: also the ids of DMs that are not yet deleted, and the log's copies."""
        async with self._database.transaction() as session:
            await forget_person(session, user_id)
            for name in ("outbox", "live_messages"):
                await session.run(f"DELETE FROM {name} WHERE private AND destination = ?", user_id)
            await _drop_ownerless_tables(session)
        await self._database.erase_log()

    async def mark_guild(self, guild_id: int, departed_at: float | None) -> None:
        """Note that the bot was removed from a server, or with `None` that it is back."""
        if departed_at is None:
            await self._database.run("DELETE FROM departed_guilds WHERE id = ?", guild_id)
        else:
            await self._database.run(
                "INSERT OR IGNORE INTO departed_guilds VALUES (?, ?)", guild_id, departed_at
            )

    async def mark_guilds(self, present: Collection[int], now: float) -> None:
        """Catch up on removals and returns that happened while the bot was down."""
        ids = str(list(present))
        async with self._database.transaction() as session:
            await session.run(
                "DELETE FROM departed_guilds WHERE id IN (SELECT value FROM json_each(?))", ids
            )
            await session.run(
                "INSERT OR IGNORE INTO departed_guilds SELECT guild_id, ? FROM"
                " (SELECT guild_id FROM tables UNION SELECT guild_id FROM watches"
                " UNION SELECT guild_id FROM leagues"
                " UNION SELECT guild_id FROM shelves UNION SELECT id FROM servers)"
                " WHERE guild_id NOT IN (SELECT value FROM json_each(?)) AND guild_id != ?"
                " AND typeof(guild_id) = 'integer'",
                *(now, ids, NO_SERVER),
            )
            await _drop_ownerless_tables(session)

    async def forget_guilds(self, departed_before: float) -> None:
        """Delete those servers' games, and the settings of people who played nowhere else."""
        gone = "SELECT id FROM departed_guilds WHERE departed_at <= ?1"
        if not await self._database.run(gone, departed_before):
            return
        players = (
            "SELECT user_id FROM (SELECT user_id, guild_id FROM seats JOIN tables ON id = table_id"
            " UNION SELECT user_id, guild_id FROM former_players JOIN tables ON id = table_id"
            " UNION SELECT host_id, guild_id FROM tables"
            " UNION SELECT user_id, guild_id FROM entrants JOIN leagues ON id = league_id"
            " UNION SELECT user_id, guild_id FROM watches) WHERE user_id NOT NULL"
        )
        async with self._database.transaction() as session:
            await session.run(
                f"DELETE FROM people WHERE id IN ({players} AND guild_id IN ({gone})"
                f" EXCEPT {players} AND guild_id NOT IN ({gone}))",
                departed_before,
            )
            for name in ("tables", "conduct"):
                await session.run(f"DELETE FROM {name} WHERE guild_id IN ({gone})", departed_before)
            await session.run(f"DELETE FROM shelves WHERE guild_id IN ({gone})", departed_before)
            await drop_unused_boxes(session)
            for rows in (
                "servers WHERE id",
                "watches WHERE guild_id",
                "leagues WHERE guild_id",
                *(f"{name} WHERE {_BULLETINS_GUILD}" for name in ("outbox", "live_messages")),
            ):
                await session.run(f"DELETE FROM {rows} IN ({gone})", departed_before)
            await session.run(f"DELETE FROM departed_guilds WHERE id IN ({gone})", departed_before)
        await self._database.erase_log()


async def forget_person(session: Session, user_id: UserId) -> None:
    """All but what the deletion of their DMs needs, which removes itself when it is done."""
    await session.run("DELETE FROM people WHERE id = ?", user_id)
    await session.run("DELETE FROM pings WHERE ? IN (inviter, invited)", user_id)
    await session.run("DELETE FROM conduct WHERE user_id = ?", user_id)
    await session.run(
        "DELETE FROM outbox WHERE private AND destination = ? AND kind != ?", user_id, OwedKind.TIDY
    )
    for name in ("outbox", "live_messages"):
        await session.run(f"DELETE FROM {name} WHERE instr(facts, ?)", str(user_id))


async def _drop_ownerless_tables(session: Session) -> None:
    """The private tables of people who are forgotten. They outlast that only to delete DMs."""
    if await session.run(
        "DELETE FROM tables WHERE guild_id = ? AND NOT EXISTS"
        " (SELECT 1 FROM seats WHERE table_id = id AND user_id > 0) RETURNING id",
        NO_SERVER,
    ):
        await drop_unused_boxes(session)
