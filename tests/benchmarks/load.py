"""The real process under load, from a loopback Discord."""

import asyncio
import contextlib
import gc
import math
import random
import statistics
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from tests.benchmarks import report, stock, usage
from tests.benchmarks.distant import DELAY, Distant
from tests.benchmarks.players import Scripted
from tests.loopback.process import PATIENCE, hosted, until

PAUSE = 4
"""The mean seconds between a player's moves, which sets how many turns are under way at once."""
_RESTING = 0.25
"""For each turn that is under way, how many games are between turns."""


@dataclass
class Run:
    """Times are in seconds from the moment that Discord sent the click."""

    kept_up: bool = True
    acknowledgements: list = field(default_factory=list)
    panels: list = field(default_factory=list)
    posts: list = field(default_factory=list)
    computers: list = field(default_factory=list)
    """Until the panel asks again, after the computers' turns."""
    moves: int = 0
    megabytes: list = field(default_factory=list)
    """Once a second."""
    cpu_seconds: float = 0
    uploaded: int = 0
    owed: int = 0
    """The messages and edits that were still owed long after the last move."""
    other_cores: float = 0
    """How many cores other programs kept busy, on average."""

    @property
    def holds(self):
        return (
            self.kept_up
            and not self.owed
            and percentile(self.acknowledgements, 99) < 0.1
            and percentile(self.panels, 50) < 0.5
            and percentile(self.posts, 95) < 1
        )


def percentile(values, rank):
    """A short trial may have too few, and then it misses every target."""
    if len(values) < 2:
        return math.nan
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


class Crowd:
    """So many turns are under way at once. When one ends, another game's begins."""

    def __init__(self, bot, stocked, rate):
        self.bot, self._stocked = bot, stocked
        self._parties = []
        self._idle = deque(self._new() for _ in range(round(rate * PAUSE)))
        self._resting = deque(self._new() for _ in range(round(rate * PAUSE * _RESTING)))

    async def play(self, rate, seconds, seed=0):
        """Moves come at random times, however the bot is faring, while any game is free."""
        bot, run, chance = self.bot, Run(), random.Random(seed)
        times = sorted(chance.uniform(0, seconds) for _ in range(round(rate * seconds)))
        started, uploaded = time.monotonic(), bot.discord.uploaded
        cpu_seconds, others = usage.cpu_seconds(bot), usage.other_seconds(bot)
        async with asyncio.TaskGroup() as group:
            watching = group.create_task(self._watch(run))
            for at in times:
                await asyncio.sleep(started + at - time.monotonic())
                await until(lambda: self._idle, "a game that is free")
                if time.monotonic() - started > seconds + 1:
                    run.kept_up = False
                    break
                group.create_task(self._move(self._idle.popleft(), run))
                run.moves += 1
            watching.cancel()
        run.owed = await _drain(bot)
        run.cpu_seconds = usage.cpu_seconds(bot) - cpu_seconds
        run.other_cores = max(0, usage.other_seconds(bot) - others) / (time.monotonic() - started)
        run.uploaded = bot.discord.uploaded - uploaded
        run.posts = [time for party in self._parties for time in party.post_times(started)]
        return run

    def check(self):
        if strayed := [party.id for party in self._parties if not party.kept_to_script()]:
            report.fault(f"These games did not keep to their scripts: {strayed}")

    def _new(self):
        self._parties.append(Scripted(self.bot, *next(self._stocked)))
        return self._parties[-1]

    async def _move(self, party, run):
        try:
            step = await party.play(run)
        except TimeoutError:
            report.fault(f"Game {party.id} got no answer")
            party.script.clear()
        if party.script and not step.posts:
            self._idle.append(party)
        else:
            self._resting.append(party if party.script else self._new())
            self._idle.append(self._resting.popleft())

    async def _watch(self, run):
        while True:
            run.megabytes.append(usage.megabytes(self.bot))
            if len(run.megabytes) % 10 == 0:
                self.bot.discord.forget()
                # A search of all that this side has kept would pass for the bot's delay.
                gc.freeze()
            await asyncio.sleep(1)


async def _drain(bot):
    """Waits for what is owed at this moment, since other games may go on. Returns what is left."""
    last, deadline = bot.sql("SELECT max(id) FROM outbox")[0][0], time.monotonic() + PATIENCE / 2
    while True:
        owed = bot.sql("SELECT count(*) FROM outbox WHERE id <= ? AND failure IS NULL", last)[0][0]
        if not owed or time.monotonic() > deadline:
            return owed
        await asyncio.sleep(0.05)


class Site:
    """A stocked database. Each run has a new process, and copies that no earlier run has played."""

    def __init__(self, folder, originals, count):
        self.folder, self.originals, self.count = Path(folder), originals, count
        self.database = self.folder / "pesthouse.sqlite3"
        offsets = list(range(0, count - len(originals) + 1, len(originals)))
        random.Random(0).shuffle(offsets)
        self._offsets = offsets
        self._commands = []

    async def stock(self):
        self.folder.mkdir(exist_ok=True)
        await stock.stock(self.database, self.originals, self.count)
        # The first start syncs the commands.
        async with self.started(delay=None):
            return self

    def unplayed(self):
        """Tables' ids and their originals, in the originals' order."""
        while self._offsets:
            yield from enumerate(self.originals, self._offsets.pop() + 1)
        raise AssertionError("every stocked game has been played")

    @contextlib.asynccontextmanager
    async def started(self, delay=DELAY):
        """The bot, with the seconds from its launch to its first answer as `start_up`."""
        async with Distant(delay).serving() as discord, hosted(discord, self.folder) as bot:
            discord.commands = self._commands
            for table_id in range(1, self.count + 1):
                discord.channel(stock.guild_id(table_id), id=stock.channel_id(table_id))
            gc.freeze()
            party = Scripted(bot, 1, self.originals[0])
            launched = time.monotonic()
            await bot.start()
            await party.slash(stock.user_id(1, 0), "games")
            bot.start_up = time.monotonic() - launched
            yield bot
            if "ERROR" in bot.output:
                report.fault(f"The bot logged an error:\n{bot.output[-4000:]}")
            self._commands = discord.commands
            await bot.terminate()
