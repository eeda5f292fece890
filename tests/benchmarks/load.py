"""The real process under load, from a loopback Discord. Memory and CPU time are read from /proc."""

import asyncio
import contextlib
import os
import random
import re
import statistics
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

from bot.messages.control import Control
from bot.messages.place import Place
from bot.tables.moves import Stamp
from tests.benchmarks import stock
from tests.loopback.party import Party, answer
from tests.loopback.process import hosted, until
from tests.loopback.server import Discord

PAUSE = 4
"""The mean seconds between a player's moves, which sets how many turns are under way at once."""
SLOWEST_PANEL = 1
"""A house value, in seconds, for the median. Without it, a short run could hide a growing queue."""
BURST_SECONDS = 2
WARM_UP_RATE, WARM_UP_SECONDS = 5, 20
"""Not timed: a new process has yet to draw its maps and cards."""


@dataclass
class Run:
    """Times are in seconds from the moment that Discord sent the click."""

    kept_up: bool = True
    acknowledgements: list = field(default_factory=list)
    panels: list = field(default_factory=list)
    posts: list = field(default_factory=list)
    moves: int = 0
    megabytes: float = 0
    cpu_seconds: float = 0
    uploaded: int = 0
    other_cores: float = 0
    """How many cores other programs kept busy, on average."""

    @property
    def holds(self):
        return (
            self.kept_up
            and statistics.median(self.panels) < SLOWEST_PANEL
            and percentile(self.acknowledgements, 99) < 0.3
            and max(self.acknowledgements) < 3
            and percentile(self.posts, 95) < 1
            and self.megabytes < 300
        )


def percentile(values, rank):
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


class Scripted(Party):
    """Opens the panel from a post, and clicks through its menus to each move."""

    def __init__(self, bot, table_id, original):
        channel = bot.discord.channels[stock.channel_id(table_id)]
        super().__init__(bot, original.table.game, 0, channel)
        self.id, self.script = table_id, deque(original.script)
        self._first_row = original.table.log_length
        self.handed_off_at = []
        self._panel = None

    @property
    def is_in_turn(self):
        return self._panel is not None

    async def play(self, run):
        step = self.script.popleft()
        user, stamp = stock.user_id(self.id, step.seat), Stamp(step.seat, step.counter)
        controls = [] if self._panel else [Control("turn", self.id)]
        controls += [Control("open", self.id, str(Place(menu)), stamp) for menu in step.menus]
        controls.append(Control("act", self.id, step.action, stamp))
        while controls:
            click = await self.click(user, controls.pop(0), self._panel)
            self._panel = await answer(click)
            controls += [each for each in self._panel.controls if each.startswith("ph:confirm:")]
            run.acknowledgements.append(click.acknowledged_at - click.at)
            run.panels.append(click.answered_at - click.at)
        self.account.append(step.action)
        if step.posts:
            self.handed_off_at.append(click.at)
            self._panel = None

    def check_script(self):
        made = self.bot.sql(
            "SELECT action FROM log WHERE table_id = ? AND number >= ? AND cause = 'choice'",
            *(self.id, self._first_row),
        )
        assert [row["action"] for row in made] == self.account


class Crowd:
    """So many turns are under way at once. When one ends, another game's begins."""

    def __init__(self, bot, offset, originals, rate):
        self.bot = bot
        self._parties = [Scripted(bot, offset + n, each) for n, each in enumerate(originals, 1)]
        self._resting = deque(self._parties)
        self._idle = deque(self._resting.popleft() for _ in range(round(rate * PAUSE)))

    async def play(self, rate, seconds, seed=0):
        """Moves come at random times, however the bot is faring, while any game is free."""
        bot, run, chance = self.bot, Run(), random.Random(seed)
        times = sorted(chance.uniform(0, seconds) for _ in range(round(rate * seconds)))
        started, cpu_seconds, uploaded = time.monotonic(), _cpu_seconds(bot), bot.discord.uploaded
        others = _other_seconds(bot)
        async with asyncio.TaskGroup() as group:
            for at in times:
                await asyncio.sleep(started + at - time.monotonic())
                await until(lambda: self._idle, "a game that is free")
                group.create_task(self._move(self._idle.popleft(), run))
            run.moves, run.kept_up = len(times), time.monotonic() - started < seconds + 1
        await until(lambda: not bot.sql("SELECT 1 FROM outbox LIMIT 1"), "the posts")
        run.cpu_seconds, run.megabytes = _cpu_seconds(bot) - cpu_seconds, _peak_megabytes(bot)
        run.other_cores = max(0, _other_seconds(bot) - others) / (time.monotonic() - started)
        run.uploaded = bot.discord.uploaded - uploaded
        for party in self._parties:
            party.check_script()
            pairs = zip(party.posts, party.handed_off_at, strict=True)
            run.posts += [post.at - at for post, at in pairs if at > started]
        return run

    async def _move(self, party, run):
        await party.play(run)
        if party.script and party.is_in_turn:
            self._idle.append(party)
        else:
            self._resting.extend([party] if party.script else [])
            self._idle.append(self._resting.popleft())


class Site:
    """A stocked database. Each run has a new process, and copies that no earlier run has played."""

    def __init__(self, folder, originals, count):
        self.folder, self.originals, self.count = Path(folder), originals, count
        self.database = self.folder / "pesthouse.sqlite3"
        self._offsets = list(range(0, count, len(originals)))
        random.Random(0).shuffle(self._offsets)
        self._commands = []

    async def stock(self):
        self.folder.mkdir(exist_ok=True)
        await stock.stock(self.database, self.originals, self.count)
        await self.start_up()
        return self

    async def start_up(self):
        """The seconds from launching the process to its first answer."""
        async with self._started() as (_, seconds):
            return seconds

    async def run(self, rate, seconds):
        async with self.warmed_up(rate) as crowd:
            return await crowd.play(rate, seconds)

    @contextlib.asynccontextmanager
    async def warmed_up(self, rate):
        offset = self._offsets.pop()
        async with self._started() as (bot, _):
            crowd = Crowd(bot, offset, self.originals, rate)
            await crowd.play(WARM_UP_RATE, WARM_UP_SECONDS)
            yield crowd
            assert "ERROR" not in bot.output

    @contextlib.asynccontextmanager
    async def _started(self):
        async with Discord().serving() as discord, hosted(discord, self.folder) as bot:
            discord.commands = self._commands
            for table_id in range(1, self.count + 1):
                discord.channel(stock.guild_id(table_id), id=stock.channel_id(table_id))
            party = Scripted(bot, 1, self.originals[0])
            launched = time.monotonic()
            await bot.start()
            await party.slash(stock.user_id(1, 0), "games")
            yield bot, time.monotonic() - launched
            self._commands = discord.commands
            await bot.terminate()


async def by_turns(few, many, rate, seconds):
    """Each site's bursts of the same moves. Taking turns, both meet the machine's slow minutes."""
    async with few.warmed_up(rate) as first, many.warmed_up(rate) as second:
        bursts = {first: [], second: []}
        for seed in range(seconds // BURST_SECONDS):
            for crowd in (second, first) if seed % 2 else (first, second):
                bursts[crowd].append(await crowd.play(rate, BURST_SECONDS, seed))
    return list(bursts.values())


def _peak_megabytes(bot):
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6


def _cpu_seconds(bot):
    fields = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _other_seconds(bot):
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    busy = (user + nice + system) / os.sysconf("SC_CLK_TCK")
    return busy - _cpu_seconds(bot) - time.process_time()
