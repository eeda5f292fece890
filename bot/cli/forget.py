"""`pesthouse forget`, and the running bot's side of it."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Annotated

import typer

from bot import plugins
from bot.cli import pasted
from bot.cli.output import VOICE, console, fail, problems_are_fatal
from bot.controls import forgetting
from bot.controls.services import Services
from bot.settings import Settings
from db import tombstones
from db.deletions import Progress
from db.errors import StoreError
from db.files import UnusableFile, faults_of
from db.store import Store
from db.tombstones import Tombstone

log = logging.getLogger(__name__)

PATIENCE = 60
"""Seconds to wait for a running bot."""
LOOK_EVERY = 1
_RETRY = 60


def forget(user_id: Annotated[str, typer.Argument()]) -> None:
    with problems_are_fatal():
        tombstone, settings = tombstones.new(pasted.user_id(user_id)), Settings()
        database = settings.database_path
        with faults_of(folder := tombstones.folder_of(database)):
            if not database.is_file():
                raise UnusableFile("missing", database)
            tombstones.write(folder, {tombstone})
    try:
        with problems_are_fatal():
            outcome = _outcome(settings, tombstone)
    except typer.Exit:
        outcome = None
    if outcome is None:
        fail(VOICE("forget-outcome.pending"))
    console.print(VOICE(f"forget-outcome.{outcome}"))
    console.print(VOICE("forget-backups"))


def catch_up(settings: Settings) -> bool:
    """For when the bot is stopped. Raises `UnusableFile` if it is not."""

    async def with_the_store() -> bool:
        store = await Store.open(settings.database_path)
        try:
            return await forgetting.catch_up_while_stopped(store, settings)
        finally:
            await store.close()

    plugins.install()
    with faults_of(settings.database_path):
        return asyncio.run(with_the_store())


async def watch(services: Services) -> None:
    """The running bot holds the database, so the command leaves it a tombstone to find."""
    folder = tombstones.folder_of(services.settings.database_path)
    handled: set[Tombstone] = set()
    while True:
        await asyncio.sleep(LOOK_EVERY)
        found = handled
        with suppress(OSError):
            found = tombstones.read(folder)
        if found <= handled:
            continue
        try:
            if await forgetting.catch_up(services):
                handled = found
                continue
        except StoreError as error:
            log.error("The deletions could not be read: %s", error)
        await asyncio.sleep(_RETRY)


def _outcome(settings: Settings, tombstone: Tombstone) -> str | None:
    """What the database itself says. A bot that stops meanwhile leaves the work to us."""
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            catch_up(settings)
            is_running = False
        except UnusableFile as problem:
            if problem.fault != "in-use":
                raise
            is_running = True
        progress = tombstones.stored_in(settings.database_path).get(tombstone)
        is_final = progress in (Progress.DONE, Progress.UNKNOWN)
        if is_final or not is_running or time.monotonic() > deadline:
            return progress
        time.sleep(0.2)
