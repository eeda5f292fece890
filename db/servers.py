"""What a server's admins have set. A server that has set nothing has no row."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from db.columns import Json, JsonRow, columns, stored_values
from db.database import Database, marks
from db.outbox import insert_owed
from db.rows import Owed


@dataclass
class Server(JsonRow):
    id: int
    home_id: int | None = None
    """The text channel or forum in which games get their threads."""
    moderators_id: int | None = None
    """A role that counts as an admin at tables."""
    home_only: bool = False
    language: str = "en"
    """Of the home channel's message."""
    defaults: Json[dict[str, dict[str, str]]] = field(default_factory=dict)
    """Each game's options, as text."""


class ServerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, guild_id: int) -> Server:
        found = await self._database.select(Server, "SELECT * FROM servers WHERE id = ?", guild_id)
        return found[0] if found else Server(guild_id)

    async def with_seats_free(self, guild_id: int) -> list[int]:
        """Its lobbies, the oldest first, and then its games with a seat on offer."""
        return await self._database.column(
            int,
            "SELECT id FROM tables WHERE guild_id = ? AND status IN ('lobby', 'playing')"
            " AND (status = 'lobby'"
            " OR EXISTS (SELECT 1 FROM seats WHERE table_id = id AND offered))"
            " ORDER BY status, id",
            guild_id,
        )

    async def table_from(self, guild_id: int, origin: str) -> int | None:
        found = await self._database.column(
            int,
            "SELECT id FROM tables"
            " WHERE guild_id = ? AND status IN ('lobby', 'playing') AND origin = ?",
            *(guild_id, origin),
        )
        return found[0] if found else None

    async def games_of(self, user_id: int) -> int:
        """How many unfinished games they play in or organise, on all servers."""
        (count,) = await self._database.column(
            int,
            "SELECT count(*) FROM tables WHERE status != 'over' AND id IN"
            " (SELECT table_id FROM seats INDEXED BY unfinished_seats"
            " WHERE user_id = ?1 AND ended_at IS NULL AND status = 'playing'"
            " UNION SELECT id FROM tables INDEXED BY one_game_per_channel"
            " WHERE status IN ('lobby', 'playing') AND organised AND host_id = ?1)",
            user_id,
        )
        return count

    async def failure_of(self, owed: Owed) -> str | None:
        """Why Discord refused it, if it did."""
        found = await self._database.column(
            str,
            "SELECT failure FROM outbox WHERE destination = ? AND nonce = ? AND failure NOT NULL",
            *(owed.destination, owed.nonce),
        )
        return found[0] if found else None

    async def save(self, server: Server, owed: Iterable[Owed] = ()) -> None:
        names = columns(Server)
        async with self._database.transaction() as session:
            await session.run(
                f"INSERT OR REPLACE INTO servers ({', '.join(names)}) VALUES ({marks(names)})",
                *stored_values(server, names),
            )
            await insert_owed(session, owed)
