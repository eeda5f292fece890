"""`/table`: what concerns the table and not the game."""

import discord
from discord import app_commands

from bot.commands.dispatch import Choices, Command, at_table, find_table, request_of, serve, text
from bot.controls import channels
from bot.messages.op import Op
from bot.messages.words import plain_voice
from bot.reading.matching import Names
from bot.tables.refused import Refused


def remove_command() -> Command:
    return _about_a_player("remove", Op.REMOVE, "command-table-remove")


def forfeit_command() -> Command:
    return _about_a_player("forfeit", Op.FORFEIT_ASK, "command-table-forfeit")


def _about_a_player(name: str, op: Op, description: str) -> Command:
    @app_commands.command(name=name, description=text(description))
    @app_commands.describe(player=text(f"{description}.player"))
    async def command(
        interaction: discord.Interaction, player: app_commands.Range[str, 1, 64]
    ) -> None:
        await at_table(interaction, op, player)

    command.autocomplete("player")(_complete_players)
    return command


async def _complete_players(interaction: discord.Interaction, current: str) -> Choices:
    """From the seats and not from the server, since the player may have left it."""
    try:
        table, _ = await find_table(request_of(interaction), Op.REMOVE, None)
    except Refused:
        return []
    if table is None:
        return []
    names = plain_voice(table, interaction.locale.value).names
    players = [seat for seat in table.seats if seat.holder and not seat.out]
    found = Names((names[seat.seat], seat.seat) for seat in players).suggested(current)
    return [app_commands.Choice(name=names[n], value=str(table.seats[n].holder)) for n in found]


def move_command() -> Command:
    @app_commands.command(description=text("command-table-move"))
    @app_commands.describe(to=text("command-table-move.to"))
    async def move(
        interaction: discord.Interaction, to: discord.TextChannel | discord.Thread | None = None
    ) -> None:
        await at_table(interaction, Op.MOVE, str(to.id if to else interaction.channel_id))

    return move


def resume_command() -> Command:
    @app_commands.command(description=text("command-table-resume"))
    async def resume(interaction: discord.Interaction) -> None:
        await at_table(interaction, Op.RESUME, str(interaction.channel_id))

    return resume


def check_command() -> Command:
    @app_commands.command(description=text("command-table-check"))
    async def check(interaction: discord.Interaction) -> None:
        await serve(interaction, channels.check)

    return check
