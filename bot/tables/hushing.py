"""Nothing makes a sound in somebody's quiet hours, and they are called when those end."""

from collections.abc import Iterable

from bot.tables import quiet
from bot.tables.service import Tables
from db.kinds import Status
from db.rows import Table, UserId


async def sleepers(tables: Tables, table: Table | None, user_ids: Iterable[int]) -> set[int]:
    """Those whom a message must not notify. Their seats remember that they missed a call."""
    asleep: set[int] = set()
    for user_id in map(UserId, user_ids):
        person = (table and table.people.get(user_id)) or await tables.store.people.get(user_id)
        if person and quiet.is_asleep(person, tables.clock.now()):
            asleep.add(user_id)
    is_running = table is not None and table.status == Status.PLAYING
    if table and is_running and any(s.holder in asleep and not s.hushed for s in table.seats):
        async with tables.change(table.id, even_unplayable=True) as transaction:
            for seat in transaction.table.seats:
                seat.hushed = seat.hushed or seat.holder in asleep
    return asleep
