"""A reminder, a nudge or a warning: the live DM again, under another first line."""

from bot.delivery.kind import Errand
from bot.delivery.kinds import post
from bot.delivery.kinds.hand import Hand
from bot.messages.message import Message
from db.rows import Owed


class Reminder(Hand):
    async def compose(self, errand: Errand) -> Message | None:
        seat = errand.table.seat_of(errand.row.destination)
        is_needless = isinstance(errand.row, Owed) and not (seat and seat.awaited)
        return None if is_needless else await super().compose(errand)

    async def sequels(self, errand: Errand) -> list[Owed]:
        """The player may be late because the post was deleted, of which the bot is not told."""
        live = await errand.tables.store.outbox.live_in(errand.table.id, post.SLOT)
        return [live.tidying()] if live else []


KIND = Reminder()
