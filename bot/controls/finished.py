"""Finding a finished game again, and its screen."""

from dataclasses import replace

import discord

from bot.controls.finding import is_visible
from bot.controls.request import Request
from bot.delivery.kinds.replay import animated
from bot.messages import finished as messages
from bot.messages import game_chart
from bot.messages.control import Control
from bot.messages.finished import PER_PAGE, Page
from bot.pools import drawing
from bot.tables import tallies
from bot.tables.refused import Refused
from bot.tables.seat_view import look_back
from db.kinds import Status
from db.rows import Table


async def show_history(request: Request, control: Control) -> None:
    finished, user_id = request.store.finished, request.caller.id
    first = await finished.find(user_id, control.number or 0)
    found = await finished.latest(user_id, PER_PAGE + 1, first)
    newer = await finished.after(user_id, PER_PAGE, first) if first else []
    ends = {each.table_id: each.ended_at for each in found[:PER_PAGE]}
    page = Page(
        start=first.table_id if first else 0,
        games=[(each, ends[each.id]) for each in await request.store.tables.summaries([*ends])],
        newer=newer[-1].table_id if newer else None,
        older=found[PER_PAGE].table_id if found[PER_PAGE:] else None,
    )
    await request.show(messages.listing(page, request.person))


async def show(request: Request, control: Control) -> None:
    table = await finished_table(request, control)
    seat_view = await look_back(request.store.history, table, None, table.shown_moment)
    page = (control.number or 0) if table.has_seated(request.caller.id) else None
    await request.show(await drawing.make(messages.screen, seat_view, request.person, page))


async def show_replay(request: Request, control: Control) -> None:
    table, voice = await finished_table(request, control), request.voice
    with request.services.long_jobs.one_for(request.caller.id):
        replay = await animated(request.store.history, table, voice)
    await request.show(replace(replay, rows=[[messages.look_back_button(table, voice)]]))


async def show_chart(request: Request, control: Control) -> None:
    table = await finished_table(request, control)
    with request.services.long_jobs.one_for(request.caller.id):
        tallied = await tallies.read(request.store.history, table)
        if tallied is None:
            raise Refused("no-chart")
        screen = await drawing.make_replay(game_chart.screen, tallied, request.person)
    await request.show(screen)


async def finished_table(request: Request, control: Control) -> Table:
    """A game that is over, for those who played it and those who can see its channel."""
    table = await request.tables.read(control.table)
    if not table.has_seated(request.caller.id) and not await _can_watch(request, table):
        raise Refused("table-gone")
    if table.status != Status.OVER or not table.moments:
        raise Refused("not-finished")
    return table


async def _can_watch(request: Request, table: Table) -> bool:
    member = request.interaction.user
    if not isinstance(member, discord.Member) or member.guild.id != table.guild_id:
        return False
    return request.interaction.channel_id == table.channel_id or await is_visible(member, table)
