"""Kills the real bot in every kind of work, and checks after each kill that nothing was lost."""

import asyncio
import contextlib
import random
import signal
from collections import Counter
from pathlib import Path

from db.backups import Backups
from rules import GAMES
from tests.loopback.process import PATIENCE, until
from tests.loopback.server import Discord
from tests.loopback.soak import invariants
from tests.loopback.soak.community import Gatherers, Leaguers, Leavers, Voters
from tests.loopback.soak.forked import ForkedBot, nursery_for
from tests.loopback.soak.players import HardPlayers, Planners, Players
from tests.loopback.soak.upkeep import Upkeep, ask

SHARES = {
    "moves": 24,
    "lobbies": 4,
    "votes": 10,
    "plans": 12,
    "leagues": 12,
    "deletion": 6,
    "pesthouse forget": 4,
    "migration": 9,
    "pesthouse backup": 4,
    "the daily backup": 2,
    "restore": 8,
    "a start": 4,
    "a worker's thinking": 1,
}
"""Of each hundred kills, how many are aimed at each kind of work."""

_LONGEST_LIFE = 10
"""Seconds."""
_ONE_TRANSACTION = 20
"""About how many statements."""
_THINKING = "SELECT 1 FROM seats WHERE awaited_since NOT NULL AND level NOT NULL"


class Soak:
    def __init__(self, bot, host, seed):
        self.bot = bot
        self.kills, self.stages, self.counts = Counter(), Counter(), Counter()
        self._random = random.Random(seed)
        self._upkeep = Upkeep(host, self._random)
        shared = bot, self._random, self.counts
        self._hard = HardPlayers("pathogen", *shared)
        self._actors = [
            *(Players(key, *shared) for key in GAMES),
            *(Planners(key, *shared) for key, game in GAMES.items() if game.stops),
            *(kind(*shared) for kind in (Gatherers, Voters, Leaguers, Leavers)),
            self._hard,
        ]
        self._aimed = Counter()
        self._games_stored = 0

    async def run(self, aims):
        """One kill for each kind of work in `aims`."""
        await self._upkeep.prepare()
        await self.bot.start()
        for statement in invariants.WITNESS:
            self.bot.tamper(statement)
        await self.bot.kill()
        async with asyncio.TaskGroup() as group:
            acting = [group.create_task(actor.act()) for actor in self._actors]
            for aim in aims:
                self.kills[await self._kill_in(aim)] += 1
            for task in acting:
                task.cancel()
        await self._check_at_rest()

    async def _kill_in(self, aim):
        """Returns the kind of work in which it fell."""
        commands = {
            "pesthouse forget": self._upkeep.deletion,
            "migration": self._upkeep.migration,
            "pesthouse backup": self._upkeep.backup,
            "restore": self._upkeep.restore,
        }
        if aim in commands:
            while not await commands[aim]():
                self.counts["commands that finished before their kill"] += 1
            return aim
        if aim == "a start":
            await self._kill_unattended(self._random.randint(1, 40), "at once")
        elif aim == "the daily backup":
            await self._kill_daily_backup()
        else:
            actors = [actor for actor in self._actors if actor.kind == aim]
            self._aimed[aim] += 1
            aim = await self._kill_during(actors[self._aimed[aim] % len(actors)])
        self._check()
        if aim == self._hard.kind:
            # Or each of the next lives would pay for a worker, and end before its answer.
            await self._come_to_rest()
            await self.bot.kill()
        return aim

    async def _kill_during(self, actor):
        bot, chance = self.bot, self._random
        delay = chance.choice([0, 0, chance.uniform(0, 0.003), chance.uniform(0, 0.1)])
        longest = chance.choice([_ONE_TRANSACTION, actor.reach, actor.reach])
        bot.set_fuse(actor.reach and chance.randint(1, longest), delay)
        await bot.start()
        actor.has_turn.set()
        if actor is self._hard:
            await until(actor.has_a_worker, "a worker")
            await asyncio.sleep(chance.uniform(0, 1))
            bot.process.kill()
        try:
            await self._death()
        finally:
            actor.has_turn.clear()
        await bot.kill()
        if actor is self._hard:
            return actor.kind
        self.stages[actor.stage] += 1
        return actor.doing

    async def _kill_unattended(self, steps, lit):
        self.bot.set_fuse(steps, self._random.choice([0, 0.001]), lit)
        await self.bot.launch("run")
        await self._death()
        self.bot.discord.abandon()

    async def _death(self):
        """A bot that has run out of work leaves its fuse unburnt, and is killed from outside."""
        ending = asyncio.ensure_future(self.bot.exit_code())
        if not (await asyncio.wait([ending], timeout=_LONGEST_LIFE))[0]:
            self.counts["fuses that ran out of work"] += 1
            self.bot.process.kill()
        assert await ending == -signal.SIGKILL, self.bot.output

    async def _kill_daily_backup(self):
        await self._kill_unattended(self._random.randint(1, 12), "by the daily backup")
        backups, games = Backups(self.bot.database), "SELECT id FROM tables"
        assert len(list(backups.folder.glob("*.partial"))) <= 1
        for made in backups.listed():
            assert ask(made.path, "PRAGMA integrity_check") == [("ok",)]
            # The arbiter may have started a game since.
            assert len(ask(made.path, games)) >= self._games_stored
            made.path.unlink()

    def _check(self):
        self.bot.take_output()
        invariants.check(self.bot)
        for actor in self._actors:
            actor.check()
        self._games_stored = len(self.bot.sql("SELECT id FROM tables"))

    async def _come_to_rest(self):
        bot = self.bot
        bot.set_fuse()
        await bot.start()
        await until(lambda: not bot.sql(f"{_THINKING} UNION SELECT 1 FROM outbox"), "the outbox")

    async def _check_at_rest(self):
        bot = self.bot
        await self._come_to_rest()
        assert await asyncio.wait_for(bot.terminate(), PATIENCE) == 0
        self._check()
        for actor in self._actors:
            if isinstance(actor, Players):
                actor.check_at_rest()
        channels = bot.discord.channels.values()
        self.counts["posts"] = sum(len(each.sent) for each in channels if each.guild_id)
        self.counts["DMs"] = sum(len(each.sent) for each in channels if each.recipient)
        self.counts["messages sent again and dropped for their nonce"] = bot.discord.repeats


def aims(kills, seed):
    """In the proportions of `SHARES`, and every kind if there are kills enough."""
    evenly = sorted((n / share, kind) for kind, share in SHARES.items() for n in range(kills))
    chosen = [kind for _, kind in evenly[:kills]]
    random.Random(seed).shuffle(chosen)
    return chosen


@contextlib.asynccontextmanager
async def soaking(folder, seed, deals=0):
    """The nursery draws so many deals of each game, which pays only over many kills."""
    async with Discord().serving() as discord, nursery_for(discord, deals) as nursery:
        discord.gateway.ready_delay = 0
        discord.channel()
        bot, host = (ForkedBot(discord, Path(folder) / name, nursery) for name in ("bot", "host"))
        bot.folder.mkdir()
        try:
            yield Soak(bot, host, seed)
        except BaseException:
            print(bot.output[-6000:], host.output[-2000:])
            raise
        finally:
            for each in (bot, host):
                each.stop_reading()
                if each.process:
                    await each.kill()
