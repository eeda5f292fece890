"""Tells the home channel and the watchers when what a table offers has changed."""

import hashlib

from bot.tables import bulletins, vacancies
from bot.tables.threads import has_channel
from bot.tables.transaction import Transaction, is_playable
from db.kinds import OwedKind, Status
from db.rows import Table
from db.store import Store


def is_open(table: Table, user_id: int | None = None) -> bool:
    """Whether this person, or else anybody, could join."""
    is_usable = is_playable(table) and has_channel(table) and not table.trouble
    return is_usable and vacancies.free_seats(table, user_id) > 0


async def follow(transaction: Transaction, store: Store) -> None:
    """At every commit."""
    table = transaction.table
    before, table.listed = table.listed, _digest(table) if is_open(table) else ""
    if table.listed == before:
        return
    if (await store.servers.get(table.guild_id)).home_id:
        transaction.changes.owed.append(bulletins.update(OwedKind.HOME, table.guild_id))
    has_opened = not before and table.status == Status.LOBBY
    if has_opened and await store.watches.watchers(table.guild_id, table.game, transaction.now):
        # In a queue of its own, since each watcher takes a request.
        transaction.post(OwedKind.WATCHERS, -table.channel_id)


def _digest(table: Table) -> str:
    names = [(seat.name, seat.level) for seat in table.seats]
    shown = (table.channel_id, table.status, names, vacancies.free_seats(table), table.house)
    return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]
