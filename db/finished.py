"""Each person's finished games. A page costs the same however many there are."""

from dataclasses import dataclass

from db.database import Database


@dataclass(frozen=True)
class Finished:
    ended_at: float
    table_id: int


class FinishedStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, user_id: int, table_id: int) -> Finished | None:
        """`None` unless the game is over, and they have had a seat in it."""
        # The plus keeps SQLite from going through all of the user's games.
        sql = _games("table_id = ?2", user="+user_id")
        found = await self._database.select(Finished, sql, user_id, table_id)
        return found[0] if found else None

    async def latest(self, user_id: int, most: int, start: Finished | None) -> list[Finished]:
        """Newest first, from `start` on."""
        start = start or Finished(float("inf"), 0)
        return await self._database.select(
            Finished,
            f"{_games('(ended_at, table_id) <= (?2, ?3)')} ORDER BY 1 DESC, 2 DESC LIMIT ?4",
            *(user_id, start.ended_at, start.table_id, most),
        )

    async def after(self, user_id: int, most: int, start: Finished) -> list[Finished]:
        """Those that ended next after `start`, oldest first."""
        return await self._database.select(
            Finished,
            f"{_games('(ended_at, table_id) > (?2, ?3)')} ORDER BY 1, 2 LIMIT ?4",
            *(user_id, start.ended_at, start.table_id, most),
        )


def _games(condition: str, user: str = "user_id") -> str:
    """SQLite merges the two indexes in their order, and so stops at the limit."""
    return " UNION ".join(
        f"SELECT ended_at, table_id FROM {name}"
        f" WHERE {user} = ?1 AND ended_at NOT NULL AND {condition}"
        for name in ("seats", "former_players")
    )
