"""Looking back: the log and the record."""

from bot.controls.request import Request
from bot.messages import log as log_pages
from bot.messages.control import Control
from bot.messages.finished import look_back_button
from bot.messages.message import Message, Upload
from bot.messages.words import title
from bot.pools import drawing
from bot.tables import records
from bot.tables.refused import Refused
from bot.tables.seat_view import look_back
from bot.tables.transaction import require
from db.kinds import Status


async def show_log(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    if not table.moments:
        require(table, Status.PLAYING)
    wanted = control.number or table.shown_moment
    if wanted > table.shown_moment:
        raise Refused("no-such-page", last=table.shown_moment)
    seat_view = await look_back(
        request.store.history, table, table.seat_of(request.caller.id), wanted
    )
    is_whole = control.arg.endswith(log_pages.WHOLE)
    await request.show(await drawing.make(log_pages.page, seat_view, request.person, is_whole))


async def export(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    if table.status != Status.OVER or not table.moments:
        raise Refused("export-early")
    record = await records.whole(request.store, table)
    upload = Upload(f"{table.game}-{table.id}.json", record.write().encode())
    await request.show(
        Message(
            request.voice,
            [title(table, request.voice), request.voice("exported")],
            uploads=[upload],
            rows=[[look_back_button(table, request.voice)]],
        )
    )
