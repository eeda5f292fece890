"""`pesthouse run`, `try` and `health`."""

import asyncio
import contextlib
import importlib.metadata
import importlib.util
import logging
import sys
from typing import Annotated

import typer

from bot import envfile
from bot.cli import login, process
from bot.cli.output import (
    VOICE,
    Problem,
    console,
    fail,
    logging_without,
    problems_are_fatal,
)
from bot.envfile import BadEnvFile
from bot.settings import Settings
from db.files import UnusableFile

log = logging.getLogger(__name__)

_TRIAL_PLAYERS = 4


def run(
    or_try: Annotated[bool, typer.Option("--or-try")] = False,
    restart_delay: Annotated[int, typer.Option(min=0, metavar="SECONDS")] = 0,
) -> None:
    with problems_are_fatal():
        settings = Settings()
        if or_try and not settings.token and not envfile.misnamed():
            console.print(VOICE("token-missing-trying"))
            try_locally()
            return
        login.require_token(settings.token)
        with logging_without(settings.token):
            try:
                with login.explained(settings.token):
                    asyncio.run(process.serve(settings, restart_delay))
            except (Problem, BadEnvFile, UnusableFile):
                raise
            except Exception:
                # Through the log, which leaves the token out, and not Python's own traceback.
                log.exception("The bot failed")
                fail(VOICE("run-crashed"))


def health() -> None:
    with problems_are_fatal():
        if not process.is_healthy(Settings().database_path):
            fail(VOICE("health-bad"))
    console.print(VOICE("health-good"))


def try_locally(
    players: Annotated[int, typer.Option(min=1, max=12)] = _TRIAL_PLAYERS,
    port: Annotated[int | None, typer.Option(min=1, max=65535)] = None,
    browser: bool = True,
) -> None:
    if importlib.util.find_spec("simcord") is None:
        fail(VOICE("try-missing", python=_quoted(sys.executable), extra=_trial_requirement()))
    import simcord

    from bot.cli import trial

    try:
        asyncio.run(process.until_stopped(trial.serve(players, port, browser)))
    except simcord.SetupError as error:
        if port is None or not isinstance(error.__cause__, OSError):
            raise
        fail(VOICE("try-port-taken", port=str(port)))


def _trial_requirement() -> str:
    """By its own name, which works however and from wherever Pesthouse was installed."""
    with contextlib.suppress(importlib.metadata.PackageNotFoundError):
        for requirement in importlib.metadata.requires("pesthouse") or ():
            if requirement.startswith("simcord"):
                return requirement.partition(";")[0].strip()
    return "simcord[preview]"


def _quoted(path: str) -> str:
    return f'"{path}"' if " " in path else path
