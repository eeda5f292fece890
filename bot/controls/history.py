"""Looking back: the log and the record."""

import json

from bot.controls.request import Visit
from bot.controls.router import handles
from bot.messages import lists
from bot.messages.control import Control
from bot.messages.message import Letter, Upload
from bot.pools import drawing
from bot.tables.refused import Refused
from bot.tables.seat_view import look_back
from bot.tables.transaction import require
from rules import GAMES
from rules.record import Record


@handles("log")
async def show_log(visit: Visit, control: Control) -> None:
    table = await visit.tables.read(control.table)
    if not table.moments:
        require(table, "playing")
    wanted = control.number or table.shown_moment
    if wanted > table.shown_moment:
        raise Refused("no-such-page", last=table.shown_moment)
    sight = await look_back(visit.store.history, table, table.seat_of(visit.caller.id), wanted)
    await visit.show(await drawing.make(lists.log_page, sight, visit.person))


@handles("export")
async def export(visit: Visit, control: Control) -> None:
    table = await visit.tables.read(control.table)
    if table.status != "over" or not table.moments:
        raise Refused("export-early")
    log = await visit.store.history.log(table.id, 0, table.log_length)
    game = GAMES[table.game]
    record = Record.of(
        game,
        game.load(table.state),
        players=len(table.seats),
        seed=table.seed,
        options=json.loads(table.options),
        actions=tuple((row.seat, row.action) for row in log),
    )
    upload = Upload(f"{table.game}-{table.id}.json", record.write().encode())
    await visit.show(Letter(visit.voice, [visit.voice("exported")], uploads=[upload]))
