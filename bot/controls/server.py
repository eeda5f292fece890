"""A server's set-up, and its games as its moderators see them."""

import discord

from bot.controls import channels, placing
from bot.controls.finding import is_visible, member_of
from bot.controls.request import Request
from bot.delivery.threads import Parent
from bot.messages import server as messages
from bot.messages.control import Control
from bot.messages.op import Op
from bot.tables import bulletins, threads
from bot.tables.refused import Refused
from bot.tables.transaction import require
from db.kinds import OwedKind, Status, Trouble
from db.rows import Table
from db.servers import Server


def require_manager(request: Request) -> int:
    if request.caller.manages is None:
        raise Refused("managers-only")
    return request.caller.manages


async def show_setup(request: Request, control: Control) -> None:
    server = await request.store.servers.get(require_manager(request))
    guild = member_of(request).guild
    # Discord refuses a list whose chosen entry has been deleted.
    server.home_id = server.home_id if guild.get_channel(server.home_id or 0) else None
    server.moderators_id = (
        server.moderators_id if guild.get_role(server.moderators_id or 0) else None
    )
    await request.show(messages.setup(server, request.voice))


async def change_setup(request: Request, control: Control) -> None:
    guild_id, servers = require_manager(request), request.store.servers
    owed = []
    async with request.tables.server_lock(guild_id):
        server = await servers.get(guild_id)
        if control.op == Op.HOME:
            _set_home(request, server, control.number)
            owed.append(bulletins.update(OwedKind.HOME, guild_id, even_unchanged=True))
        elif control.op == Op.HOME_ONLY:
            server.home_only = control.arg == "on"
        elif control.number == guild_id:
            raise Refused("everyone-moderates")
        else:
            server.moderators_id = control.number
        await servers.save(server, owed)
    for row in owed:
        request.services.courier.wake(row)
        await request.services.courier.sent(row.destination, channels.POST_PATIENCE)
        if server.home_id and (failure := await servers.failure_of(row)):
            await show_setup(request, control)
            raise Refused("home-failed", channel=server.home_id, text=failure)
    await show_setup(request, control)


def _set_home(request: Request, server: Server, channel_id: int | None) -> None:
    if channel_id:
        channels.require_membership(request)
        home = member_of(request).guild.get_channel(channel_id)
        if not isinstance(home, Parent) or home.type == discord.ChannelType.news:
            raise Refused("no-such-home")
        placing.require_permissions_in(request, home)
    server.home_id, server.language = channel_id, request.voice.language


async def show_games(request: Request, control: Control) -> None:
    member, start = _moderator(request), control.number or 0
    games = await request.store.tables.of_guild(member.guild.id)
    games.sort(key=lambda table: (not table.trouble, messages.idle_since(table), table.id))
    shown: list[Table] = []
    next_start = None
    async for position, table in request.store.tables.each([game.id for game in games], start):
        if await is_visible(member, table, if_gone=True):
            if len(shown) == messages.PER_PAGE:
                next_start = position
                break
            shown.append(table)
    await request.show(messages.games(shown, start, next_start, request.voice))


async def show_game(request: Request, control: Control) -> None:
    table = await _moderated(request, control)
    require(table, Status.LOBBY, Status.PLAYING, Status.SHELVED)
    await request.show(messages.game(table, request.caller.id, control.number or 0, request.voice))


async def repost(request: Request, control: Control) -> None:
    await _moderated(request, control)
    async with request.tables.change(control.table) as transaction:
        transaction.require(Status.LOBBY, Status.PLAYING)
        table = transaction.table
        is_lost = table.trouble == Trouble.GONE or (
            table.trouble and not threads.has_channel(table)
        )
        if table.parent_id and is_lost:
            table.trouble = None
            threads.ask_for(transaction, table.parent_id)
        channels.post_again(transaction)
    table = await channels.once_it_has_arrived(request, table)
    await request.show(messages.game(table, request.caller.id, 0, request.voice))


def _moderator(request: Request) -> discord.Member:
    member = member_of(request)
    if request.caller.moderates is None:
        raise Refused("moderators-only")
    return member


async def _moderated(request: Request, control: Control) -> Table:
    member = _moderator(request)
    table = await request.tables.read(control.table, even_unplayable=True)
    if table.guild_id != member.guild.id or not await is_visible(member, table, if_gone=True):
        raise Refused("table-gone")
    return table
