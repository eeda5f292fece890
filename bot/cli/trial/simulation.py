"""The trial's Discord: a server, its players, and a clock that runs and can be skipped ahead."""

import asyncio
import contextlib
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import discord
import simcord
from pydantic import SecretStr
from simcord._runtime import _CallbackRecord

from bot.app import create_bot
from bot.settings import Settings
from render.voice import Voice

PLAYERS = (
    *("Agnes", "Bertram", "Cecily", "Dunstan", "Edith", "Fulke"),
    *("Godiva", "Hamon", "Isolde", "Jocelyn", "Katrin", "Leofric"),
)

TICK = 0.5
"""The seconds between two steps of the clock."""
LONGEST_PAUSE = 2
"""A click waits for a timer of up to so many seconds, such as a pause between requests."""

# A computer's turns, and the closing animation, happen within one click.
_SLOWEST_CLICK = 120


class Simulation(simcord.Env):
    home: simcord.ChannelHandle
    players: list[simcord.MemberActor]

    def __init__(self, bot: discord.Client, language: str) -> None:
        super().__init__(bot, shard_count=1, settle_timeout=_SLOWEST_CLICK)
        self.lock = asyncio.Lock()
        """simcord does one thing at a time: a click, a skip, or a step of the clock."""
        self.changes = 0
        """Grows whenever a message, a channel or a thread is made, edited or deleted."""
        self.locale = next(
            (each.value for each in discord.Locale if each.value.partition("-")[0] == language),
            discord.Locale.american_english.value,
        )
        self.backend.clock._epoch = datetime.now(UTC)
        self.backend.bot_user.name = "Pesthouse"
        # Subscribed before the bot is, so it comes first.
        self.backend.subscribers.append(self._on_event)

    @contextlib.asynccontextmanager
    async def running_clock(self, after_step: Callable[[], None]) -> AsyncIterator[None]:
        running = asyncio.create_task(self._run_clock(after_step))
        try:
            yield
        finally:
            running.cancel()
            with contextlib.suppress(asyncio.CancelledError):
                await running

    async def _run_clock(self, after_step: Callable[[], None]) -> None:
        last = time.perf_counter()
        while True:
            await asyncio.sleep(TICK)
            async with self.lock:
                now = time.perf_counter()
                # Work that outlasts one step goes on, and the next step waits for it.
                with contextlib.suppress(TimeoutError):
                    await self.advance_time(now - last)
                last = now
                after_step()

    def _schedule_timer(self, record: _CallbackRecord, *rest: Any, **named: Any) -> None:
        """Longer timers are left to the clock. simcord would have a click wait for them."""
        if record.when is not None and record.when - self._virtual_time <= LONGEST_PAUSE:
            super()._schedule_timer(record, *rest, **named)

    def _on_event(self, event: str, payload: Mapping[str, Any]) -> None:
        if event.startswith(("MESSAGE_", "CHANNEL_", "THREAD_")):
            self.changes += 1
        # simcord always says that its users speak English.
        if event == "INTERACTION_CREATE" and isinstance(payload, dict):
            payload |= {key: self.locale for key in ("locale", "guild_locale") if key in payload}


@contextlib.asynccontextmanager
async def simulate(players: int, voice: Voice) -> AsyncIterator[Simulation]:
    with tempfile.TemporaryDirectory(prefix="pesthouse-") as folder:
        database = Path(folder) / "trial.sqlite3"
        bot = create_bot(
            Settings(
                _env_file=None,
                discord_token=SecretStr(""),
                database_path=database,
                second_backup_folder=None,
            )
        )
        simulation = Simulation(bot, voice.language)
        await simulation.start()
        with simulation.time_context():
            try:
                await _furnish(simulation, players, voice)
                yield simulation
            finally:
                await bot.close()
                await simulation.shutdown()
        simulation.raise_errors()


async def _furnish(simulation: Simulation, players: int, voice: Voice) -> None:
    guild, backend = simulation.create_guild("Pesthouse"), simulation.backend
    admins = guild.create_role("Admins", permissions=discord.Permissions(manage_guild=True))
    simulation.players = [
        guild.add_member(simulation.create_user(name), roles=[] if number else [admins])
        for number, name in enumerate(PLAYERS[:players])
    ]
    admin = simulation.players[0]
    simulation.home = guild.create_text_channel(voice("trial-server.home"))
    guild.create_text_channel(voice("trial-server.second"))
    forum = guild.create_forum_channel(voice("trial-server.forum"))
    post = backend.create_thread(forum.id, voice("trial-server.post"), admin.id, broadcast=False)
    backend.announce_thread_create(post)
    backend.create_message(post.id, admin.id, voice("trial-server.post-text"))
    await simulation.settle()
    await admin.slash(simulation.home, "help")
