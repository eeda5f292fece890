"""The slash commands. Each reads its interaction, and hands over to a control's handler."""

from typing import Any

import discord
from discord import app_commands

from bot.commands import core, games, personal, rules, table
from bot.commands.dispatch import at_table, text
from rules import GAMES

Command = app_commands.Command[Any, ..., None]

# Commands without arguments, each with the control that it stands for.
_PLAIN = {
    "join": "join",
    "leave": "leave",
    "start": "start",
    "board": "board",
    "hand": "hand",
    "undo": "undo",
    "orders": "orders",
    "resign": "resign-ask",
}
_PLAIN_TABLE = {"end": "end-ask", "pause": "pause", "substitute": "offer", "export": "export"}


def all_commands() -> list[Command | app_commands.Group]:
    table_group = app_commands.Group(name="table", description=text("command-table"))
    for name, op in _PLAIN_TABLE.items():
        table_group.add_command(_plain(name, op, f"command-table-{name}"))
    own: list[Command] = [table.remove, table.move, table.resume, table.check]
    for command in own:
        table_group.add_command(command)
    return [
        *(core.new, core.play, core.log, core.show_help, rules.show_rules),
        *(_plain(name, op, f"command-{name}") for name, op in _PLAIN.items()),
        *(personal.games, personal.away, personal.settings, personal.stats, personal.privacy),
        table_group,
        *map(games.game_group, GAMES.values()),
    ]


def _plain(name: str, op: str, description: str) -> Command:
    @app_commands.command(name=name, description=text(description))
    async def command(interaction: discord.Interaction) -> None:
        await at_table(interaction, op)

    return command
