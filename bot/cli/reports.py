"""What `selfplay` and `replay` print."""

import statistics
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table

from bot.cli.simulation import Tally, wilson
from render.voice import Voice
from rules.values import Outcome


def result_line(outcome: Outcome, voice: Voice) -> str:
    winners = voice.all_of(_seat(seat, voice) for seat in outcome.winners)
    return voice(
        "cli-result" if outcome.scores else "cli-result-unscored",
        count=len(outcome.winners),
        winners=winners,
        reason=outcome.reason,
        scores=", ".join(map(str, outcome.scores)),
        ranks=", ".join(map(str, outcome.ranks)),
    )


def passed_over_line(seats: Iterable[int], voice: Voice) -> str:
    return voice("result-passed-over", seats=voice.all_of(_seat(seat, voice) for seat in seats))


def print_tally(console: Console, tally: Tally, voice: Voice) -> None:
    table = Table(
        *(voice(f"cli-column.{name}") for name in ("who", "wins", "first", "thinking")), box=None
    )
    for who in sorted(tally.seats, key=lambda who: (isinstance(who, str), who)):
        seconds = sorted(tally.thinking.get(str(who), ()))
        table.add_row(
            who if isinstance(who, str) else _seat(who, voice),
            _share(tally.wins[who], tally.seats[who]),
            _share(tally.firsts[who], tally.seats[who]),
            f"{seconds[int(0.95 * len(seconds))]:.3f} s" if seconds else "",
        )
    console.print(table)
    endings = ", ".join(f"{reason} {count}" for reason, count in tally.endings.most_common())
    console.print(
        voice(
            "cli-summary",
            games=tally.games,
            won=_share(tally.won, tally.games),
            median=statistics.median(tally.turns),
            fewest=min(tally.turns),
            most=max(tally.turns),
            endings=endings,
            pace=f"{tally.hand_offs / sum(tally.turns):.2f}",
        )
    )


def _seat(seat: int, voice: Voice) -> str:
    return voice("cli-seat", seat=seat, label=voice.seat_label(seat))


def _share(successes: float, trials: int) -> str:
    low, high = wilson(successes, trials)
    return f"{successes / trials:.1%} ({low:.0%}–{high:.0%})"
