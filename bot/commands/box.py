"""`/box`: a server's own components for a game. Only its admins see the command."""

import discord
from discord import app_commands

from bot.commands.dispatch import Choices, game_choices, request_of, serve, text
from bot.controls import boxes
from bot.messages.message import LIST_SIZE, clipped


def box_group() -> app_commands.Group:
    group = app_commands.Group(
        name="box",
        description=text("command-box"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    @group.command(description=text("command-box-export"))
    @app_commands.describe(game=text("command-box.game"), name=text("command-box-export.name"))
    @app_commands.choices(game=game_choices())
    async def export(
        interaction: discord.Interaction, game: str, name: app_commands.Range[str, 0, 100] = ""
    ) -> None:
        await serve(interaction, lambda request: boxes.export(request, game, name))

    @group.command(description=text("command-box-add"))
    @app_commands.describe(
        name=text("command-box-add.name"),
        file=text("command-box-add.file"),
        game=text("command-box-add.game"),
    )
    @app_commands.choices(game=game_choices())
    async def add(
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, 100],
        file: discord.Attachment,
        game: str | None = None,
    ) -> None:
        await serve(interaction, lambda request: boxes.add(request, name, file, game))

    @group.command(name="list", description=text("command-box-list"))
    async def show_shelf(interaction: discord.Interaction) -> None:
        await serve(interaction, boxes.show_shelf)

    @group.command(description=text("command-box-remove"))
    @app_commands.describe(name=text("command-box-remove.name"))
    async def remove(
        interaction: discord.Interaction, name: app_commands.Range[str, 1, 100]
    ) -> None:
        await serve(interaction, lambda request: boxes.remove(request, name))

    @export.autocomplete("name")
    @remove.autocomplete("name")
    async def complete_names(interaction: discord.Interaction, current: str) -> Choices:
        request = request_of(interaction)
        await request.introduce()
        shelf = await request.store.shelves.of_guild(
            request.caller.manages or 0, interaction.namespace.game
        )
        found = boxes.names_of(shelf).suggested(current)[:LIST_SIZE]
        names = (clipped(boxes.full_name(box, request.voice), 100) for box in found)
        return [app_commands.Choice(name=name, value=name) for name in names]

    return group
