"""The real `pesthouse` process, as a child that can be started, stopped and killed."""

import asyncio
import contextlib
import os
import sqlite3
import sys
import time
from pathlib import Path

from tests.loopback.server import TOKEN, Discord

PATIENCE = 120
"""Seconds. Only a test that is failing waits this long."""


async def until(condition, what="a condition"):
    deadline = time.monotonic() + PATIENCE
    while not (met := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        await asyncio.sleep(0.01)
    return met


class Bot:
    def __init__(self, discord, folder):
        self.discord, self.folder = discord, Path(folder)
        self.database = self.folder / "pesthouse.sqlite3"
        self.output = ""
        """All that every run has printed and logged."""
        self.process = None
        self.is_up = asyncio.Event()
        self._reader = None

    async def launch(self, *arguments, **settings):
        environment = os.environ | {
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "PYTHONUTF8": "1",
            "COLUMNS": "1000",
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_PATH": str(self.database),
        }
        self.process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launcher", str(self.discord.port), *arguments),
            cwd=self.folder,
            env=environment | settings,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read(self.process.stdout))

    async def start(self, **settings):
        gateway = self.discord.gateway
        before = gateway.identifies
        await self.launch("run", **settings)
        await until(lambda: gateway.identifies > before or self._reader.done(), "the bot to start")
        assert gateway.identifies > before, self.output
        self.is_up.set()

    async def exit_code(self):
        await asyncio.wait_for(asyncio.shield(self._reader), PATIENCE)
        return await self.process.wait()

    async def kill(self):
        return await self._end(self.process.kill)

    async def terminate(self):
        return await self._end(self.process.terminate)

    def sql(self, statement, *values):
        """Read-only, so that recovering the database after a kill is left to the bot."""
        with contextlib.closing(self._connect("ro")) as connection:
            return connection.execute(statement, values).fetchall()

    def tamper(self, statement, *values):
        with contextlib.closing(self._connect("rw")) as connection, connection:
            connection.execute(statement, values)

    def _connect(self, mode):
        uri = f"{self.database.as_uri()}?mode={mode}"
        connection = sqlite3.connect(uri, uri=True, timeout=PATIENCE)
        connection.row_factory = sqlite3.Row
        return connection

    async def _end(self, signal):
        was_up = self.is_up.is_set()
        self.is_up.clear()
        if self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                signal()
        code = await self.exit_code()
        if was_up:
            self.discord.abandon()
        return code

    async def _read(self, stream):
        while data := await stream.read(2**16):
            self.output += data.decode(errors="replace")


@contextlib.asynccontextmanager
async def hosted(discord, folder):
    """A bot that is not yet started, and that is killed on the way out."""
    bot = Bot(discord, folder)
    try:
        yield bot
    except BaseException:
        print(bot.output[-8000:])
        raise
    finally:
        if bot.process:
            await bot.kill()


@contextlib.asynccontextmanager
async def running(folder):
    async with Discord().serving() as discord, hosted(discord, folder) as bot:
        # A server is known by its channels.
        discord.channel()
        await bot.start()
        yield bot
