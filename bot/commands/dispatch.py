"""What the slash commands share: their wording, their entry point and finding their game."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any, cast

import discord
from discord import app_commands

from bot.controls import typed
from bot.controls.request import Services, Visit
from bot.controls.router import operate
from bot.messages import lists
from bot.messages.control import LONGEST_ID, Control
from bot.tables.refused import Refused
from db.rows import Table
from render.voice import DEFAULT_LOCALE, LOCALES, Voice

log = logging.getLogger(__name__)

Choices = list[app_commands.Choice[str]]

_MOVES = ("type", "undo")


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Voice()(key), key=key)


class Translator(app_commands.Translator):
    """Descriptions and choices are translated. Names are not, so that everyone can share them."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: Any
    ) -> str | None:
        language = locale.value.partition("-")[0]
        if "key" in string.extras and language in LOCALES and language != DEFAULT_LOCALE:
            return Voice(language)(string.extras["key"])
        return None


def visit_of(interaction: discord.Interaction) -> Visit:
    return Visit(interaction, cast(Services, cast(Any, interaction.client).services))


async def serve(interaction: discord.Interaction, work: Callable[[Visit], Awaitable[None]]) -> None:
    visit = visit_of(interaction)
    await visit.serve(lambda: work(visit))


async def at_table(
    interaction: discord.Interaction, op: str, arg: str = "", game: str | None = None
) -> None:
    """Do what the control `op` does, at this channel's table or at the one that the user picks."""

    async def work(visit: Visit) -> None:
        table, others = await find_table(visit, op, game)
        if table:
            await operate(visit, Control(op, table.id, arg))
        else:
            await visit.show(
                lists.chooser(others, visit.person, lambda t: _later(visit, t, op, arg))
            )

    await serve(interaction, work)


async def find_table(visit: Visit, op: str, game: str | None) -> tuple[Table | None, list[Table]]:
    """The table that a command means, or else those that it could mean."""
    interaction, store, user = visit.interaction, visit.store, visit.caller.id
    here = None
    if interaction.guild_id and interaction.channel_id:
        here = await store.tables.in_channel(interaction.channel_id)
    if here and (here.status != "over" or op not in ("move", "resume")):
        if game not in (None, here.game):
            raise Refused("other-game", game=here.game, key=here.game)
        return here, []
    if op in ("join", "start"):
        raise Refused("no-game" if interaction.guild_id else "server-only")
    if visit.caller.manages and op in ("move", "resume", "end-ask"):
        tables = await store.tables.of_guild(visit.caller.manages)
    else:
        tables = await store.tables.of_user(user, finished_too=op == "export")
    tables = [t for t in tables if interaction.guild_id in (None, t.guild_id)]
    tables = [
        t
        for t in tables
        if game in (None, t.game) and (op != "export" or (t.status == "over" and t.moments))
    ]
    if not tables:
        raise Refused("no-game" if interaction.guild_id else "no-games")
    waiting = [table for table in tables if lists.waiting_since(table, user)]
    likely = waiting if op in _MOVES and waiting else tables
    # In a server, a command in the wrong channel may be a slip, so there it is always asked.
    return (likely[0], []) if len(likely) == 1 and not interaction.guild_id else (None, likely)


def _later(visit: Visit, table: Table, op: str, arg: str) -> Control:
    seat = table.seat_of(visit.caller.id)
    control = (
        Control.stamped(op, table, seat, arg)
        if seat and op in _MOVES
        else Control(op, table.id, arg)
    )
    return control if len(str(control)) <= LONGEST_ID else Control("turn", table.id)


async def complete_action(
    interaction: discord.Interaction, current: str, game: str | None = None, verb: str = ""
) -> Choices:
    visit = visit_of(interaction)
    try:
        await visit.introduce()
        table, _ = await find_table(visit, "type", game)
        if table is None or len(current) > typed.LONGEST_VALUE:
            return []
        visit.table_id = table.id
        sight = await visit.tables.look(table.id, visit.caller.id)
        found = await asyncio.to_thread(
            typed.completions, sight, visit.person.locale, current, verb
        )
    except Refused:
        return []
    except Exception:
        log.exception("Game %s: autocomplete failed", visit.table_id)
        return []
    return [app_commands.Choice(name=label, value=value) for label, value in found]
