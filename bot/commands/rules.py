"""`/rules`: a game on one screen, or any card, term or ruling."""

import asyncio

import discord
from discord import app_commands

from bot.commands.dispatch import Choices, Command, game_choices, request_of, serve, text
from bot.controls.request import Request
from bot.controls.router import operate
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, Entry, clipped
from bot.messages.op import Op
from bot.messages.rules import glossary
from bot.messages.which import which
from bot.reading.topics import TopicId, Topics
from bot.tables.refused import Refused
from db.kinds import Status
from db.rows import TableSummary
from render.presenter import quoted
from rules import GAMES


def rules_command() -> Command:
    @app_commands.command(name="rules", description=text("command-rules"))
    @app_commands.describe(game=text("command-rules.game"), topic=text("command-rules.topic"))
    @app_commands.choices(game=game_choices())
    async def show_rules(
        interaction: discord.Interaction,
        game: str = "",
        topic: app_commands.Range[str, 0, 100] = "",
    ) -> None:
        async def work(request: Request) -> None:
            table = await _table_here(request, game)
            if topic.strip():
                await _look_up(request, topic, game, table)
            else:
                await operate(request, Control(Op.RULES, table.id if table else 0, game))

        await serve(interaction, work)

    @show_rules.autocomplete("topic")
    async def complete_topics(interaction: discord.Interaction, current: str) -> Choices:
        request, game = request_of(interaction), interaction.namespace.game or ""
        await request.introduce()
        table = await _table_here(request, game)
        topics = await _topics(request, game, table)
        found = await asyncio.to_thread(topics.suggested, current)
        return [
            app_commands.Choice(name=clipped(topics.name_of(topic), 100), value=str(topic))
            for topic in found[:LIST_SIZE]
        ]

    return show_rules


async def _table_here(request: Request, game: str) -> TableSummary | None:
    if request.interaction.guild_id is None:
        own = await request.store.tables.of_user(request.caller.id)
        private = [table for table in own if table.is_private and game in ("", table.game)]
        return private[0] if len(private) == 1 else None
    table = await request.store.tables.in_channel(request.interaction.channel_id or 0)
    return table if table and table.status != Status.OVER and game in ("", table.game) else None


async def _look_up(request: Request, typed: str, game: str, table: TableSummary | None) -> None:
    topics, voice = await _topics(request, game, table), request.voice
    named = await asyncio.to_thread(topics.read, typed)

    def showing(topic: TopicId) -> Control:
        return Control(Op.TOPIC, table.id if table else 0, str(topic))

    if named.found:
        await operate(request, showing(named.found))
    elif named.could:
        entries = [Entry(topics.name_of(topic), showing(topic)) for topic in named.could]
        await request.show(which(voice, [voice("reading-topic", text=quoted(typed))], entries))
    else:
        raise Refused("no-such-topic", text=typed)


async def _topics(request: Request, game: str, table: TableSummary | None) -> Topics:
    """With those of the table's own box, which may have cards that ours has not."""
    game = table.game if table else game
    whole = await request.tables.read(table.id) if table and game in GAMES else None
    own = glossary(game, whole, request.voice) if game in GAMES else {}
    return await asyncio.to_thread(Topics, request.voice, game if game in GAMES else "", own)
