"""Makes the daily backups, and looks at the room that is left on the disk."""

import asyncio
import logging
from datetime import datetime

import discord
from discord.ext import tasks

from bot.jobs.alerts import Alerts, Concern
from bot.tables.clock import HOUR, MINUTE
from db.backups import Backups
from db.files import UnusableFile
from db.room import Room

log = logging.getLogger(__name__)

FIRST_LOOK = 10 * MINUTE
"""A start has its own work for the disk, and a crash loop must not rotate good backups away."""


class DailyBackup:
    def __init__(self, folders: list[Backups], alerts: Alerts) -> None:
        self._folders = folders
        self._alerts = alerts
        self._looking: asyncio.Future[dict[str, Concern | None]] | None = None
        self._loop = tasks.loop(seconds=HOUR)(self._tick)
        self._loop.before_loop(self._wait)

    def start(self) -> None:
        self._loop.start()

    async def close(self) -> None:
        self._loop.cancel()
        if self._looking:
            await asyncio.wait([self._looking])

    async def _wait(self) -> None:
        await asyncio.sleep(FIRST_LOOK)

    async def _tick(self) -> None:
        now = discord.utils.utcnow()
        self._looking = asyncio.ensure_future(asyncio.to_thread(self._look, now))
        # A thread cannot be cancelled, so `close` waits for it.
        await self._alerts.report(await asyncio.shield(self._looking), now)

    def _look(self, now: datetime) -> dict[str, Concern | None]:
        """Each folder gets its own copy, so that a fault in one leaves the other."""
        names = ("backup", "second-backup")
        found = {name: _back_up(b, now) for name, b in zip(names, self._folders, strict=False)}
        database = self._folders[0].database
        try:
            room = Room.beside(database)
        except OSError as error:
            log.warning("The free space could not be measured: %s", error)
            return found
        if room.is_scarce:
            log.warning("The disk is nearly full: %s MB are free", room.free_megabytes)
            found["disk"] = Concern("alert-disk", database.parent, str(room.free_megabytes))
        elif room.is_ample:
            found["disk"] = None
        return found


def _back_up(backups: Backups, now: datetime) -> Concern | None:
    try:
        made = {b.made_at.date() for b in backups.listed() if b.occasion == "daily"}
        if now.date() not in made:
            log.info("Backed up to %s", backups.make("daily", now))
    except (UnusableFile, OSError) as error:
        log.error("The daily backup failed, and is tried again in an hour: %s", error)
        if isinstance(error, OSError):
            return Concern("alert-backup", backups.folder, error.strerror or str(error))
        if error.fault in ("no-folder", "damaged"):
            return Concern(f"alert-backup.{error.fault}", error.path)
        return Concern("alert-backup", backups.folder, error.cause or str(error))
    return None
