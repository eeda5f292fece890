"""Kills the bot at random moments of play in every game, and then checks that nothing was lost.

Usage: python -m tests.loopback.soak [KILLS]
"""

import asyncio
import random
import sys
import tempfile
import time
from collections import Counter

from rich.progress import track

from rules import GAMES
from tests.loopback.party import Party
from tests.loopback.process import running, until

KILLS = 200
LONGEST_LIFE = 4
"""The most seconds from the bot's connecting to its kill."""
UNDO_SHARE = 0.1

# The bot deletes what it has sent, so a trigger notes all that was ever owed.
_WITNESS = (
    "CREATE TABLE witness (id, table_id, kind, nonce)",
    "CREATE TRIGGER witnessed AFTER INSERT ON outbox"
    " WHEN NOT new.private AND new.kind NOT IN ('lobby', 'tidy', 'strays')"
    " BEGIN INSERT INTO witness VALUES (new.id, new.table_id, new.kind, new.nonce); END",
)


class Soak:
    def __init__(self, bot, seed):
        self.bot = bot
        self.parties = []
        self.counts = Counter()
        self._random = random.Random(seed)
        self._is_ending = False

    async def run(self, kills, warm_up=False):
        """`kills` is iterated once for each kill. With `warm_up`, each life plays every game."""
        for statement in _WITNESS:
            self.bot.tamper(statement)
        async with asyncio.TaskGroup() as group:
            for key in GAMES:
                group.create_task(self._play_games(key))
            for _ in kills:
                await self._live(warm_up)
                await self.bot.kill()
                await self.bot.start()
                self.counts["kills"] += 1
                self._check_database()
            self._is_ending = True
        await self._check()
        return self.counts

    async def _live(self, warm_up):
        if warm_up:
            before = self._moves()
            await until(lambda: len(self._moves() - before) == len(GAMES), "moves")
        await asyncio.sleep(self._random.uniform(0, 0.3 if warm_up else LONGEST_LIFE))

    def _moves(self):
        return sum((Counter({p.game.key: p.counts["moves"]}) for p in self.parties), Counter())

    async def _play_games(self, key):
        """One game after another: of people, of people who are asked in windows, of computers."""
        game, number = GAMES[key], list(GAMES).index(key)
        while not self._is_ending:
            seats = self._random.choice(game.players[:2])
            party = [
                Party(self.bot, key, seats, options="reactions=ask" if game.orders else ""),
                Party(self.bot, key, seats),
                Party(self.bot, key, 1, computers=seats - 1, level="easy"),
            ][number % 3]
            self.parties.append(await party.begin())
            await self._play(party)
            number += 1

    async def _play(self, party):
        while await self.bot.is_up.wait() and not self._is_ending:
            decision, table = party.decide(), party.table
            if table["status"] == "over":
                self.counts[f"{party.game.key} games finished"] += 1
                return
            if decision is None:
                await asyncio.sleep(0.02)
            elif _may_undo(table, decision) and self._random.random() < UNDO_SHARE:
                await party.undo(decision)
            else:
                await party.move(decision)

    def _check_database(self):
        assert [row[0] for row in self.bot.sql("PRAGMA integrity_check")] == ["ok"]
        assert not self.bot.sql("PRAGMA foreign_key_check")

    async def _check(self):
        bot = self.bot
        thinking = "SELECT 1 FROM seats WHERE awaited_since NOT NULL AND level NOT NULL"
        await until(lambda: not bot.sql(thinking), "the computers")
        for party in self.parties:
            await party.delivered()
            party.check_moves()
            party.check_tidy()
            posted = self._check_posts(party)
            self.counts += party.counts
            self.counts[f"{party.game.key} moves"] += party.counts["moves"]
            self.counts["posts"] += len(posted)
            self.counts["DMs"] += sum(len(bot.discord.dm(user).sent) for user in party.users)
        self.counts["messages sent again and dropped for their nonce"] = bot.discord.repeats
        assert not bot.sql("SELECT * FROM outbox")
        assert "Traceback" not in bot.output
        assert "ERROR" not in bot.output
        self._check_database()

    def _check_posts(self, party):
        """Each that was owed was sent once and in order, or in a solo game may be an edit."""
        owed = self.bot.sql("SELECT * FROM witness WHERE table_id = ? ORDER BY id", party.id)
        posted = [message.nonce for message in party.channel.sent]
        if "computers" in party.options:
            live = self.bot.sql("SELECT nonce FROM live_messages WHERE table_id = ?", party.id)
            assert owed[-1]["nonce"] in (posted[-1], *(row["nonce"] for row in live))
            owed = [row for row in owed if row["kind"] != "post" or row["nonce"] in posted]
        else:
            posted = posted[1:]  # The lobby.
            assert len(party.posts) == party.table["moments"]
        assert posted == [row["nonce"] for row in owed]
        return posted


def _may_undo(table, decision):
    return table["undo_depth"] and table["actor"] == decision.control.stamp.seat


async def main(kills):
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        async with running(folder) as bot:
            counts = await Soak(bot, seed=None).run(track(range(kills), "Killing"))
    for name, count in sorted(counts.items()):
        print(f"{count:7,}  {name}")
    print(f"Nothing was lost or doubled, in {time.monotonic() - started:.0f} s.")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else KILLS))
