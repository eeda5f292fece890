"""How far people have come in the games' lessons."""

from dataclasses import dataclass

from db.database import Database
from db.rows import UserId


@dataclass(frozen=True)
class Bookmark:
    game: str
    trail: str = ""
    """The answers so far. It is empty again once the lesson is finished."""
    has_finished: bool = False
    """At any time."""


class LessonStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: UserId) -> dict[str, Bookmark]:
        found = await self._database.select(
            Bookmark, "SELECT * FROM lessons WHERE user_id = ?", user_id
        )
        return {bookmark.game: bookmark for bookmark in found}

    async def keep(self, user_id: UserId, bookmark: Bookmark) -> None:
        """Nothing is kept of somebody who is not among the people."""
        await self._database.run(
            "INSERT INTO lessons SELECT id, ?2, ?3, ?4 FROM people WHERE id = ?1"
            " ON CONFLICT DO UPDATE SET trail = ?3, has_finished = max(has_finished, ?4)",
            *(user_id, bookmark.game, bookmark.trail, bookmark.has_finished),
        )

    async def is_new_to(self, user_id: UserId, game: str) -> bool:
        """Whether they have neither made a move in that game nor finished its lesson."""
        return not await self._database.run(
            "SELECT 1 FROM lessons WHERE user_id = ?1 AND game = ?2 AND has_finished"
            " UNION ALL SELECT 1 FROM seats JOIN tables ON id = table_id"
            " WHERE user_id = ?1 AND game = ?2 AND has_moved LIMIT 1",
            *(user_id, game),
        )
