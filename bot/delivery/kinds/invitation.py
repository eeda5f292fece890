"""An invitation, which loses its button once nobody needs it."""

from dataclasses import replace

from bot.delivery.kind import Errand, Kind
from bot.messages import calls
from bot.messages.message import Message
from bot.tables.classroom import has_lesson_for
from bot.tables.vacancies import invitation_of


class Invitation(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        return await _invitation(errand) if errand.stage else None

    def stage(self, errand: Errand) -> str | None:
        is_open = any(invitation_of(errand.table, user) for user in errand.facts["invited"])
        return "open" if is_open else None

    async def revise(self, errand: Errand) -> Message:
        message = await _invitation(errand)
        return message if errand.stage else replace(message, rows=())


async def _invitation(errand: Errand) -> Message:
    table, invited = errand.table, errand.facts["invited"]
    offers_lesson = await has_lesson_for(errand.tables.store, table.game, invited)
    return calls.invitation(table, errand.facts["inviter"], invited, offers_lesson)


KIND = Invitation()
