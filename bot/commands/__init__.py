"""The slash commands. Each reads its interaction, and hands over to a control's handler."""

import discord
from discord import app_commands

from bot.commands import box, core, games, league, personal, rules, server, table
from bot.commands.dispatch import Command, at_table, text
from bot.controls.ops import OPS, Among
from bot.messages.op import Op
from rules import GAMES

# Commands without arguments, each with the control that it stands for.
_PLAIN = {
    "join": Op.JOIN,
    "leave": Op.LEAVE,
    "start": Op.START,
    "board": Op.BOARD,
    "hand": Op.HAND,
    "undo": Op.UNDO,
    "orders": Op.ORDERS,
    "resign": Op.RESIGN_ASK,
}
_PLAIN_TABLE = {"end": Op.END_ASK, "pause": Op.PAUSE, "substitute": Op.OFFER, "export": Op.EXPORT}


def all_commands() -> list[Command | app_commands.Group]:
    """Built when the bot is, since they read the locale files and list the installed games."""
    table_group = app_commands.Group(name="table", description=text("command-table"))
    for name, op in _PLAIN_TABLE.items():
        table_group.add_command(_plain(name, op, f"command-table-{name}"))
    for build in (
        table.remove_command,
        table.forfeit_command,
        table.move_command,
        table.resume_command,
        table.check_command,
    ):
        table_group.add_command(build())
    return [
        core.new_command(),
        _server_only(server.tables_command()),
        core.play_command(),
        core.log_command(),
        core.help_command(),
        core.learn_command(),
        rules.rules_command(),
        *(_plain(name, op, f"command-{name}") for name, op in _PLAIN.items()),
        _server_only(league.league_command()),
        personal.games_command(),
        personal.history_command(),
        personal.away_command(),
        personal.settings_command(),
        _server_only(personal.stats_command()),
        personal.privacy_command(),
        table_group,
        server.server_group(),
        box.box_group(),
        *map(games.game_group, GAMES.values()),
    ]


def _plain(name: str, op: Op, description: str) -> Command:
    @app_commands.command(name=name, description=text(description))
    async def command(interaction: discord.Interaction) -> None:
        await at_table(interaction, op)

    return _server_only(command) if OPS[op].among == Among.NONE else command


def _server_only(command: Command) -> Command:
    command.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=False)
    return command
