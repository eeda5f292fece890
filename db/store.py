"""The whole store, by subject."""

from pathlib import Path

from db.conduct import ConductStore
from db.database import Database
from db.deletions import DeletionStore
from db.finished import FinishedStore
from db.history import HistoryStore
from db.leagues import LeagueStore
from db.lessons import LessonStore
from db.outbox import OutboxStore
from db.people import PeopleStore
from db.pings import PingStore
from db.preludes import PreludeStore
from db.servers import ServerStore
from db.shelves import ShelfStore
from db.tables import TableStore
from db.watches import WatchStore


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.tables = TableStore(database)
        self.servers = ServerStore(database)
        self.pings = PingStore(database)
        self.watches = WatchStore(database)
        self.leagues = LeagueStore(database)
        self.history = HistoryStore(database)
        self.finished = FinishedStore(database)
        self.preludes = PreludeStore(database)
        self.outbox = OutboxStore(database)
        self.shelves = ShelfStore(database)
        self.conduct = ConductStore(database)
        self.deletions = DeletionStore(database)
        self.lessons = LessonStore(database)
        self.people = PeopleStore(database)

    @classmethod
    async def open(cls, path: Path) -> "Store":
        return cls(await Database.open(path))

    async def close(self) -> None:
        await self.database.close()

    async def fact(self, name: str) -> float | str | None:
        """Something that the bot remembers about itself, or `None`."""
        found = await self.database.run("SELECT value FROM facts WHERE name = ?", name)
        return found[0]["value"] if found else None

    async def set_facts(self, **facts: float | str) -> None:
        await self.database.run(
            f"INSERT OR REPLACE INTO facts VALUES {', '.join('(?, ?)' for _ in facts)}",
            *(part for fact in facts.items() for part in fact),
        )
