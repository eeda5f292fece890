"""The lobby: one message, edited in place."""

from bot.delivery.kind import Errand, Kind, digest
from bot.messages import lobby
from bot.messages.message import Message
from db.kinds import Status
from db.messages import Live

SLOT = "lobby"


class Lobby(Kind):
    comes_back = True

    async def compose(self, errand: Errand) -> Message | None:
        return _seating(errand) if errand.stage else None

    def nonce(self, errand: Errand) -> str:
        # A lobby whose answer was lost may have been superseded since, so they share a nonce.
        table = errand.table
        return errand.row.nonce if errand.facts.get("again") else digest(table.id, table.created_at)

    def slot(self, errand: Errand) -> str:
        return SLOT

    def edits_in_place(self, errand: Errand) -> bool:
        return True

    def stage(self, errand: Errand) -> str | None:
        return "open" if errand.table.status == Status.LOBBY else None

    async def revise(self, errand: Errand) -> Message | None:
        is_replaced = isinstance(errand.row, Live) and errand.row.replaced
        return None if is_replaced else _seating(errand)


def _seating(errand: Errand) -> Message:
    return lobby.seating(errand.table, errand.tables.clock.downtime)


KIND = Lobby()
