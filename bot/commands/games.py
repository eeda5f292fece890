"""A command for each game, generated from its verbs."""

import discord
from discord import app_commands

from bot.commands.dispatch import Choices, Command, at_table, complete_action, text
from bot.messages.folding import folded
from bot.messages.op import Op
from rules.game import AnyGame


def game_group(game: AnyGame) -> app_commands.Group:
    group = app_commands.Group(name=game.key, description=text(f"{game.key}-name"))
    for verb in game.verbs:
        group.add_command(_verb_command(game.key, verb))
    return group


def _verb_command(key: str, verb: str) -> Command:
    @app_commands.command(name=verb, description=text(f"{key}-verb-{verb}.help"))
    @app_commands.describe(choice=text("command-verb.choice"))
    async def command(interaction: discord.Interaction, choice: str = "") -> None:
        await at_table(interaction, Op.TYPE, _with_verb(verb, choice), key)

    @command.autocomplete("choice")
    async def complete(interaction: discord.Interaction, current: str) -> Choices:
        return await complete_action(interaction, _with_verb(verb, current), key, verb)

    return command


def _with_verb(verb: str, choice: str) -> str:
    """A suggestion's value is the whole action, since a value cannot be empty."""
    return choice if folded(choice).split()[:1] == [verb] else f"{verb} {choice}"
