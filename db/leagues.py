"""Leagues, their entrants and their pairings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import zip_longest

from db.columns import Joined, Json, JsonRow, columns, stored_values
from db.database import Database, Session, marks
from db.rows import UserId

UNPLACED = 0
"""The place of somebody who scores nothing, and whom every placed player has beaten."""


class Phase(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


class Ruling(StrEnum):
    """How a pairing got its places."""

    PLAYED = "played"
    BYE = "bye"
    WALKOVER = "walkover"
    DEADLINE = "deadline"
    CALLED_OFF = "called-off"
    CORRECTED = "corrected"


@dataclass
class Entrant:
    number: int
    """From 0. The start draws them by lot."""
    user_id: UserId | None
    """`None` once they have deleted their data."""
    name: str
    withdrawn: bool = False


@dataclass(frozen=True)
class Stopwatch:
    """How long a table has waited for each seat."""

    seconds: tuple[float, ...] = ()
    awaited: tuple[int, ...] = ()
    since: float = 0
    """Running. When `seconds` was last brought up to date."""


@dataclass
class Pairing(JsonRow):
    """One table of one round, or a bye."""

    league_id: int
    round: int
    number: int
    entrants: Json[list[int]] = field(default_factory=list)
    """By seat."""
    table_id: int | None = None
    ruling: Ruling | None = None
    places: Json[list[int]] = field(default_factory=list)
    """By seat and from 1, once there is a ruling."""
    absent: Json[list[int]] = field(default_factory=list)
    """Entrants who forfeited without a move, until they have been withdrawn for it."""
    stopwatch: Json[Stopwatch] = field(default_factory=Stopwatch)
    warned: bool = False


@dataclass
class League(JsonRow):
    game: str
    guild_id: int
    channel_id: int
    """Where its standings are."""
    parent_id: int
    """Where its games get their threads."""
    organiser_id: UserId | None
    is_swiss: bool
    rounds: int
    """A round robin has none until it starts."""
    table_size: int
    round_days: int
    deadline: float = 0
    """Running. The end of the sign-up, or of the round."""
    options: Json[dict[str, str]] = field(default_factory=dict)
    phase: Phase = Phase.SIGN_UP
    round: int = 0
    id: int = 0

    entrants: Joined[list[Entrant]] = field(default_factory=list)
    pairings: Joined[list[Pairing]] = field(default_factory=list)

    @property
    def is_open(self) -> bool:
        return self.phase in (Phase.SIGN_UP, Phase.RUNNING)

    @property
    def active(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.withdrawn]

    @property
    def undecided(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.ruling is None]

    def entrant_of(self, user_id: UserId) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.user_id == user_id), None)

    def pairing_of(self, entrant: Entrant) -> Pairing | None:
        """In this round."""
        current = (pairing for pairing in self.pairings if pairing.round == self.round)
        return next((pairing for pairing in current if entrant.number in pairing.entrants), None)


class LeagueStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, league_id: int) -> League | None:
        found = await self._find("id = ?", league_id)
        return found[0] if found else None

    async def unfinished(self) -> list[League]:
        return await self._find("phase IN ('sign-up', 'running')")

    async def latest(self, guild_id: int, count: int) -> list[League]:
        """A server's unfinished leagues, and then its newest others."""
        return await self._find(
            "guild_id = ? ORDER BY phase IN ('sign-up', 'running') DESC, id DESC LIMIT ?",
            *(guild_id, count),
        )

    async def of_user(self, user_id: UserId) -> list[League]:
        return await self._find(
            "organiser_id = ?1 OR id IN (SELECT league_id FROM entrants WHERE user_id = ?1)",
            user_id,
        )

    async def pairing_at(self, table_id: int) -> Pairing | None:
        found = await self._database.select(
            Pairing, "SELECT * FROM pairings WHERE table_id = ?", table_id
        )
        return found[0] if found else None

    async def _find(self, condition: str, *values: object) -> list[League]:
        async with self._database.reading() as session:
            found = await session.select(
                League, f"SELECT * FROM leagues WHERE {condition}", *values
            )
            for league in found:
                league.entrants = await session.select(
                    Entrant, "SELECT * FROM entrants WHERE league_id = ? ORDER BY number", league.id
                )
                league.pairings = await session.select(
                    Pairing,
                    "SELECT * FROM pairings WHERE league_id = ? ORDER BY round, number",
                    league.id,
                )
        return found


async def add_league(session: Session, league: League) -> int:
    names = [name for name in columns(League) if name != "id"]
    await session.run(
        f"INSERT INTO leagues ({', '.join(names)}) VALUES ({marks(names)})",
        *stored_values(league, names),
    )
    return int((await session.run("SELECT last_insert_rowid()"))[0][0])


async def save_league(session: Session, league: League, before: League) -> None:
    """A pairing is written only if it has changed, since its table's commits write it too."""
    names = columns(League)
    await session.run(
        f"UPDATE leagues SET ({', '.join(names)}) = ({marks(names)}) WHERE id = ?",
        *(*stored_values(league, names), league.id),
    )
    if league.entrants != before.entrants:
        await session.run("DELETE FROM entrants WHERE league_id = ?", league.id)
        for entrant in league.entrants:
            values = [league.id, *stored_values(entrant, columns(Entrant))]
            await _put(session, "entrants", ("league_id", *columns(Entrant)), values)
    for pairing, old in zip_longest(league.pairings, before.pairings):
        if pairing != old:
            await save_pairing(session, pairing)


async def save_pairing(session: Session, pairing: Pairing) -> None:
    await _put(session, "pairings", columns(Pairing), stored_values(pairing, columns(Pairing)))


async def _put(session: Session, name: str, names: Sequence[str], values: Sequence[object]) -> None:
    await session.run(f"REPLACE INTO {name} ({', '.join(names)}) VALUES ({marks(names)})", *values)
