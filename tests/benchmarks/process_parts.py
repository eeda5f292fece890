"""The parts of the benchmark that run the real process."""

import asyncio
import itertools
import statistics
from dataclasses import dataclass, field
from pathlib import Path

from rules import GAMES
from tests.benchmarks import stock, usage
from tests.benchmarks.load import Crowd, Run, Site, percentile
from tests.benchmarks.players import Hasty, Scripted
from tests.benchmarks.report import heading, kib, mb, ms, name, progress, row

FEW = 1_000
LOAD_SECONDS, HARD_SECONDS, GROWTH_SECONDS, MEMORY_SECONDS = 45, 30, 16, 1800
WARM_UP_RATE, WARM_UP_SECONDS = 12, 25
"""Not timed: a new process has yet to draw its maps and cards."""
RATE_STEP, STEP_SECONDS, MOST_STEPS = 4, 15, 3
FLAT = 0.25
"""A house value, in MB a minute."""
MEMORY_SCRIPT = 60
"""Longer than usual, since a move that is played again adds nothing to a cache."""
HARD_PLAYERS, OTHERS_RATE, EASY_PAUSE = 10, 3, 1
GROWTH_RATE, BURST_SECONDS, STARTS = 10, 2, 3
UPLOAD_GAMES, UNCOUNTED_TURNS, COUNTED_TURNS = 6, 3, 4


@dataclass
class Bench:
    """What the command line has asked for, and the stock that the parts share."""

    folder: Path
    rate: int
    games: int
    seconds: int | None
    _originals: dict = field(default_factory=dict)
    _sites: dict = field(default_factory=dict)

    async def site(self, count=None, moves=stock.SCRIPTED_MOVES):
        if moves not in self._originals:
            numbers = progress(range(stock.ORIGINALS), "Stocking")
            self._originals[moves] = [stock.original(number, moves) for number in numbers]
        count = count or self.games
        if (label := f"{count}-{moves}") not in self._sites:
            site = Site(self.folder / label, self._originals[moves], count)
            self._sites[label] = await site.stock()
        return self._sites[label]

    async def crowd(self, bot, stocked, rate, seconds=WARM_UP_SECONDS):
        crowd = Crowd(bot, stocked, rate)
        await crowd.play(WARM_UP_RATE, min(seconds, self.seconds or seconds))
        return crowd


async def uploads(bench):
    """Each move waits until all that it owes is sent, as it would between people."""
    count, turns = len(GAMES), UNCOUNTED_TURNS + COUNTED_TURNS
    originals = [_unfinished(stock.original(n, 0, turns + 1)) for n in range(UPLOAD_GAMES * count)]
    site = await Site(bench.folder / "uploads", originals, len(originals)).stock()
    heading("Uploads", "Game", "Taps a turn", "Upload for a turn", "Target")
    async with site.started(delay=None) as bot:
        parties = [Scripted(bot, *each) for each in enumerate(originals, 1)]
        for kind, key in enumerate(GAMES):
            own, run = parties[kind::count], Run()
            # Until then there is no earlier post or DM to edit.
            await asyncio.gather(*(_play_turns(party, UNCOUNTED_TURNS, Run()) for party in own))
            before = bot.discord.uploaded
            played = await asyncio.gather(*(_play_turns(p, COUNTED_TURNS, run) for p in own))
            size = (bot.discord.uploaded - before) / sum(played)
            taps = f"{len(run.panels) / sum(played):.1f}"
            row(name(key), taps, kib(size), "700 KiB", met=size <= 700 * 1024)


def _unfinished(original):
    """Without its last turn, which may end the game: the chart and the replay are no turn's."""
    ends = [number for number, step in enumerate(original.script[:-1], 1) if step.posts]
    return original._replace(script=original.script[: max(ends, default=0)])


async def _play_turns(party, most, run):
    """Returns how many turns people played."""
    turns = 0
    while party.script and turns < most:
        turn = party.table["turn"]
        await party.play(run)
        await party.delivered()
        turns += party.table["turn"] > turn
    return turns


async def load(bench):
    """If the rate does not hold, lower ones are tried until one does."""
    rates = range(bench.rate - RATE_STEP, 0, -RATE_STEP)[:MOST_STEPS]
    site = await bench.site()
    _, lower = await _under_load(bench, site, "Mixed load", bench.seconds or LOAD_SECONDS, rates)
    if lower:
        columns = ("Acknowledgement, p99", "Panel, median", "Post, p95")
        heading("Lower rates", "Moves a second", *columns)
    for rate, run in lower.items():
        ranks = (run.acknowledgements, 99), (run.panels, 50), (run.posts, 95)
        row(str(rate), *(ms(percentile(*each)) for each in ranks), met=run.holds)


async def memory(bench):
    site = await bench.site(moves=MEMORY_SCRIPT)
    run, _ = await _under_load(bench, site, "Half an hour", bench.seconds or MEMORY_SECONDS)
    late = run.megabytes[len(run.megabytes) // 3 :]
    creep = statistics.linear_regression(range(len(late)), late).slope * 60
    label = f"Memory's trend, over the last {len(late) / 60:.0f} minutes"
    row(label, f"{creep:+.2f} MB a minute", f"{FLAT}", met=creep <= FLAT)
    step = max(1, round(len(run.megabytes) / 6))
    sixths = [run.megabytes[start:][:step] for start in range(0, 6 * step, step)]
    medians = ", ".join(f"{statistics.median(part):.0f}" for part in sixths if part)
    row("Memory, median of each sixth of the run", f"{medians} MB", "")


async def _under_load(bench, site, title, seconds, lower_rates=()):
    async with site.started() as bot:
        idle = usage.megabytes(bot)
        crowd = await bench.crowd(bot, site.unplayed(), bench.rate)
        run = latest = await crowd.play(bench.rate, seconds)
        lower = {}
        for rate in lower_rates:
            if not latest.holds:
                latest = lower[rate] = await crowd.play(rate, min(STEP_SECONDS, seconds), rate)
        crowd.check()
    title += f": {bench.rate} moves a second for {seconds} s, with {site.count:,} games"
    heading(title, "Measure", "Value", "Target")
    slow, slowest = percentile(run.acknowledgements, 99), max(run.acknowledgements)
    panel, post, peak = percentile(run.panels, 50), percentile(run.posts, 95), max(run.megabytes)
    row("Every move began on time", "yes" if run.kept_up else "no", "yes", met=run.kept_up)
    row("Messages owed a minute after the last move", str(run.owed), "0", met=not run.owed)
    row("Acknowledgement, p99", ms(slow), "100 ms", met=slow < 0.1)
    row("Acknowledgement, slowest", ms(slowest), "3 s", met=slowest < 3)
    row("Panel, median", ms(panel), "500 ms", met=panel < 0.5)
    row("Panel, p95", ms(percentile(run.panels, 95)), "")
    row("Post, p95", ms(post), "1 s", met=post < 1)
    row("Wait for `normal`, median", ms(percentile(run.computers, 50)), "")
    row("Moves, clicks and posts", f"{run.moves:,}, {len(run.panels):,} and {len(run.posts):,}", "")
    row("CPU time for a move", ms(run.cpu_seconds / run.moves), "")
    row("Upload for a move", kib(run.uploaded / run.moves), "")
    row("Cores used by other programs", f"{run.other_cores:.2f}", "")
    row("Database", mb(site.database.stat().st_size / 1e6), "")
    row("Memory of all processes, idle", mb(idle), "130 MB", met=idle <= 130)
    row("Memory of all processes, peak", mb(peak), "450 MB", met=peak <= 450)
    return run, lower


async def hard(bench):
    site, seconds = await bench.site(), bench.seconds or HARD_SECONDS
    stocked, runs = site.unplayed(), {"hard": Run(), "easy": Run()}
    solos = (each for each in site.unplayed() if each[1].is_solo)

    async def keep_playing(bot, level, pause):
        for table_id, original in solos:
            levels = "UPDATE seats SET level = ? WHERE table_id = ? AND level NOT NULL"
            await asyncio.to_thread(bot.tamper, levels, level, table_id)
            await Hasty(bot, table_id, original).play(runs[level], pause)

    async with site.started() as bot:
        crowd = await bench.crowd(bot, stocked, OTHERS_RATE)
        async with asyncio.TaskGroup() as group:
            habits = [("hard", 0)] * HARD_PLAYERS + [("easy", EASY_PAUSE)] * len(GAMES)
            players = [group.create_task(keep_playing(bot, *habit)) for habit in habits]
            others = await crowd.play(OTHERS_RATE, seconds)
            for player in players:
                player.cancel()
    heading(f"While {HARD_PLAYERS} people play `hard` flat out", "Measure", "Value", "Target")
    easy, panel = percentile(runs["easy"].computers, 50), percentile(others.panels, 50)
    row("Wait for `easy`, median", ms(easy), "500 ms", met=easy <= 0.5)
    row("Wait for `easy`, p95", ms(percentile(runs["easy"].computers, 95)), "")
    row("Other people's panel, median", ms(panel), "500 ms", met=panel <= 0.5)
    row("Wait for `hard`, median", ms(percentile(runs["hard"].computers, 50)), "")
    waits = f"{len(runs['easy'].computers)} and {len(runs['hard'].computers)}"
    row("Waits for `easy` and for `hard`", waits, "")
    row("Cores used by other programs", f"{others.other_cores:.2f}", "")
    row("Memory of all processes, peak", mb(max(others.megabytes)), "")


async def growth(bench):
    """Two processes take turns at the same moves, so that both meet the machine's slow minutes."""
    sites = await bench.site(FEW), await bench.site()
    starts, bursts = [[], []], [[], []]
    for _, number in itertools.product(range(STARTS - 1), (0, 1)):
        async with sites[number].started() as bot:
            starts[number].append(bot.start_up)
    async with sites[0].started() as few, sites[1].started() as many:
        crowds = []
        for number, bot in enumerate((few, many)):
            starts[number].append(bot.start_up)
            crowds.append(await bench.crowd(bot, sites[number].unplayed(), GROWTH_RATE, 12))
        for seed in range((bench.seconds or GROWTH_SECONDS) // BURST_SECONDS):
            for number in (1, 0) if seed % 2 else (0, 1):
                bursts[number].append(await crowds[number].play(GROWTH_RATE, BURST_SECONDS, seed))

    def gathered(kind):
        return [[value for run in own for value in getattr(run, kind)] for own in bursts]

    heading("Growth", "Measure", *(f"{site.count:,} games" for site in sites), "Ratio, at most 1.2")
    measures = {
        "Acknowledgement, median": (map(_median, gathered("acknowledgements")), ms),
        "Panel, median": (map(_median, gathered("panels")), ms),
        "Post, median": (map(_median, gathered("posts")), ms),
        "Start-up, median": (map(statistics.median, starts), ms),
        "Peak memory": (map(max, gathered("megabytes")), mb),
    }
    for label, ((small, large), shown) in measures.items():
        row(label, shown(small), shown(large), f"{large / small:.2f}", met=large <= 1.2 * small)


def _median(values):
    return percentile(values, 50)
