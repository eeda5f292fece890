"""A game's live post, which shrinks to its story when the next comes."""

from dataclasses import replace

from bot.delivery.kind import Errand, Kind, digest
from bot.messages import posts
from bot.messages.message import Message
from bot.pools import drawing
from bot.tables.options import TableOptions
from bot.tables.seat_view import SeatView, look_back
from bot.tables.transaction import is_playable
from db.kinds import Status

SLOT = "post"


class Post(Kind):
    comes_back = True

    async def compose(self, errand: Errand) -> Message:
        notify, downtime = errand.facts["notify"], errand.tables.clock.downtime
        message = await drawing.make_post(posts.hand_off, await shown(errand), notify, downtime)
        return replace(message, loud=bool(notify) and errand.row.private)

    def slot(self, errand: Errand) -> str:
        return SLOT

    def edits_in_place(self, errand: Errand) -> bool:
        """Only for one person: among several, who is not called can depend on hidden cards."""
        table = errand.table
        is_solo = sum(seat.holder is not None for seat in table.seats) <= 1
        is_due_anew = errand.facts["notify"] or table.trouble or _keeps_boards(errand)
        return is_solo and not is_due_anew

    def stage(self, errand: Errand) -> str | None:
        """Of public facts alone, and of none that an answer to a window changes."""
        table = errand.table
        if table.status == Status.OVER:
            return None
        if errand.shown_stage and not is_playable(table):
            return errand.shown_stage
        seats = [(seat.holder, seat.away) for seat in table.seats]
        return digest(table.status.value, table.paused, seats)

    async def revise(self, errand: Errand) -> Message | None:
        if not is_playable(errand.table):
            return None
        if errand.stage:
            return await self.compose(errand)
        if errand.row.private and not (self.keeps_files(errand) and errand.table.host_id):
            return None  # A DM has no table talk for a story to stand between.
        message = await drawing.make_replay(posts.past, await shown(errand))
        return message if message.content or self.keeps_files(errand) else None

    def keeps_files(self, errand: Errand) -> bool:
        return errand.stage is None and _keeps_boards(errand)


async def shown(errand: Errand) -> SeatView:
    history, facts = errand.tables.store.history, errand.facts
    return await look_back(history, errand.table, None, facts["moment"], facts["since"])


def _keeps_boards(errand: Errand) -> bool:
    return TableOptions.of(errand.table).keep_boards


KIND = Post()
