"""Wakes up when a timer or a retry is due, and keeps count of the time that the bot was down."""

import logging

from discord.ext import tasks

from bot.courier import Courier
from bot.tables import pacing
from bot.tables.clock import DAY, HOUR, MINUTE
from bot.tables.computers import Computers
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from bot.tables.workers import Workers

log = logging.getLogger(__name__)

HEARTBEAT = HOUR
"""After a crash, up to this much extra time counts as downtime, in the players' favour."""
GUILD_GRACE = 30 * DAY


class Sweeper:
    def __init__(self, tables: Tables, courier: Courier, computers: Computers) -> None:
        self._tables = tables
        self._store, self._clock = tables.store, tables.clock
        self._courier = courier
        self._computers = computers
        self._workers = Workers(self._sweep)
        self._loop = tasks.loop(seconds=HEARTBEAT)(self._tick)
        self._offline_since: float | None = None
        tables.after_commit.append(self._notice)
        courier.on_retry = self.wake_by

    async def start(self) -> None:
        self._clock.downtime = await self._store.fact("downtime") or 0
        self._offline_since = await self._store.fact("alive_at")
        self.come_online()
        await self._beat()
        self._loop.start()

    async def close(self) -> None:
        self._loop.cancel()
        await self._workers.close()
        await self._beat()

    def go_offline(self) -> None:
        self._offline_since = self._offline_since or self._clock.now()

    def come_online(self) -> None:
        if self._offline_since is not None:
            self._clock.downtime += max(0, self._clock.now() - self._offline_since)
            self._offline_since = None
            if self._loop.is_running():
                self._workers.wake(0)

    def wake_by(self, due_at: float) -> None:
        """Bring the next sweep forward. The loop counts its interval from its last start."""
        planned = self._loop.next_iteration
        if planned and self._loop.seconds and due_at < planned.timestamp():
            early = planned.timestamp() - max(due_at, self._clock.now())
            # A whole second more, so that rounding cannot wake it just before the time.
            self._loop.change_interval(seconds=max(self._loop.seconds - early, 0) + 1)

    def _notice(self, sitting: Sitting) -> None:
        for timer in sitting.changes.timers:
            self.wake_by(timer.due_at)

    async def _tick(self) -> None:
        self._loop.change_interval(seconds=HEARTBEAT)
        self._workers.wake(0)

    async def _sweep(self, _: int) -> None:
        if self._offline_since is not None:
            return
        try:
            due = [await self._courier.sweep()]
            await self._computers.resume()
            for table_id in await self._store.tables.with_due_timers(self._clock.now()):
                await self._ring(table_id)
            await self._store.people.forget_guilds(self._clock.now() - GUILD_GRACE)
            await self._beat()
            due.append(await self._store.tables.next_timer())
        except Exception:
            self.wake_by(self._clock.now() + MINUTE)
            raise
        for due_at in filter(None, due):
            self.wake_by(due_at)

    async def _ring(self, table_id: int) -> None:
        try:
            async with self._tables.sit(table_id) as sitting:
                pacing.ring(sitting)
        except Exception:
            log.exception("Game %s: its timers failed, and wait for a day", table_id)
            await self._store.tables.postpone_timers(table_id, self._clock.now() + DAY)

    async def _beat(self) -> None:
        alive_at = self._offline_since or self._clock.now()
        await self._store.set_facts(alive_at=alive_at, downtime=self._clock.downtime)
