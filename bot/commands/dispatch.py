"""What the slash commands share: their wording, their entry point and finding their game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol, cast

import discord
from discord import app_commands

from bot.controls.ops import OPS, Among
from bot.controls.request import Request
from bot.controls.router import operate
from bot.controls.services import Services
from bot.messages import lists
from bot.messages.control import LONGEST_ID, Control
from bot.messages.op import Op
from bot.reading.lines import Line
from bot.tables.moves import LONGEST_LINE
from bot.tables.refused import Refused
from db.kinds import Status
from db.rows import TableSummary
from render.voice import DEFAULT_LOCALE, LOCALES, Voice
from rules import GAMES

log = logging.getLogger(__name__)

Choices = list[app_commands.Choice[str]]
Command = app_commands.Command[app_commands.Group, ..., None]


class _Client(Protocol):
    services: Services


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Voice()(key), key=key)


def game_choices() -> Choices:
    return [app_commands.Choice(name=text(f"{key}-name"), value=key) for key in GAMES]


class Translator(app_commands.Translator):
    """Descriptions and choices are translated. Names are not, so that everyone can share them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = locale.value.partition("-")[0]
        if "key" in string.extras and language in LOCALES and language != DEFAULT_LOCALE:
            return Voice(language)(string.extras["key"])
        return None


def request_of(interaction: discord.Interaction) -> Request:
    return Request(interaction, cast(_Client, interaction.client).services)


async def serve(
    interaction: discord.Interaction, work: Callable[[Request], Awaitable[None]]
) -> None:
    request = request_of(interaction)
    await request.serve(lambda: work(request))


async def at_table(
    interaction: discord.Interaction, op: Op, arg: str = "", game: str | None = None
) -> None:
    """Do what the control `op` does, at this channel's table or at the one that the user picks."""

    async def work(request: Request) -> None:
        table, others = await find_table(request, op, game)
        if table:
            await operate(request, Control(op, table.id, arg))
        else:
            await request.show(
                lists.chooser(others, request.person, lambda t: _control_at(request, t, op, arg))
            )

    await serve(interaction, work)


async def find_table(
    request: Request, op: Op, game: str | None
) -> tuple[TableSummary | None, list[TableSummary]]:
    """The table that a command means, or else those that it could mean."""
    interaction, handling = request.interaction, OPS[op]
    here = None
    if interaction.guild_id and interaction.channel_id:
        here = await request.store.tables.in_channel(interaction.channel_id)
    if here and here.status in handling.looks_back_from:
        here = await request.store.tables.last_played_in(here.channel_id) or here
    if here and not (handling.skips_finished and here.status == Status.OVER):
        if game not in (None, here.game):
            raise Refused("other-game", game=here.game, key=here.game)
        return here, []
    tables = [
        table
        for table in await _candidates(request, handling.among)
        if interaction.guild_id in (None, table.guild_id) and game in (None, table.game)
    ]
    if not tables and not interaction.guild_id and not handling.skips_finished:
        tables = await _last_private_table(request, game)
    if not tables:
        raise Refused("no-game" if interaction.guild_id else "no-games")
    waiting = [table for table in tables if lists.waiting_since(table, request.caller.id)]
    likely = waiting if handling.is_move and waiting else tables
    # In a server, a command in the wrong channel may be a slip, so there it is always asked.
    if len(likely) == 1 and not interaction.guild_id:
        return likely[0], []
    return None, likely


async def _candidates(request: Request, among: Among) -> list[TableSummary]:
    stored, caller = request.store.tables, request.caller
    match among:
        case Among.NONE:
            raise Refused("no-game" if request.interaction.guild_id else "server-only")
        case Among.MANAGED if caller.manages:
            return await stored.of_guild(caller.manages)
        case Among.FINISHED:
            tables = await stored.of_user(caller.id, finished_too=True)
            return [table for table in tables if table.status == Status.OVER and table.moments]
    return await stored.of_user(caller.id)


async def _last_private_table(request: Request, game: str | None) -> list[TableSummary]:
    """A DM's finished game can be looked at, as a channel's can."""
    tables = await request.store.tables.of_user(request.caller.id, finished_too=True)
    private = [table for table in tables if table.is_private and game in (None, table.game)]
    return sorted(private, key=lambda table: table.id)[-1:]


def _control_at(request: Request, table: TableSummary, op: Op, arg: str) -> Control:
    seat = table.seat_of(request.caller.id)
    control = (
        Control.stamped(op, table, seat, arg)
        if seat and OPS[op].is_move
        else Control(op, table.id, arg)
    )
    return control if len(str(control)) <= LONGEST_ID else Control(Op.TURN, table.id)


async def complete_action(
    interaction: discord.Interaction, current: str, game: str | None = None, verb: str = ""
) -> Choices:
    request = request_of(interaction)
    try:
        await request.introduce()
        table, _ = await find_table(request, Op.TYPE, game)
        if table is None or len(current) > LONGEST_LINE:
            return []
        request.table_id = table.id
        seat_view = await request.tables.look(table.id, request.caller.id)
        if not seat_view.actions:
            return []
        locale = request.person.locale
        found = await asyncio.to_thread(lambda: Line(seat_view, locale).completions(current, verb))
    except Refused:
        return []
    except Exception:
        log.exception("Game %s: autocomplete failed", request.table_id)
        return []
    return [app_commands.Choice(name=label, value=value) for label, value in found]
