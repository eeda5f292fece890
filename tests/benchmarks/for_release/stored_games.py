"""Stores whole games as the first release did: finished ones, and then a running one of each."""

import asyncio
import sys
from dataclasses import replace
from pathlib import Path

from db.store import Store
from rules import GAMES
from tests.benchmarks import games


async def main(path, finished):
    store, keys = await Store.open(path), list(GAMES)
    for number in range(finished + len(keys)):
        key = keys[number % len(keys)]
        counts = GAMES[key].players
        players = counts[number // len(keys) % len(counts)]
        played = games.play(key, players, f"stored:{number}", None if number < finished else 5)
        history = replace(played.changes, owed=[], checkpoints=[])
        await store.tables.save(replace(played.table, channel_id=number + 1), history)
    await store.close()


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))
