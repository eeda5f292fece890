"""A database of running games in the benchmark's mix, and the moves that come next in them."""

import contextlib
import copy
import random
import sqlite3
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from db.rows import Changes, Table
from db.store import Store
from rules import GAMES
from tests.benchmarks import games

ORIGINALS = 192
"""The games that differ. The others are copies, with their own people and channels."""
GAMES_A_SERVER = 20
SCRIPTED_MOVES = 20
"""At least, since a script ends with a hand-off."""


class Original(NamedTuple):
    table: Table
    history: Changes
    script: list

    @property
    def is_solo(self):
        return any(seat.level for seat in self.table.seats)

    @property
    def locale(self):
        return "ja" if self.table.house.get("language") == "ja" else "en-US"


def original(number, moves=SCRIPTED_MOVES, hand_offs=0):
    """A game of two to four seats, at a random one of its hand-offs.

    Of each kind of game, every third is one person's against `normal`, and every fourth is in
    Japanese. Its script has so many moves and hand-offs, unless the game ends first.
    """
    nth, kind = divmod(number, len(GAMES))
    key, chance = list(GAMES)[kind], random.Random(number)
    seats = chance.choice(GAMES[key].players[:3])
    computers = seats - 1 if nth % 3 == 2 else 0
    language = "ja" if nth % 4 == 1 else "en"
    stop = chance.randrange(1, _length(key, seats))
    while True:
        transaction = games.begin(key, seats, f"stock:{number}", computers, language)
        games.play_on(transaction, stop)
        if transaction.table.status == "playing":
            break
        stop = chance.randrange(1, stop)
    table = copy.deepcopy(transaction.table)
    history = copy.deepcopy(replace(transaction.changes, owed=[], checkpoints=[]))
    script = []
    while transaction.table.status == "playing":
        script.append(step := games.step(transaction, with_menus=True))
        if step.posts and len(script) >= moves and sum(each.posts for each in script) >= hand_offs:
            break
    return Original(table, history, script)


@cache
def _length(key, seats):
    return games.play(key, seats, "length").table.moments


def guild_id(table_id):
    return 10**15 + (table_id - 1) // GAMES_A_SERVER


def channel_id(table_id):
    return 2 * 10**15 + table_id


def user_id(table_id, seat):
    return 3 * 10**15 + 10 * table_id + seat


def user_name(user, locale):
    return f"{'疫病医' if locale == 'ja' else 'Player'} {user % 10**6}"


async def stock(path, originals, count):
    """Table `n` is a copy of original `(n - 1) % len(originals)`, with all of its history."""
    store = await Store.open(path)
    for number, (table, history, _) in enumerate(originals, start=1):
        await store.tables.save(replace(table, channel_id=number), history)
    await store.close()

    def locale_of(table_id):
        return originals[(table_id - 1) % len(originals)].locale

    with contextlib.closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        for function in (guild_id, channel_id, user_id, user_name, locale_of):
            connection.create_function(function.__name__, -1, function)
        for offset in range(len(originals), count, len(originals)):
            _copy(connection, min(len(originals), count - offset), offset)
        connection.executescript(
            "UPDATE seats SET user_id = user_id(table_id, seat),"
            " name = user_name(user_id(table_id, seat), locale_of(table_id)) WHERE level IS NULL;"
            "UPDATE tables SET guild_id = guild_id(id), channel_id = channel_id(id),"
            " host_id = (SELECT min(user_id) FROM seats WHERE table_id = id);"
            "INSERT INTO people (id, client_locale)"
            " SELECT user_id, locale_of(table_id) FROM seats WHERE level IS NULL;"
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
