"""Measures the tables of docs/speed.md, and prints them as Markdown.

Usage: python -m tests.benchmarks [PART...]
"""

import argparse
import asyncio
import inspect
import os
import platform
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import game_parts, process_parts, report, storage

PARTS = {
    part.__name__: part
    for part in (
        *(process_parts.load, process_parts.hard, process_parts.growth, game_parts.boards),
        *(game_parts.rules, process_parts.uploads, game_parts.handoffs, game_parts.plans),
        *(storage.storage, process_parts.memory),
    )
}
USUAL = [name for name in PARTS if name not in ("storage", "memory")]


def arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    names = ", ".join(PARTS)
    parser.add_argument("parts", nargs="*", help=f"{names}. By default, all but the last two")
    parser.add_argument("--seconds", type=int, help="the length of each timed run, for a trial")
    parser.add_argument("--rate", type=int, default=20, help="moves a second, in load and memory")
    parser.add_argument("--games", type=int, default=10_000, help="how many games are stored")
    asked = parser.parse_args()
    if unknown := [name for name in asked.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}. The parts are {names}")
    return asked


async def measure(names, bench):
    for name in names:
        began = time.monotonic()
        if inspect.isawaitable(running := PARTS[name](bench)):
            await running
        print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)


def main():
    asked = arguments()
    if sys.platform != "linux":
        sys.exit("The benchmarks read /proc, and so need Linux.")
    load = os.getloadavg()[0]
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load average {load:.1f}")
    with tempfile.TemporaryDirectory() as folder:
        bench = process_parts.Bench(Path(folder), asked.rate, asked.games, asked.seconds)
        asyncio.run(measure(asked.parts or USUAL, bench))
    print(f"\n{len(report.missed)} missed.")
    if report.faults:
        sys.exit(f"{len(report.faults)} faults: do not trust these figures.")


main()
