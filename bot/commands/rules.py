"""`/rules`: a game on one screen, or any card, term or ruling."""

import discord
from discord import app_commands

from bot.commands.core import GAME_CHOICES
from bot.commands.dispatch import Choices, serve, text, visit_of
from bot.controls.request import Visit
from bot.controls.router import operate
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, clipped
from db.rows import Table
from render import PRESENTERS
from render.voice import Voice
from rules import GAMES
from rules.notation import words_of


@app_commands.command(name="rules", description=text("command-rules"))
@app_commands.describe(game=text("command-rules.game"), topic=text("command-rules.topic"))
@app_commands.choices(game=GAME_CHOICES)
async def show_rules(
    interaction: discord.Interaction, game: str = "", topic: app_commands.Range[str, 0, 100] = ""
) -> None:
    async def work(visit: Visit) -> None:
        table = await _table_here(visit, game)
        if topic.strip():
            found = _search(topic, game or (table.game if table else ""), visit.voice)
            await operate(visit, Control("topic", arg=found[0].value if found else topic))
        else:
            await operate(visit, Control("rules", table.id if table else 0, game))

    await serve(interaction, work)


@show_rules.autocomplete("topic")
async def _topics(interaction: discord.Interaction, current: str) -> Choices:
    visit, game = visit_of(interaction), interaction.namespace.game or ""
    await visit.introduce()
    table = await _table_here(visit, game)
    return _search(current, game or (table.game if table else ""), visit.voice)[:LIST_SIZE]


async def _table_here(visit: Visit, game: str) -> Table | None:
    table = await visit.store.tables.in_channel(visit.interaction.channel_id or 0)
    return table if table and table.status != "over" and game in ("", table.game) else None


def _search(typed: str, game: str, voice: Voice) -> Choices:
    """Best first: the very name, the start of one, a part of one, or a word in the text."""
    wanted, found = _plain(typed), []
    for key in [game] if game in GAMES else GAMES:
        for name, topic in PRESENTERS[key].glossary(voice).items():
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
