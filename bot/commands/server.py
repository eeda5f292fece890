"""`/tables` for everybody, and `/server` for admins and moderators."""

import discord
from discord import app_commands

from bot.commands.dispatch import Command, serve, text
from bot.controls.router import operate
from bot.messages.control import Control
from bot.messages.op import Op


def tables_command() -> Command:
    return _screen("tables", "command-tables", Op.TABLES)


def server_group() -> app_commands.Group:
    """Discord can hide only a whole command, by a permission, which moderators need not have."""
    group = app_commands.Group(
        name="server",
        description=text("command-server"),
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
    )
    group.add_command(_screen("setup", "command-server-setup", Op.SETUP))
    group.add_command(_screen("games", "command-server-games", Op.SERVER_GAMES))
    return group


def _screen(name: str, description: str, op: Op) -> Command:
    @app_commands.command(name=name, description=text(description))
    async def command(interaction: discord.Interaction) -> None:
        await serve(interaction, lambda request: operate(request, Control(op)))

    return command
