"""An invitation, which loses its button once nobody needs it."""

from dataclasses import replace

from bot.delivery.kind import Errand, Kind
from bot.messages import lobby
from bot.messages.message import Message
from db.kinds import Status


class Invitation(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        return _invitation(errand) if errand.stage else None

    def stage(self, errand: Errand) -> str | None:
        table = errand.table
        have_joined = all(table.seat_of(user) for user in errand.facts["invited"])
        return "open" if table.status == Status.LOBBY and not have_joined else None

    async def revise(self, errand: Errand) -> Message:
        message = _invitation(errand)
        return message if errand.stage else replace(message, rows=())


def _invitation(errand: Errand) -> Message:
    return lobby.invitation(errand.table, errand.facts["inviter"], errand.facts["invited"])


KIND = Invitation()
