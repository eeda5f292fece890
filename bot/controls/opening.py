"""Opening a table. Requests for the same table that arrive together share it."""

from contextlib import suppress

from bot.controls import channels, lessons, placing
from bot.controls.drafts import Unanswered
from bot.controls.request import Request
from bot.delivery.threads import Parent
from bot.messages import starting
from bot.messages.control import Control
from bot.messages.message import Button
from bot.messages.op import Op
from bot.tables import lobby, opening
from bot.tables.invitations import Invited
from bot.tables.refused import Refused
from bot.tables.wishes import NewTable
from db.rows import Table

MOST_PER_PLAYER = 100
MOST_PER_SERVER = 500


async def open_table(request: Request, wanted: NewTable, *, asks_first: bool = False) -> None:
    """If this channel is taken the table gets a thread, or with `asks_first` the offer of one."""
    guild_id, unanswered = guild_of(request), request.services.drafts.unanswered
    channels.require_membership(request)
    async with request.tables.server_lock(guild_id):
        table, invited = await _shared(request, wanted), Invited()
        if table is None:
            parent, is_crowded_out = await _parent(request)
            if is_crowded_out and asks_first:
                await _offer_thread(request, wanted)
                return
            table, invited = await create(request, wanted, parent)
        mark = Unanswered(request.interaction.channel_id, request.caller.id, wanted, table.id)
        unanswered.append(mark)
    request.table_id = table.id
    try:
        table = await channels.once_it_has_arrived(request, table)
        request.services.drafts.tables.pop(request.caller.id, None)
        opened = starting.opened(table, invited, request.caller.id, request.voice)
        await request.show(await lessons.with_offer(request, opened, table.game))
    finally:
        unanswered.remove(mark)


def guild_of(request: Request) -> int:
    if request.interaction.guild_id is None or request.interaction.channel_id is None:
        raise Refused("server-only")
    return request.interaction.guild_id


async def check_player_limit(request: Request) -> None:
    if await request.store.servers.games_of(request.caller.id) >= MOST_PER_PLAYER:
        raise Refused("player-limit", most=MOST_PER_PLAYER)


async def _shared(request: Request, wanted: NewTable) -> Table | None:
    """The table that this request has been beaten to, with a seat at it for the caller."""
    caller, origin = request.caller, origin_of(request, wanted)
    table_id = origin and await request.store.servers.table_from(guild_of(request), origin)
    for other in request.services.drafts.unanswered:
        is_here = other.channel_id == request.interaction.channel_id
        if is_here and wanted.is_met_by(other.wanted, caller.id, other.host):
            table_id = table_id or other.table_id
    if not table_id:
        return None
    table = await request.tables.read(table_id)
    if caller.id == table.host_id or table.seat_of(caller.id):
        return table
    await check_player_limit(request)
    with suppress(Refused):
        async with request.tables.change(table_id) as transaction:
            lobby.join(transaction, caller)
            await request.remember()
        return transaction.table
    return None


def origin_of(request: Request, wanted: NewTable) -> str | None:
    if wanted.rematch_of:
        return f"rematch {wanted.rematch_of}"
    # A private screen is replaced by the reply, so a second press on it is a double tap.
    pressed = request.interaction.message
    return f"press {pressed.id} {wanted.game}" if pressed and request.in_place else None


async def _parent(request: Request) -> tuple[Parent | None, bool]:
    """Where the table's thread goes, if it needs one, and whether that is for lack of room."""
    server = await request.store.servers.get(guild_of(request))
    if home := placing.home_for(request, server):
        placing.require_permissions_in(request, home)
        return home, False
    channels.require_permissions(request)
    if not await request.tables.is_taken(request.interaction.channel_id or 0):
        return None, False
    parent = placing.parent_near(request, server)
    if parent is None:
        raise Refused("channel-taken")
    if lacking := placing.lacking_in(request, parent):
        raise Refused("taken-no-threads", permissions=lacking)
    return parent, True


async def _offer_thread(request: Request, wanted: NewTable) -> None:
    request.services.drafts.tables[request.caller.id] = wanted
    offer = Button(request.voice("button-thread"), Control(Op.THREAD, 0, wanted.game), "main", "🧵")
    await request.say("new-occupied", offer)


async def create(
    request: Request, wanted: NewTable, parent: Parent | None, start: lobby.Start = lobby.start
) -> tuple[Table, Invited]:
    """For whoever holds the server's lock."""
    guild_id, caller = guild_of(request), request.caller
    await check_player_limit(request)
    if await request.store.tables.count_in_guild(guild_id) >= MOST_PER_SERVER:
        raise Refused("server-limit", most=MOST_PER_SERVER)
    await request.remember()
    here, now = request.interaction.channel_id or 0, request.tables.clock.now()
    table = Table(wanted.game, guild_id, here, caller.id, now, origin=origin_of(request, wanted))
    table.parent_id = parent.id if parent else None
    table.people[caller.id] = request.person
    table.house = {"language": request.voice.language}
    return table, await opening.as_wanted(request.tables, table, caller, wanted, start)
