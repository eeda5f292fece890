"""A player's one live DM: the hand, and "Your move" for as long as that is true."""

from dataclasses import replace

from bot.delivery.kind import Errand, Kind, digest
from bot.messages import dms
from bot.messages.message import Message
from bot.pools import drawing
from bot.tables.refused import Refused
from bot.tables.transaction import is_playable
from bot.tables.undelivered import calls_player
from db.kinds import Status
from db.rows import SeatRow

_ASKING, _BEGUN, _DONE = "asking", "begun", "done"


class Hand(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        stage = errand.stage
        if stage is None or not is_playable(errand.table):
            return None
        reader = await errand.reader()
        try:
            seat_view = await errand.tables.look(errand.table.id, reader.id)
        except Refused:
            return None
        if stage.startswith(_DONE):
            seat_view = replace(seat_view, actions=())
        if not seat_view.actions and seat_view.game.hand(seat_view.view) is None:
            return None
        dm = dms.Dm(
            *(seat_view, reader, errand.tables.clock.downtime),
            reminder=errand.facts.get("reason"),
            has_begun=stage.startswith(_BEGUN),
        )
        message = await drawing.make_dm(dm.message)
        return replace(message, loud=calls_player(errand.table, errand.row))

    def slot(self, errand: Errand) -> str:
        return f"hand {errand.row.destination}"

    def stage(self, errand: Errand) -> str | None:
        """Of the reader's own seat alone, so that an edit shows nothing of anybody else's."""
        table = errand.table
        seat = table.seat_of(errand.row.destination)
        if seat is None or table.status != Status.PLAYING:
            return None
        step = _step(seat, errand.shown_stage.rpartition(" ")[0])
        return f"{step} {digest(sorted(seat.orders.items()))}"


def _step(seat: SeatRow, shown: str) -> str:
    """It never goes back: an edit does not notify, so a new question takes a new DM."""
    if not seat.awaited or seat.level or shown == _DONE:
        return _DONE
    asking = f"{_ASKING} {seat.counter}"
    return asking if shown in ("", asking) else _BEGUN


KIND = Hand()
