"""Usage: python -m tests.loopback.soak [KILLS [SEED]]. It needs Linux."""

import asyncio
import os
import secrets
import sys
import tempfile
import time

from rich.progress import track

from tests.loopback.soak import aims, soaking

KILLS = 1000


async def main(kills=KILLS, seed=None):
    seed = secrets.randbelow(10**6) if seed is None else seed
    print(f"Seed {seed}, which fixes the kinds of kill but not their timing.", flush=True)
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        async with soaking(folder, seed, deals=min(kills // 15, 20)) as soak:
            await soak.run(track(aims(kills, seed), "Killing"))
    for title, counts in (
        ("Kills, by the work in which they fell", soak.kills),
        ("Kills during people's presses, by their moment", soak.stages),
        ("Meanwhile", soak.counts),
    ):
        print(f"\n{title}")
        for name, count in sorted(counts.items()):
            print(f"{count:7,}  {name}")
    seconds, busy = time.monotonic() - started, sum(os.times()[:4])
    print(f"\n{soak.kills.total():,} kills left nothing lost, doubled or half done.")
    print(f"They took {seconds:.0f} s, and {busy:.0f} s of CPU without worker processes.")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
