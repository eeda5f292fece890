"""Makes the daily backup."""

import asyncio
import logging
from datetime import date, datetime

import discord
from discord.ext import tasks

from bot.tables.clock import HOUR, MINUTE
from db.backups import Backups
from db.files import UnusableFile

log = logging.getLogger(__name__)

FIRST_LOOK = 10 * MINUTE
"""A start has its own work for the disk, and a crash loop must not rotate good backups away."""


class DailyBackup:
    def __init__(self, backups: Backups) -> None:
        self._backups = backups
        self._done_on: date | None = None
        self._copying: asyncio.Future[None] | None = None
        self._loop = tasks.loop(seconds=HOUR)(self._tick)
        self._loop.before_loop(self._wait)

    def start(self) -> None:
        self._loop.start()

    async def close(self) -> None:
        self._loop.cancel()
        if self._copying:
            await asyncio.wait([self._copying])

    async def _wait(self) -> None:
        await asyncio.sleep(FIRST_LOOK)

    async def _tick(self) -> None:
        now = discord.utils.utcnow()
        if self._done_on != now.date():
            self._copying = asyncio.ensure_future(asyncio.to_thread(self._back_up, now))
            # A thread cannot be cancelled, so `close` waits for it.
            await asyncio.shield(self._copying)

    def _back_up(self, now: datetime) -> None:
        try:
            made = {b.made_at.date() for b in self._backups.listed() if b.occasion == "daily"}
            if now.date() not in made:
                log.info("Backed up to %s", self._backups.make("daily", now))
            self._done_on = now.date()
        except (UnusableFile, OSError) as error:
            log.error("The daily backup failed, and is tried again in an hour: %s", error)
