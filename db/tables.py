"""Games' tables: loading one whole, saving one whole, and finding them."""

from collections.abc import AsyncIterator, Sequence
from typing import NamedTuple, TypeVar

from db.columns import columns, from_rows, stored_values
from db.conduct import add_deeds, conduct_of
from db.database import Database, Session, marks
from db.errors import ChannelTaken, StoreError
from db.history import archive
from db.kinds import OwedKind, Status
from db.rows import Changes, FormerPlayer, Invitation, Person, SeatRow, Table, TableSummary, Vote
from db.shelves import shelf_of

T = TypeVar("T", bound=TableSummary)

_UNFINISHED = "('lobby', 'playing', 'shelved')"

# A later one of these says all that an unsent earlier one would.
_SUPERSEDING = (OwedKind.HAND, OwedKind.LOBBY)


class Ending(NamedTuple):
    at: float
    table_id: int


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, table_id: int) -> Table | None:
        async with self._database.glancing() as session:
            tables = await _with_seats(session, Table, "id = ?", table_id)
            for table in tables:
                table.former_players = await session.select(
                    FormerPlayer, "SELECT * FROM former_players WHERE table_id = ?", table_id
                )
                table.votes = await session.select(
                    Vote, "SELECT * FROM votes WHERE table_id = ? ORDER BY number", table_id
                )
                users = [table.host_id, *(seat.user_id for seat in table.seats)]
                people = await session.select(
                    Person, f"SELECT * FROM people WHERE id IN ({marks(users)})", *users
                )
                table.people = {person.id: person for person in people}
                if table.status == Status.LOBBY:
                    table.shelf = await shelf_of(session, table.guild_id, table.game)
                    table.invitations = await session.select(
                        Invitation, "SELECT * FROM invitations WHERE table_id = ?", table_id
                    )
                    table.conduct = await conduct_of(session, table.guild_id, users)
                if table.box:
                    boxes = await session.run("SELECT text FROM boxes WHERE digest = ?", table.box)
                    table.box_text = boxes[0]["text"] if boxes else None
        return tables[0] if tables else None

    async def each(self, ids: Sequence[int], start: int = 0) -> AsyncIterator[tuple[int, Table]]:
        """With its position, and loaded only when it is reached."""
        for position, table_id in enumerate(ids[start:], start):
            if table := await self.load(table_id):
                yield position, table

    async def save(self, table: Table, changes: Changes) -> None:
        """Store the table, its log, its timers and the messages that it owes: all, or nothing."""
        async with self._database.transaction() as session:
            table_id = await save_table(session, table, changes)
        table.id = table_id

    async def in_channel(self, channel_id: int) -> TableSummary | None:
        """The channel's lobby or running game, or else its latest one."""
        found = await self._find(
            "id = (SELECT id FROM tables WHERE channel_id = ?"
            " ORDER BY status IN ('lobby', 'playing') DESC, state != '' DESC, id DESC LIMIT 1)",
            channel_id,
        )
        return found[0] if found else None

    async def guild_of(self, table_id: int) -> int | None:
        async with self._database.glancing() as session:
            found = await session.run("SELECT guild_id FROM tables WHERE id = ?", table_id)
        return found[0][0] if found else None

    async def last_played_in(self, channel_id: int) -> TableSummary | None:
        """The channel's latest game that was begun and is over."""
        found = await self._find(
            "id = (SELECT max(id) FROM tables"
            " WHERE channel_id = ? AND status = 'over' AND moments)",
            channel_id,
        )
        return found[0] if found else None

    async def of_user(self, user_id: int, *, finished_too: bool = False) -> list[TableSummary]:
        """The tables at which the user holds a seat, or with `finished_too` has any trace."""
        if finished_too:
            return await self._find(
                "id IN (SELECT table_id FROM seats WHERE user_id = ?1"
                " UNION SELECT table_id FROM invitations WHERE user_id = ?1"
                " UNION SELECT table_id FROM former_players WHERE user_id = ?1) OR host_id = ?1",
                user_id,
            )
        return await self._find(
            f"status IN {_UNFINISHED} AND id IN"
            " (SELECT table_id FROM seats INDEXED BY unfinished_seats"
            " WHERE user_id = ? AND ended_at IS NULL AND status = 'playing')",
            user_id,
        )

    async def of_guild(self, guild_id: int) -> list[TableSummary]:
        return await self._find(f"guild_id = ? AND status IN {_UNFINISHED}", guild_id)

    async def count_in_guild(self, guild_id: int) -> int:
        (count,) = await self._database.column(
            int,
            "SELECT count(*) FROM tables WHERE guild_id = ? AND status IN ('lobby', 'playing')",
            guild_id,
        )
        return count

    async def endings(self, guild_id: int, first: Ending | None = None) -> list[Ending]:
        """A server's games that have a result, in the order in which they ended."""
        rows = await self._database.run(
            "SELECT moved_at, id FROM tables INDEXED BY finished_tables"
            " WHERE guild_id = ? AND result IS NOT NULL AND (moved_at, id) >= (?, ?)"
            " AND typeof(moved_at) = 'real' ORDER BY moved_at, id",
            *(guild_id, *(first or Ending(0, 0))),
        )
        return [Ending(*row) for row in rows]

    async def guilds_with_results(self, fewest: int, most_guilds: int) -> list[int]:
        return await self._database.column(
            int,
            "SELECT guild_id FROM tables INDEXED BY finished_tables"
            " WHERE result IS NOT NULL AND guild_id > 0"
            " GROUP BY guild_id HAVING count(*) >= ? ORDER BY count(*) DESC LIMIT ?",
            *(fewest, most_guilds),
        )

    async def summaries(self, table_ids: Sequence[int]) -> list[TableSummary]:
        """In that order."""
        tables = await self._find(f"id IN ({marks(table_ids)})", *table_ids)
        return sorted(tables, key=lambda table: table_ids.index(table.id))

    async def rename(self, guild_id: int, user_id: int, name: str) -> bool:
        """Give the user's seats on that server this name, and say whether any had another."""
        outdated = (
            # As two ranges, so that the index skips all the seats that have the name.
            "(user_id = ?2 AND name < ?3 OR user_id = ?2 AND name > ?3)"
            " AND (SELECT guild_id FROM tables WHERE id = table_id) = ?1"
        )
        values = (guild_id, user_id, name)
        async with self._database.glancing() as session:
            if not await session.run(f"SELECT 1 FROM seats WHERE {outdated} LIMIT 1", *values):
                return False
        await self._database.run(f"UPDATE seats SET name = ?3 WHERE {outdated}", *values)
        return True

    async def awaiting_computers(self) -> list[int]:
        return await self._database.column(
            int,
            "SELECT DISTINCT table_id FROM seats WHERE awaited_since NOT NULL AND level NOT NULL",
        )

    async def with_due_timers(self, now: float) -> list[int]:
        return await self._database.column(
            int,
            # Text sorts after every number. Ringing works a damaged timer out again.
            "SELECT table_id FROM timers INDEXED BY timers_by_time WHERE due_at <= ?"
            " UNION SELECT table_id FROM timers INDEXED BY timers_by_time WHERE due_at >= ''",
            now,
        )

    async def latest_downtime(self) -> float:
        """As the seats' clocks last saw it, for when the bot's own figure is damaged."""
        (downtime,) = await self._database.column(
            float,
            "SELECT ifnull(max(json_extract(wait, '$.downtime') + 0), 0) FROM seats"
            " WHERE json_valid(wait)",
        )
        return downtime

    async def next_timer(self) -> float | None:
        first = await self._database.column(
            float, "SELECT due_at FROM timers WHERE due_at < '' ORDER BY 1 LIMIT 1"
        )
        return first[0] if first else None

    async def postpone_timers(self, table_id: int, until: float) -> None:
        await self._database.run(
            "UPDATE timers SET due_at = max(due_at, ?) WHERE table_id = ?", until, table_id
        )

    async def _find(self, condition: str, *values: object) -> list[TableSummary]:
        async with self._database.reading() as session:
            return await _with_seats(session, TableSummary, condition, *values)


async def save_table(session: Session, table: Table, changes: Changes) -> int:
    """Within a transaction that may hold more. Returns the table's id."""
    if not isinstance(table, Table):
        raise TypeError("only a whole table, from `load`, can be saved")
    if box := changes.box:
        await session.run("INSERT OR IGNORE INTO boxes VALUES (?, ?)", box.digest, box.text)
    table_id = await _save_row(session, table, has_new_box=box is not None)
    for name, rows in (
        ("seats", table.seats),
        ("invitations", table.invitations),
        ("former_players", table.former_players),
        ("votes", table.votes),
        ("timers", changes.timers),
    ):
        await session.run(f"DELETE FROM {name} WHERE table_id = ?", table_id)
        await session.insert(name, table_id, rows)
    # A damaged length reads as 0, which would cut off the whole log.
    if "log_length" not in table.damaged:
        await _save_tail(session, "log", table_id, table.log_length, changes.log)
    await _save_tail(session, "checkpoints", table_id, table.undo_depth, changes.checkpoints)
    await session.insert("moments", table_id, changes.moments)
    if table.status == Status.OVER:
        await archive(session, table_id)
    for owed in changes.owed:
        if owed.kind in _SUPERSEDING:
            await session.run(
                "DELETE FROM outbox WHERE table_id = ? AND kind = ? AND destination = ?",
                *(table_id, owed.kind, owed.destination),
            )
    await session.insert("outbox", table_id, changes.owed)
    await add_deeds(session, table.guild_id, changes.deeds)
    for write in changes.writes:
        await write(session, table_id)
    return table_id


async def _with_seats(session: Session, kind: type[T], condition: str, *values: object) -> list[T]:
    names = ", ".join(columns(kind))
    found = await session.select(kind, f"SELECT {names} FROM tables WHERE {condition}", *values)
    tables = {table.id: table for table in found}
    rows = await session.run(
        "SELECT * FROM seats WHERE table_id IN (SELECT value FROM json_each(?)) ORDER BY seat",
        str(list(tables)),
    )
    for row, seat in zip(rows, from_rows(SeatRow, rows), strict=True):
        tables[row["table_id"]].seats.append(seat)
    return found


async def _save_tail(
    session: Session, name: str, table_id: int, length: int, added: Sequence[object]
) -> None:
    """The added rows are the last of `length`, and replace any that were undone."""
    await session.run(
        f"DELETE FROM {name} WHERE table_id = ? AND number >= ?", table_id, length - len(added)
    )
    await session.insert(name, table_id, added)


async def _save_row(session: Session, table: Table, has_new_box: bool) -> int:
    written = [name for name in columns(Table) if name != "id"]
    if table.id and not has_new_box and (table.box or "box" in table.damaged):
        # SQLite checks a reference whenever it is written, so a damaged one would fail each save.
        written.remove("box")
    names, values = ", ".join(written), stored_values(table, written)
    try:
        if table.id:
            await session.run(
                f"UPDATE tables SET ({names}) = ({marks(values)}) WHERE id = ?", *values, table.id
            )
            return table.id
        await session.run(f"INSERT INTO tables ({names}) VALUES ({marks(values)})", *values)
    except StoreError as error:
        if "tables.channel_id" in str(error):
            raise ChannelTaken from None
        raise
    return int((await session.run("SELECT last_insert_rowid()"))[0][0])
