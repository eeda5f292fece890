"""A database of running games, and the moves that come next in them."""

import contextlib
import copy
import random
import sqlite3
from dataclasses import replace
from typing import NamedTuple

from db.rows import Changes, Table
from db.store import Store
from rules import GAMES
from tests.benchmarks import games

ORIGINALS = 200
"""The games that differ. The others are copies, with their own people and channels."""
GAMES_A_SERVER = 20
SCRIPTED_MOVES = 12


class Original(NamedTuple):
    table: Table
    history: Changes
    script: list


def original(number):
    """A game of two to four people, at a random one of its hand-offs."""
    key, chance = list(GAMES)[number % len(GAMES)], random.Random(number)
    players, seed = chance.choice(GAMES[key].players[:3]), f"stock:{number}"
    length = games.play(key, players, seed).table.moments
    transaction = games.play(key, players, seed, chance.randrange(1, length))
    table = copy.deepcopy(transaction.table)
    history = copy.deepcopy(replace(transaction.changes, owed=[], checkpoints=[]))
    script = []
    while transaction.table.status == "playing" and len(script) < SCRIPTED_MOVES:
        script.append(games.step(transaction, with_menus=True))
    return Original(table, history, script)


def guild_id(table_id):
    return 10**15 + (table_id - 1) // GAMES_A_SERVER


def channel_id(table_id):
    return 2 * 10**15 + table_id


def user_id(table_id, seat):
    return 3 * 10**15 + 10 * table_id + seat


async def stock(path, originals, count):
    """Table `n` is a copy of original `(n - 1) % len(originals)`, with all of its history."""
    store = await Store.open(path)
    for number, (table, history, _) in enumerate(originals, start=1):
        await store.tables.save(replace(table, channel_id=number), history)
    await store.close()
    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        for function in (guild_id, channel_id, user_id):
            connection.create_function(function.__name__, -1, function)
        for offset in range(len(originals), count, len(originals)):
            _copy(connection, len(originals), offset)
        connection.executescript(
            "UPDATE tables SET guild_id = guild_id(id), channel_id = channel_id(id),"
            " host_id = user_id(id, 0);"
            "UPDATE seats SET user_id = user_id(table_id, seat),"
            " name = 'Player ' || table_id || seat;"
            "INSERT INTO people (id, client_locale) SELECT user_id, 'en-US' FROM seats;"
            "PRAGMA journal_mode = WAL"
        )


def _copy(connection, count, offset):
    for name in ("tables", "seats", "log", "moments", "timers"):
        names = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
        key = "id" if name == "tables" else "table_id"
        values = [f"{each} + {offset}" if each in (key, "channel_id") else each for each in names]
        connection.execute(
            f"INSERT INTO {name} SELECT {', '.join(values)} FROM {name} WHERE {key} <= {count}"
        )
