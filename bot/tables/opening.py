"""Making a table: for somebody who asks, or ready seated and with no interaction."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager

from bot.tables import lobby, threads
from bot.tables.service import Tables
from bot.tables.transaction import Caller, Transaction
from db.rows import SeatRow, Table


def sample(game: str, guild_id: int = 0) -> Table:
    """A table that is never stored, on which to try options."""
    return Table(game, guild_id, 0, None, 0)


@asynccontextmanager
async def started(
    tables: Tables,
    guild_id: int,
    parent_id: int,
    game: str,
    players: Sequence[Caller],
    options: Mapping[str, str],
) -> AsyncIterator[Transaction]:
    """A running game in a thread of its own, with the players seated in this order."""
    host = players[0]
    table = Table(game, guild_id, 0, host.id, tables.clock.now())
    for place, player in enumerate(players):
        table.seats.append(SeatRow(place, player.id, player.name, place=place))
        if person := await tables.store.people.get(player.id):
            table.people[player.id] = person
    async with tables.create(table) as transaction:
        threads.ask_for(transaction, parent_id)
        lobby.set_options(transaction, host, options)
        lobby.start(transaction, host)
        yield transaction
