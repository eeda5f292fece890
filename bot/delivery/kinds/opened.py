"""The DM that tells a watcher of an open table. It goes once they cannot join."""

from bot.delivery.kind import Errand, Kind
from bot.messages import calls
from bot.messages.message import Message
from bot.tables.listing import is_open
from bot.tables.quiet import outside_quiet_hours
from db.kinds import Status


class Opened(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        reader, now = await errand.reader(), errand.tables.clock.now()
        is_awake = outside_quiet_hours(reader, now) == now
        return calls.opened(errand.table, reader.locale, is_awake) if errand.stage else None

    def stage(self, errand: Errand) -> str | None:
        table, reader = errand.table, errand.row.destination
        can_join = table.status == Status.LOBBY and is_open(table) and not table.seat_of(reader)
        return table.listed if can_join else None


KIND = Opened()
