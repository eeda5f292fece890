"""A notice. While it has buttons, it is edited whenever `notices.notice` words it differently."""

from dataclasses import replace

from bot.delivery.kind import Errand, Kind, digest
from bot.messages import notices
from bot.messages.message import Message
from bot.tables.options import TableOptions
from db.kinds import Status
from db.rows import Table, UserId
from render.voice import DEFAULT_LOCALE


class Notice(Kind):
    # It may say that this very game was ended.
    needs_rules = False

    async def compose(self, errand: Errand) -> Message | None:
        if errand.row.private and errand.table.seat_of(errand.row.destination) is None:
            return None
        return await self.revise(errand)

    def slot(self, errand: Errand) -> str | None:
        facts, row = errand.facts, errand.row
        if facts["notice"] not in notices.ONE_FOR_EACH_SEAT:
            return None
        return f"{facts['notice']} {facts.get('seat')} {facts['ping']} {row.private}"

    def stage(self, errand: Errand) -> str | None:
        table, name = errand.table, errand.facts["notice"]
        in_window = table.shown_window and table.status == Status.PLAYING
        if in_window and name in notices.ENDED_BY_AN_ANSWER and errand.shown_stage:
            return errand.shown_stage
        message = _worded(errand)
        if not message.rows or name in notices.LASTING:
            return None
        return digest(message.content, message.rows)

    async def revise(self, errand: Errand) -> Message | None:
        message, name = _worded(errand), errand.facts["notice"]
        if errand.stage or name in notices.LASTING:
            return message
        return None if name in notices.MERE_CALLS else replace(message, rows=())


def _worded(errand: Errand) -> Message:
    table, row = errand.table, errand.row
    if not row.private:
        return notices.notice(table, errand.facts, _language(table))
    return notices.as_dm(table, errand.facts, table.person(UserId(row.destination)).locale)


def _language(table: Table) -> str:
    try:
        return TableOptions.of(table).language
    except ValueError:
        return DEFAULT_LOCALE


KIND = Notice()
