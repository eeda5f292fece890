"""Making a table: for somebody who asks, or ready seated and with no interaction."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress

from bot.tables import invitations, lobby, threads
from bot.tables.invitations import Invited
from bot.tables.options import apply_options
from bot.tables.service import Tables
from bot.tables.transaction import Caller, Transaction
from bot.tables.wishes import NewTable
from db.rows import SeatRow, Table
from db.servers import Server
from rules import RuleError


def sample(game: str, guild_id: int = 0) -> Table:
    """A table that is never stored, on which to try options."""
    return Table(game, guild_id, 0, None, 0)


def apply_defaults(table: Table, server: Server) -> None:
    for name, text in server.defaults.get(table.game, {}).items():
        # A later release of the game may have dropped the option.
        with suppress(RuleError):
            apply_options(table, {name: text})


async def as_wanted(
    tables: Tables, table: Table, host: Caller, wanted: NewTable, start: lobby.Start = lobby.start
) -> Invited:
    """Store a new table: a lobby, or against computers alone, a running game."""
    if not wanted.rematch_of:
        apply_defaults(table, await tables.store.servers.get(table.guild_id))
    own = [guest for guest in wanted.guests if guest.user_id == host.id]
    async with tables.create(table) as transaction:
        if table.parent_id:
            threads.ask_for(transaction, table.parent_id)
        table.organised, table.invitations = wanted.is_for_others, [*own]
        if wanted.is_for_others and len(wanted.guests) in transaction.game.players:
            table.size = len(wanted.guests)
        if own or not wanted.is_for_others:
            lobby.join(transaction, host)
        lobby.set_options(transaction, host, wanted.options)
        for computer in wanted.computers:
            lobby.add_computer(transaction, host, computer.level, computer.place)
        invited = await invitations.invite(transaction, tables.store, host, wanted.guests)
        if wanted.is_solo(host.id):
            start(transaction, host)
    return invited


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
