"""Opening a private table, from a DM or from a private reply."""

from dataclasses import replace

from bot.controls import lessons
from bot.controls.channels import POST_PATIENCE
from bot.controls.opening import check_player_limit, origin_of
from bot.controls.request import Request
from bot.messages.message import Message
from bot.messages.posts import turn_button
from bot.tables import lobby, private, wishes
from bot.tables.lobby import Start
from bot.tables.refused import Refused
from bot.tables.wishes import Computer, NewTable
from db.rows import NO_SERVER, Table

MOST_PRIVATE = 10


def require_alone(request: Request, wanted: NewTable) -> None:
    if wanted.is_for_others or any(g.user_id != request.caller.id for g in wanted.guests):
        raise Refused("private-invitation")


async def open_private(request: Request, wanted: NewTable, start: Start = lobby.start) -> None:
    """A double tap is given the first tap's table."""
    require_alone(request, wanted)
    origin = origin_of(request, wanted)
    if not wanted.computers:
        computers = (Computer(wanted.level),) * wishes.fewest_computers(wanted.game)
        wanted = replace(wanted, computers=computers)
    async with request.tables.server_lock(request.caller.id):
        table_id = origin and await request.store.servers.table_from(NO_SERVER, origin)
        if table_id:
            table = await request.tables.read(table_id)
        else:
            table = await _create(request, wanted, origin, start)
    request.table_id = table.id
    request.services.drafts.tables.pop(request.caller.id, None)
    await request.show(await lessons.with_offer(request, await _opened(request, table), table.game))


async def _create(request: Request, wanted: NewTable, origin: str | None, start: Start) -> Table:
    caller = request.caller
    await check_player_limit(request)
    if sum(t.is_private for t in await request.store.tables.of_user(caller.id)) >= MOST_PRIVATE:
        raise Refused("private-limit", most=MOST_PRIVATE)
    # Somebody who asks for a game by DM may have opened their DMs for it.
    request.person.dms = "open"
    await request.remember(dms="open")
    table = private.new_table(wanted.game, caller.id, request.tables.clock.now())
    table.origin, table.invitations = origin, list(wanted.guests)
    table.people[caller.id] = request.person
    table.house = {"language": request.voice.language}
    async with request.tables.create(table) as transaction:
        lobby.join(transaction, caller)
        lobby.set_options(transaction, caller, wanted.options)
        for computer in wanted.computers:
            lobby.add_computer(transaction, caller, computer.level, computer.place)
        start(transaction, caller)
    return table


async def _opened(request: Request, table: Table) -> Message:
    """After a short wait for its first DM, which Discord may refuse."""
    voice = request.voice
    await request.services.courier.sent(request.caller.id, POST_PATIENCE)
    person = await request.store.people.get(request.caller.id)
    lines = [voice("private-started", game=voice(f"{table.game}-name"))]
    if person and person.dms != "open":
        lines.append(voice("private-dms-closed"))
        await request.remember(dms="told")
    elif request.interaction.guild_id:
        lines.append(voice("small", text=voice("private-in-dms")))
    return Message(voice, lines, rows=[[turn_button(table, voice)]])
