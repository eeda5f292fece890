"""The DM that says why a game cannot be posted. It goes when the trouble does."""

from bot.delivery.kind import Errand, Kind
from bot.messages import notices
from bot.messages.message import Message
from db.kinds import Status


class Trouble(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        locale = (await errand.reader()).locale
        message = notices.trouble(errand.table, errand.facts["reason"], locale)
        return message if errand.stage else None

    def slot(self, errand: Errand) -> str:
        return f"trouble {errand.row.destination}"

    def stage(self, errand: Errand) -> str | None:
        table = errand.table
        is_playing = table.status != Status.OVER and table.seat_of(errand.row.destination)
        return "told" if table.trouble and is_playing else None


KIND = Trouble()
