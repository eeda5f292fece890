"""`pesthouse run` and `pesthouse try`."""

import asyncio
import contextlib
import importlib.util
from typing import Annotated

import discord
import typer

from bot.app import create_bot
from bot.settings import Settings
from bot.terminal.output import VOICE, console, fail

_TRIAL_PLAYERS = 4


def run(
    or_try: Annotated[bool, typer.Option("--or-try", help=VOICE("cli-run.or-try"))] = False,
) -> None:
    settings = Settings()
    token = settings.discord_token.get_secret_value()
    if not token and or_try:
        console.print(VOICE("cli-no-token-trying"))
        try_locally()
        return
    if not token:
        fail(VOICE("cli-no-token"))
    console.print(VOICE("cli-database", path=str(settings.database_path)))
    try:
        create_bot(settings).run(token, root_logger=True)
    except discord.LoginFailure:
        fail(VOICE("cli-wrong-token"))


def try_locally(
    players: Annotated[
        int, typer.Option(min=1, max=6, help=VOICE("cli-try.players"))
    ] = _TRIAL_PLAYERS,
    port: Annotated[int | None, typer.Option(min=1, max=65535, help=VOICE("cli-try.port"))] = None,
    browser: Annotated[bool, typer.Option(help=VOICE("cli-try.browser"))] = True,
) -> None:
    if importlib.util.find_spec("simcord") is None:
        fail(VOICE("cli-try-missing"))
    from bot.terminal import trial

    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(trial.serve(players, port, browser))
