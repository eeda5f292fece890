"""Wakes up when a timer or a retry is due, and keeps count of the time that the bot was down."""

import logging

from discord.ext import tasks
from discord.utils import utcnow

from bot.delivery.courier import Courier
from bot.jobs.pulse import MARGIN, Pulse
from bot.leagues.arbiter import Arbiter
from bot.pools.workers import Workers
from bot.tables import downtime, invitations, pacing
from bot.tables.clock import DAY, HOUR, MINUTE
from bot.tables.computers import Computers
from bot.tables.refused import Refused
from bot.tables.service import Tables
from bot.tables.transaction import Transaction
from db.errors import Unavailable

log = logging.getLogger(__name__)

HEARTBEAT = HOUR
"""After a crash, up to this much extra time counts as downtime, in the players' favour."""
GUILD_GRACE = 30 * DAY


class Timers:
    def __init__(
        self, tables: Tables, courier: Courier, computers: Computers, arbiter: Arbiter
    ) -> None:
        self._tables = tables
        self._store, self._clock = tables.store, tables.clock
        self._courier = courier
        self._computers = computers
        self._arbiter = arbiter
        self._workers = Workers(self._sweep, "Sweep")
        self._loop = tasks.loop(seconds=HEARTBEAT)(self._tick)
        self._offline_since: float | None = None
        self._first_setback = self._last_setback = 0.0
        self._knows_servers = False
        self._pulse = Pulse(lambda: self._clock.now(), HEARTBEAT)
        tables.before_change.append(self._feel_pulse)
        tables.after_commit.append(self._notice)
        arbiter.on_work = lambda: self._workers.wake(0)
        for lane in courier.lanes:
            lane.on_retry = self.wake_by
            lane.workers.on_setback = self._try_again
        for workers in (self._workers, computers.workers):
            workers.on_setback = self._try_again

    async def start(self) -> None:
        self._clock.downtime = await downtime.total(self._store)
        self._offline_since = await downtime.last_alive(self._store)
        self.come_online()
        self._loop.start()

    async def close(self) -> None:
        self._loop.cancel()
        await self._workers.close()
        try:
            await self._beat()
        except Unavailable as error:
            log.warning("The time of this shutdown could not be stored: %s", error)

    def go_offline(self) -> None:
        self._feel_pulse()
        self._offline_since = self._offline_since or self._clock.now()

    def come_online(self) -> None:
        if self._offline_since is not None:
            self._clock.downtime += max(0, self._clock.now() - self._offline_since)
            self._feel_pulse()
            self._offline_since = None
            if self._loop.is_running():
                self._workers.wake(0)

    def servers_are_listed(self) -> None:
        """Until then, a server that has invited the bot back still counts as departed."""
        self._knows_servers = True
        self._workers.wake(0)

    def wake_by(self, due_at: float) -> None:
        """Bring the next sweep forward. The loop counts its interval from its last start."""
        planned, seconds = self._loop.next_iteration, self._loop.seconds or 0
        if planned and not -MARGIN < (planned - utcnow()).total_seconds() <= seconds + 1:
            # The clock has jumped, so the loop's plan no longer says when it will wake.
            self._loop.restart()
            return
        # A second later than asked, so that rounding cannot wake it just before the time.
        wanted = max(due_at, self._clock.now()) + 1
        if planned and (early := planned.timestamp() - wanted) > 0:
            self._loop.change_interval(seconds=max(seconds - early, 1))
            self._pulse.expect_by(wanted)

    def _feel_pulse(self) -> None:
        if (gap := self._pulse.gap()) and self._offline_since is None:
            log.info("No heartbeat for %d minutes, which count as downtime", gap // MINUTE)
            self._clock.downtime += gap

    def _try_again(self) -> None:
        """Wait for as long as the trouble has lasted, up to a minute."""
        now = self._clock.now()
        if now - self._last_setback > 2 * MINUTE:
            self._first_setback = now
        self._last_setback = now
        self.wake_by(now + min(now - self._first_setback, MINUTE))

    def _notice(self, transaction: Transaction) -> None:
        for timer in transaction.changes.timers:
            self.wake_by(timer.due_at)

    async def _tick(self) -> None:
        self._feel_pulse()
        self._pulse.beat()
        self._loop.change_interval(seconds=HEARTBEAT)
        self._workers.wake(0)

    async def _sweep(self, _: int) -> None:
        if self._offline_since is not None:
            return
        self._feel_pulse()
        try:
            if retry_at := await self._courier.sweep():
                self.wake_by(retry_at)
            await self._computers.resume()
            await self._beat()
            for table_id in await self._store.tables.with_due_timers(self._clock.now()):
                await self._ring(table_id)
            if due_at := await self._arbiter.sweep():
                self.wake_by(due_at)
            if self._knows_servers:
                await self._store.people.forget_guilds(self._clock.now() - GUILD_GRACE)
            if self._store.database.owes_erasing:
                await self._store.database.erase_log()
            await self._store.pings.forget_pings(self._clock.now() - invitations.COOLDOWN)
            if due_at := await self._store.tables.next_timer():
                self.wake_by(due_at)
        except Exception:
            self._try_again()
            raise

    async def _ring(self, table_id: int) -> None:
        try:
            async with self._tables.change(table_id) as transaction:
                pacing.ring(transaction)
        except Unavailable:
            raise
        except Refused as refusal:
            log.info("Game %s: its timers wait for a day: %s", table_id, refusal.reason)
            await self._store.tables.postpone_timers(table_id, self._clock.now() + DAY)
        except Exception:
            log.exception("Game %s: its timers failed, and wait for a day", table_id)
            await self._store.tables.postpone_timers(table_id, self._clock.now() + DAY)

    async def _beat(self) -> None:
        # A stop may come straight after a sleep that nothing has noticed yet.
        alive_at = self._offline_since or min(self._clock.now(), self._pulse.due_at)
        await self._store.set_facts(alive_at=alive_at, downtime=self._clock.downtime)
