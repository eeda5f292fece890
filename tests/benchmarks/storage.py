"""The first release's database of finished games: its upgrade, its size, and lists from it."""

import asyncio
import contextlib
import logging
import shutil
import sqlite3
import statistics
import time

from db.store import Store
from rules import GAMES
from tests.benchmarks import release
from tests.benchmarks.report import heading, kib, mb, ms, row
from tests.loopback.party import Party
from tests.loopback.process import hosted
from tests.loopback.server import Discord

ORIGINALS, FEW = 40, 1_000
MEMBERS = 50
"""On one server, so that each has played hundreds of the games."""
GUILD, FIRST_USER = 10**15, 3 * 10**15
COMMANDS, ROUNDS = ("stats", "history", "tables"), 40
SETTLING = 15
"""Seconds from the start, in which a large server's ratings are worked out."""


async def storage(bench):
    first = bench.folder / "originals.sqlite3"
    with release.running("stored_games.py", first, str(ORIGINALS)) as process:
        assert process.wait() == 0
    folders = [bench.folder / f"finished-{count}" for count in (FEW, bench.games)]
    for folder, count in zip(folders, (FEW, bench.games), strict=True):
        folder.mkdir()
        path = shutil.copyfile(first, folder / "pesthouse.sqlite3")
        _multiply(path, count)
        before, began = path.stat().st_size, time.monotonic()
        store = await _upgraded(path)
        seconds = time.monotonic() - began
        compared = await _compare(store, first, count)
        await store.close()
        shutil.rmtree(folder / "pesthouse-backups")
    size = path.stat().st_size / count
    heading("Stored games", "Measure", "Value", "Target")
    row(f"Upgrade of {count:,} games, with its backup", f"{seconds:.0f} s", "")
    row("Database, before and after", f"{mb(before / 10**6)}, {mb(size * count / 10**6)}", "")
    stored = count + len(GAMES)
    row("Games that read as before", f"{compared:,}", f"{stored:,}", met=compared == stored)
    row("A finished game", kib(size), "50 KiB", met=size <= 50 * 1024)
    await _lists(folders, count)


def _multiply(path, count):
    """Table `n` is a copy of a finished original. The running games come last."""
    running = len(GAMES)
    with contextlib.closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA journal_mode = OFF")
        for name in ("tables", "seats", "log", "moments", "timers"):
            key = "id" if name == "tables" else "table_id"
            connection.execute(
                f"UPDATE {name} SET {key} = {key} + {count - ORIGINALS} WHERE {key} > {ORIGINALS}"
            )
            names = [column[1] for column in connection.execute(f"PRAGMA table_info({name})")]
            values = ", ".join(f"{each} + ?1" if each == key else each for each in names)
            connection.executemany(
                f"INSERT INTO {name} SELECT {values} FROM {name} WHERE {key} <= {ORIGINALS}",
                [(offset,) for offset in range(ORIGINALS, count, ORIGINALS)],
            )
        connection.executescript(
            f"UPDATE tables SET guild_id = {GUILD}, channel_id = {GUILD} + id,"
            f" moved_at = moved_at - 3600 * ({count + running} - id), host_id = NULL;"
            f"UPDATE seats SET user_id = {FIRST_USER}"
            f" + (table_id * 7 + table_id / {ORIGINALS} + seat) % {MEMBERS};"
            f"UPDATE seats SET name = 'Player ' || (user_id - {FIRST_USER});"
            "PRAGMA journal_mode = WAL"
        )


async def _upgraded(path):
    """Its progress goes to standard error, as a host would see it."""
    logging.basicConfig(format="%(asctime)s %(message)s")
    logging.getLogger("db.upgrade").setLevel(logging.INFO)
    return await Store.open(path)


async def _compare(store, first, count):
    """How many games read just as the release stored them."""
    with contextlib.closing(sqlite3.connect(first)) as connection:

        def stored(number):
            return [
                connection.execute(sql, [number]).fetchall()
                for sql in (
                    "SELECT state FROM tables WHERE id = ?",
                    "SELECT number, seat, action, cause, events FROM log WHERE table_id = ?",
                    "SELECT number, turn, log_length, state FROM moments WHERE table_id = ?",
                )
            ]

        originals = [stored(number + 1) for number in range(ORIGINALS + len(GAMES))]
    same = 0
    for index in range(count + len(GAMES)):
        table = await store.tables.load(index + 1)
        log = await store.history.log(table.id, 0, table.log_length)
        moments = await store.history.moments(table.id, range(1, table.moments + 1))
        read = [
            [(table.state,)],
            *([tuple(vars(r).values()) for r in rows] for rows in (log, moments)),
        ]
        original = originals[index % ORIGINALS if index < count else ORIGINALS + index - count]
        same += read == original and not table.damaged_columns
    return same


async def _lists(folders, count):
    """The two processes take turns, so that both meet the same speed of the machine."""
    async with contextlib.AsyncExitStack() as stack:
        parties = []
        for folder in folders:
            discord = await stack.enter_async_context(Discord().serving())
            bot = await stack.enter_async_context(hosted(discord, folder))
            parties.append(Party(bot, next(iter(GAMES)), channel=discord.channel(GUILD)))
            await bot.start()
        await asyncio.sleep(SETTLING)
        heading("Lists", "Command", f"{FEW:,} finished games", f"{count:,}", "Ratio", "Target")
        for command in COMMANDS:
            rounds = [[await _time(party, command, n) for party in parties] for n in range(ROUNDS)]
            few, many = map(statistics.median, zip(*rounds, strict=True))
            row(
                f"`/{command}`",
                ms(few),
                ms(many),
                f"{many / few:.2f}",
                "1.5",
                met=many <= 1.5 * few,
            )


async def _time(party, command, member):
    data = {"id": "1", "type": 1, "name": command, "options": []}
    user, name = FIRST_USER + member, f"Player {member}"
    asked = await party.discord.interact(user, party.channel, data, name=name)
    reply = await asked.answer
    assert reply.controls, reply
    return asked.answered_at - asked.at
