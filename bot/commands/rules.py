"""`/rules`: a game on one screen, or any card, term or ruling."""

import discord
from discord import app_commands

from bot.commands.dispatch import Choices, Command, game_choices, request_of, serve, text
from bot.controls.learning import glossary
from bot.controls.request import Request
from bot.controls.router import operate
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, clipped
from bot.messages.op import Op
from db.kinds import Status
from db.rows import TableSummary
from rules import GAMES
from rules.notation import words_of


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
                found = await _search(request, topic, game, table)
                arg = found[0].value if found else topic
                await operate(request, Control(Op.TOPIC, table.id if table else 0, arg))
            else:
                await operate(request, Control(Op.RULES, table.id if table else 0, game))

        await serve(interaction, work)

    @show_rules.autocomplete("topic")
    async def complete_topics(interaction: discord.Interaction, current: str) -> Choices:
        request, game = request_of(interaction), interaction.namespace.game or ""
        await request.introduce()
        table = await _table_here(request, game)
        return (await _search(request, current, game, table))[:LIST_SIZE]

    return show_rules


async def _table_here(request: Request, game: str) -> TableSummary | None:
    table = await request.store.tables.in_channel(request.interaction.channel_id or 0)
    return table if table and table.status != Status.OVER and game in ("", table.game) else None


async def _search(request: Request, typed: str, game: str, table: TableSummary | None) -> Choices:
    """Best first: the very name, the start of one, a part of one, or a word in the text."""
    game, voice = table.game if table else game, request.voice
    wanted, found = _plain(typed), []
    for key in [game] if game in GAMES else GAMES:
        for name, topic in (await glossary(request, key, table)).items():
            title, value = _plain(topic.title), f"{key} {name}"
            fits = (
                wanted in (title, _plain(value)),
                title.startswith(wanted),
                wanted in title or wanted in _plain(name),
                wanted in _plain(topic.text),
            )
            label = voice("rules-entry", title=topic.title, game=voice(f"{key}-name"))
            if any(fits):
                choice = app_commands.Choice(
                    name=clipped(topic.title if game else label, 100), value=value
                )
                found.append((fits.index(True), choice))
    return [choice for _, choice in sorted(found, key=lambda match: match[0])]


def _plain(words: str) -> str:
    return " ".join(words_of(words.replace("-", " ")))
