"""The parts of the benchmark that need no process of the bot."""

from functools import cache

from rules import GAMES
from tests.benchmarks import games, peers
from tests.benchmarks import plans as planning
from tests.benchmarks.report import heading, kib, ms, name, progress, row

GAMES_EACH = 40
MOST_HAND_OFFS = {"popes": 1.4}
DELEGATING = {"enemy": "weakest", "destroy": "war"}
DELEGATING_GAMES, MOST_DELEGATED_HAND_OFFS = 120, 1.03


@cache
def finished(key):
    counts = GAMES[key].players
    numbers = progress(range(GAMES_EACH), name(key))
    return [games.play(key, counts[n % len(counts)], f"bench:{n}") for n in numbers]


def boards(_):
    columns = ("Drawn", "python-chess", "Ratio, at most 0.5", "File", "python-chess", "Largest")
    heading("Boards", "Game", *columns, "Drawn and uploaded, at most 0.7")
    for key in GAMES:
        got = peers.boards(key, finished(key))
        ratio = got.seconds / got.chess_seconds
        row(
            *(name(key), ms(got.seconds), ms(got.chess_seconds), f"{ratio:.2f}"),
            *(kib(got.size), kib(got.chess_size), kib(got.largest), f"{got.delivered:.2f}"),
            met=(
                ratio <= 0.5
                and got.delivered <= 0.7
                and got.largest <= 300 * 1024
                and got.long_side >= 1000
            ),
        )


def rules(_):
    heading("Rules", "Game", "Moves a second", "python-chess", "Ratio, at least 0.5")
    for key in GAMES:
        ours, theirs = peers.random_play(key)
        figures = f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}"
        row(name(key), *figures, met=ours >= theirs / 2)


def handoffs(_):
    heading("Hand-offs", "Game", "Per turn", "Target")
    for key in GAMES:
        pace, most = games.hand_offs_per_turn(finished(key)), MOST_HAND_OFFS.get(key, 1.0)
        row(name(key), f"{pace:.2f}", f"{most}", met=pace <= most)
    seeds = progress([f"bench:{number}" for number in range(DELEGATING_GAMES)], "Delegating")
    delegating = [games.play("popes", 6, seed, orders=DELEGATING) for seed in seeds]
    pace, most = games.hand_offs_per_turn(delegating), MOST_DELEGATED_HAND_OFFS
    row(f"{name('popes')}, six players who delegate", f"{pace:.3f}", f"{most}", met=pace <= most)


def plans(_):
    heading("Plans", *planning.COLUMNS)
    for cells, met in planning.rows():
        row(*cells, met=met)
