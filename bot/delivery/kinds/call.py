"""A word to a lobby's people. It is kept true, and deleted when it is spent."""

from bot.delivery.kind import Errand, Kind, digest
from bot.messages import calls
from bot.messages.message import Message
from bot.tables.calls import Call, people_of
from bot.tables.options import TableOptions
from db.rows import UserId


class LobbyCall(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        return _worded(errand)

    def slot(self, errand: Errand) -> str:
        return f"call {errand.row.destination}"

    def stage(self, errand: Errand) -> str | None:
        message = _worded(errand)
        return digest(message.content, message.rows) if message and message.rows else None


def _worded(errand: Errand) -> Message | None:
    table, row, facts = errand.table, errand.row, errand.facts
    called = [user for user in facts["called"] if user in people_of(table)]
    if not called and row.destination not in people_of(table):
        return None
    reader = table.person(UserId(row.destination))
    locale = reader.locale if row.private else TableOptions.of(table).language
    return calls.call(table, Call(facts["reason"]), called, locale, errand.tables.clock.downtime)


KIND = LobbyCall()
