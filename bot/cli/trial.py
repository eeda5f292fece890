"""`pesthouse try`: the real bot on a simulated Discord, played in a browser on this machine."""

import asyncio
import contextlib
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from pathlib import Path

import discord
import simcord
from pydantic import SecretStr

from bot.app import create_bot
from bot.cli.output import VOICE, console
from bot.settings import Settings
from render.voice import DEFAULT_LOCALE

PLAYERS = ("Agnes", "Bertram", "Cecily", "Dunstan", "Edith", "Fulke")

# A computer's turns, and the closing animation, happen within one click.
_SLOWEST_CLICK = 120


@contextlib.asynccontextmanager
async def playable_page(players: int, port: int | None) -> AsyncIterator[str]:
    """Serve the page on loopback, and give its address."""
    with tempfile.TemporaryDirectory(prefix="pesthouse-") as folder:
        database = Path(folder) / "trial.sqlite3"
        bot = create_bot(
            Settings(_env_file=None, discord_token=SecretStr(""), database_path=database)
        )
        async with simcord.run(bot, shard_count=1, settle_timeout=_SLOWEST_CLICK) as env:
            try:
                env.backend.bot_user.name = "Pesthouse"
                guild = env.create_guild("Pesthouse")
                channel = guild.create_text_channel("plague-games")
                admins = guild.create_role(
                    "Admins", permissions=discord.Permissions(manage_guild=True)
                )
                members = [
                    guild.add_member(env.create_user(name), roles=[] if number else [admins])
                    for number, name in enumerate(PLAYERS[:players])
                ]
                await env.settle()
                # The simulated Discord always says that its users speak English.
                for member in members if VOICE.language != DEFAULT_LOCALE else ():
                    await member.slash(channel, "settings", language=VOICE.language)
                await members[0].slash(channel, "help")
                async with env.preview(
                    channel, viewers=members, layout="channel", port=port
                ) as page:
                    yield page.url
            finally:
                await bot.close()


async def serve(players: int, port: int | None, opens_browser: bool) -> None:
    async with playable_page(players, port) as url:
        console.print(VOICE("cli-try-ready", url=url, players=VOICE.all_of(PLAYERS[:players])))
        if opens_browser:
            await asyncio.to_thread(_open, url)
        await asyncio.Event().wait()


def _open(url: str) -> None:
    # Without a desktop, Python would start a text browser, which takes over the terminal.
    with contextlib.suppress(webbrowser.Error):
        browser = webbrowser.get()
        if type(browser) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
            browser.open(url)
