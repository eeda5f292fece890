"""The commands for starting and playing a game."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.commands.dispatch import (
    Choices,
    Command,
    at_table,
    complete_action,
    game_choices,
    serve,
    text,
)
from bot.controls.options import LONGEST_OPTION
from bot.controls.request import Request
from bot.controls.router import operate
from bot.controls.starting import ask_for
from bot.controls.uploads import take_record
from bot.messages.control import Control
from bot.messages.op import Op
from bot.messages.starting import help_page
from bot.tables.invitations import guests
from bot.tables.refused import Refused
from bot.tables.wishes import Computer, NewTable
from rules import GAMES
from rules.computer import LEVELS, Level


def new_command() -> Command:
    most_computers = max(game.players[-1] for game in GAMES.values()) - 1

    @app_commands.command(description=text("command-new"))
    @app_commands.describe(
        game=text("command-new.game"),
        computers=text("command-new.computers"),
        level=text("command-new.level"),
        options=text("command-new.options"),
        record=text("command-new-record"),
        **dict.fromkeys(
            ("invite", "invite2", "invite3", "invite4", "invite5"), text("command-new.invite")
        ),
    )
    @app_commands.choices(
        game=game_choices(),
        level=[app_commands.Choice(name=text(f"level-{level}"), value=level) for level in LEVELS],
    )
    async def new(
        interaction: discord.Interaction,
        game: str = "",
        computers: app_commands.Range[int, 0, most_computers] = 0,
        level: str = Level.NORMAL.value,
        options: app_commands.Range[str, 0, LONGEST_OPTION] = "",
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        invite4: discord.User | None = None,
        invite5: discord.User | None = None,
        record: discord.Attachment | None = None,
    ) -> None:
        people = [user for user in (invite, invite2, invite3, invite4, invite5) if user]

        async def work(request: Request) -> None:
            if record and (computers or options or people):
                raise Refused("record-alone")
            if record:
                await take_record(request, record)
                return
            if any(user.bot for user in people):
                raise Refused("invite-bot")
            invited = guests([user.id for user in people])
            wanted = NewTable(game, (Computer(level),) * computers, invited, options)
            await ask_for(request, wanted if interaction.guild_id else replace(wanted, level=level))

        await serve(interaction, work)

    return new


def play_command() -> Command:
    @app_commands.command(description=text("command-play"))
    @app_commands.describe(action=text("command-play.action"))
    async def play(interaction: discord.Interaction, action: str = "") -> None:
        await at_table(interaction, Op.TYPE if action.strip() else Op.TURN, action)

    @play.autocomplete("action")
    async def complete(interaction: discord.Interaction, current: str) -> Choices:
        return await complete_action(interaction, current)

    return play


def log_command() -> Command:
    @app_commands.command(description=text("command-log"))
    @app_commands.describe(page=text("command-log.page"))
    async def log(
        interaction: discord.Interaction, page: app_commands.Range[int, 1] | None = None
    ) -> None:
        await at_table(interaction, Op.LOG, str(page or ""))

    return log


def learn_command() -> Command:
    @app_commands.command(description=text("command-learn"))
    @app_commands.describe(game=text("command-learn.game"))
    @app_commands.choices(game=game_choices())
    async def learn(interaction: discord.Interaction, game: str = "") -> None:
        await serve(interaction, lambda request: operate(request, Control(Op.LEARN, arg=game)))

    return learn


def help_command() -> Command:
    @app_commands.command(name="help", description=text("command-help"))
    async def show_help(interaction: discord.Interaction) -> None:
        async def work(request: Request) -> None:
            await request.show(help_page(request.voice, interaction.guild_id is not None))

        await serve(interaction, work)

    return show_help
