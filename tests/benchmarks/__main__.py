"""Measures every row of docs/speed.md in one run, and prints them as Markdown.

Usage: python -m tests.benchmarks
"""

import asyncio
import os
import platform
import statistics
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.progress import track

from render.voice import Voice
from rules import GAMES
from tests.benchmarks import games, peers, plans, stock
from tests.benchmarks.load import SLOWEST_PANEL, Site, by_turns, percentile

GAMES_EACH = 40
FEW, MANY = 1_000, 10_000
RATE, SECONDS = 10, 60
STARTS = 5
RATE_STEP, STEP_SECONDS, TOP_RATE = 2, 30, 30
MOST_HAND_OFFS = {"popes": 1.4}
DELEGATING = {"enemy": "weakest", "destroy": "war"}
DELEGATING_GAMES, MOST_DELEGATED_HAND_OFFS = 120, 1.03

missed = []


def heading(title, *columns):
    print(f"\n{title}\n\n| {' | '.join(columns)} | Result |\n|{'---|' * (len(columns) + 1)}")


def row(*cells, met=None):
    """A row without a target has no result."""
    missed.extend(cells[:1] if met is False else ())
    print(f"| {' | '.join(cells)} | {({True: 'met', False: '**missed**', None: ''})[met]} |")


def name(key):
    return Voice()(f"{key}-name")


def ms(seconds):
    return f"{1000 * seconds:,.{int(seconds < 0.01)}f} ms"


def progress(items, description):
    return track(items, description, console=Console(stderr=True), transient=True)


def measure_games():
    finished = {
        key: [
            games.play(key, game.players[number % len(game.players)], f"bench:{number}")
            for number in progress(range(GAMES_EACH), name(key))
        ]
        for key, game in GAMES.items()
    }
    heading("Late-game boards", "Game", "Time", "python-chess", "Ratio", "Largest PNG")
    for key in GAMES:
        ours, theirs, largest, side = peers.boards(key, finished[key])
        met = ours <= theirs / 2 and largest <= 300 * 1024 and side >= 1000
        size = f"{largest / 1024:.0f} KiB"
        row(name(key), ms(ours), ms(theirs), f"{ours / theirs:.2f}", size, met=met)
    heading("Random play", "Game", "Moves a second", "python-chess", "Ratio")
    for key in GAMES:
        ours, theirs = peers.random_play(key)
        row(
            name(key),
            f"{ours:,.0f}",
            f"{theirs:,.0f}",
            f"{ours / theirs:.2f}",
            met=ours >= theirs / 2,
        )
    heading("Hand-offs", "Game", "Per turn", "Target")
    for key in GAMES:
        pace, most = games.hand_offs_per_turn(finished[key]), MOST_HAND_OFFS.get(key, 1.0)
        row(name(key), f"{pace:.2f}", f"{most}", met=pace <= most)
    seeds = progress([f"bench:{number}" for number in range(DELEGATING_GAMES)], "Delegating")
    delegating = [games.play("popes", 6, seed, orders=DELEGATING) for seed in seeds]
    pace, most = games.hand_offs_per_turn(delegating), MOST_DELEGATED_HAND_OFFS
    row(f"{name('popes')}, six players who delegate", f"{pace:.3f}", f"{most}", met=pace <= most)
    heading("Plans", *plans.COLUMNS)
    for cells, met in plans.rows():
        row(*cells, met=met)


async def measure_process(folder):
    originals = [stock.original(n) for n in progress(range(stock.ORIGINALS), "Stocking")]
    sites = [await Site(folder / str(count), originals, count).stock() for count in (FEW, MANY)]
    starts = [[await site.start_up() for site in sites] for _ in range(STARTS)]
    report_load(run := await sites[1].run(RATE, SECONDS), sites[1])
    bursts = await by_turns(*sites, RATE, SECONDS)
    report_growth(bursts, [statistics.median(times) for times in zip(*starts, strict=True)])
    await find_highest_rate(sites[1], run)


def report_load(run, site):
    heading(f"{RATE} moves a second, {MANY:,} games", "Measure", "Value", "Target")
    acknowledgements, post = run.acknowledgements, percentile(run.posts, 95)
    slow, slowest = percentile(acknowledgements, 99), max(acknowledgements)
    row("Every move began on time", "yes" if run.kept_up else "no", "yes", met=run.kept_up)
    row("Acknowledgement, p99", ms(slow), "300 ms", met=slow < 0.3)
    row("Acknowledgement, slowest", ms(slowest), "3 s", met=slowest < 3)
    row("Post, p95", ms(post), "1 s", met=post < 1)
    row("Peak memory", f"{run.megabytes:.0f} MB", "300 MB", met=run.megabytes < 300)
    panel = statistics.median(run.panels)
    row("Panel, median", ms(panel), f"{SLOWEST_PANEL} s", met=panel < SLOWEST_PANEL)
    row("Panel, p95", ms(percentile(run.panels, 95)), "")
    row("Moves, clicks and posts", f"{run.moves}, {len(run.panels)} and {len(run.posts)}", "")
    row("CPU time for a move", ms(run.cpu_seconds / run.moves), "")
    row("Upload for a move", f"{run.uploaded / run.moves / 1024:.0f} KiB", "")
    row("Cores used by other programs", f"{run.other_cores:.2f}", "")
    row("Database", f"{site.database.stat().st_size / 1e6:.0f} MB", "")


def report_growth(bursts, starts):
    def medians(kind):
        return [statistics.median(t for run in own for t in getattr(run, kind)) for own in bursts]

    heading("Growth", "Measure", f"{FEW:,} games", f"{MANY:,} games", "Ratio")
    measures = {
        f"{label}, median": (medians(kind), ms)
        for label, kind in (
            ("Acknowledgement", "acknowledgements"),
            ("Panel", "panels"),
            ("Post", "posts"),
        )
    }
    measures["Start-up"] = starts, ms
    measures["Peak memory"] = [own[-1].megabytes for own in bursts], "{:.0f} MB".format
    others = (statistics.mean(run.other_cores for run in own) for own in bursts)
    row("Cores used by other programs", *(f"{cores:.2f}" for cores in others), "")
    for label, ((small, large), shown) in measures.items():
        row(label, shown(small), shown(large), f"{large / small:.2f}", met=large <= 1.2 * small)


async def find_highest_rate(site, first):
    """Up from the first rate while the targets hold, or else down until they do."""
    heading(
        "Other rates",
        "Moves a second",
        "Acknowledgement, p99",
        "Post, p95",
        "Panel, median",
        "Memory",
        "Other programs",
    )
    step, rate, run = RATE_STEP if first.holds else -RATE_STEP, RATE, first
    while run.holds == first.holds and 0 < (rate := rate + step) <= TOP_RATE:
        run = await site.run(rate, STEP_SECONDS)
        ranks = (run.acknowledgements, 99), (run.posts, 95), (run.panels, 50)
        times = [ms(percentile(values, rank)) for values, rank in ranks]
        usage = f"{run.megabytes:.0f} MB", f"{run.other_cores:.2f} cores"
        verdict = "holds" if run.holds else "does not hold"
        print(f"| {' | '.join((str(rate), *times, *usage, verdict))} |")


def main():
    if sys.platform != "linux":
        sys.exit("The benchmarks read /proc, and so need Linux.")
    load = os.getloadavg()[0]
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load average {load:.1f}")
    measure_games()
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure_process(Path(folder)))
    print(f"\n{len(missed)} missed.")


main()
