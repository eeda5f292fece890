"""Finding a game: the open tables, and what somebody wants to be called to."""

import discord

from bot.controls.request import Request
from bot.delivery import faults
from bot.leagues.change import organises
from bot.messages import open_tables as messages
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE
from bot.output.sight import Placed, can_see
from bot.tables.listing import is_open
from bot.tables.refused import Refused
from db.leagues import League
from db.rows import Table
from rules import GAMES


def member_of(request: Request) -> discord.Member:
    member = request.interaction.user
    if not isinstance(member, discord.Member):
        raise Refused("server-only")
    return member


async def is_visible(member: discord.Member, placed: Placed, *, if_gone: bool = False) -> bool:
    """`can_see`, with a refusal if Discord does not answer."""
    try:
        return await can_see(member, placed, if_gone=if_gone)
    except (discord.HTTPException, *faults.NETWORK_ERRORS):
        raise Refused("discord-busy") from None


async def visible_leagues(request: Request) -> list[League]:
    """Those in channels that the caller can see, and those that they play in."""
    member, caller = member_of(request), request.caller
    return [
        league
        for league in await request.store.leagues.latest(member.guild.id, LIST_SIZE)
        if league.entrant_of(caller.id)
        or await is_visible(member, league, if_gone=organises(league, caller))
    ]


async def show_tables(request: Request, control: Control) -> None:
    member, start = member_of(request), control.number or 0
    shown: list[Table] = []
    next_start = None
    ids = await request.store.servers.with_seats_free(member.guild.id)
    async for position, table in request.store.tables.each(ids, start):
        if is_open(table, member.id) and await is_visible(member, table):
            if len(shown) == messages.PER_PAGE:
                next_start = position
                break
            shown.append(table)
    moderates = request.caller.moderates is not None
    has_leagues = not start and any(league.is_open for league in await visible_leagues(request))
    page = messages.page(shown, request.person, start, next_start, moderates, has_leagues)
    await request.show(page)


async def show_calls(request: Request, control: Control) -> None:
    watched = await request.store.watches.watched(member_of(request).guild.id, request.caller.id)
    await request.show(messages.call_settings([g for g in watched if g in GAMES], request.person))


async def watch(request: Request, control: Control) -> None:
    guild_id, (game, _, switch) = member_of(request).guild.id, control.arg.partition(" ")
    if game not in GAMES:
        raise Refused("unknown-control")
    if switch == "on":
        # Somebody who asks for a DM may have opened their DMs for it.
        await request.remember(dms="open")
        await request.store.watches.watch(guild_id, request.caller.id, game)
    else:
        await request.store.watches.unwatch(guild_id, request.caller.id, game)
    await show_calls(request, control)


async def unwatch(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table, even_unplayable=True)
    await request.store.watches.unwatch(table.guild_id, request.caller.id, table.game)
    await request.say("unwatched", game=table.game)


async def set_invitations(request: Request, control: Control) -> None:
    request.person.takes_invitations = takes = control.arg == "on"
    await request.remember(takes_invitations=takes)
    await request.say(
        "invitations-taken" if takes else "invitations-refused",
        messages.invitations_button(request.person),
    )
