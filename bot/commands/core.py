"""The commands for starting and playing a game."""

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
from bot.controls.lobby import LONGEST_OPTION, open_table
from bot.controls.request import Request
from bot.messages.message import Message
from bot.messages.op import Op
from bot.tables.lobby import NewTable
from bot.tables.options import typed_options
from bot.tables.refused import Refused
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
        game: str,
        computers: app_commands.Range[int, 0, most_computers] = 0,
        level: str = Level.NORMAL.value,
        options: app_commands.Range[str, 0, LONGEST_OPTION] = "",
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        invite4: discord.User | None = None,
        invite5: discord.User | None = None,
    ) -> None:
        people = [user for user in (invite, invite2, invite3, invite4, invite5) if user]

        async def work(request: Request) -> None:
            if any(user.bot for user in people):
                raise Refused("invite-bot")
            invited = tuple(user.id for user in people)
            wanted = NewTable(
                game, (level,) * computers, invited, typed_options(options), computers > 0
            )
            await open_table(request, wanted)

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


def help_command() -> Command:
    @app_commands.command(name="help", description=text("command-help"))
    async def show_help(interaction: discord.Interaction) -> None:
        async def work(request: Request) -> None:
            voice = request.voice
            games = [
                voice("help-game", game=voice(f"{key}-name"), blurb=voice(f"{key}-blurb"))
                for key in GAMES
            ]
            await request.show(Message(voice, [voice("help")], games))

        await serve(interaction, work)

    return show_help
