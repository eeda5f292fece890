"""How games of Pandemonium among `normal` players end, as rows for docs/pandemonium.md.

Usage: python -m tests.benchmarks.pandemonium --games 200 --seed measured

To tune a bag, try it with `--players 2 --bag 42 14 14 0` on any other seed.
"""

import argparse
import statistics
from collections import Counter

from rules import GAMES
from rules.chance import Chance
from rules.match import Reactions
from rules.pandemonium.chips import CHIPS
from rules.playout import by_rule_of_thumb, moves

GAME = GAMES["pandemonium"]


def box_with(bag, length, players):
    data = GAME.house_box(GAME.rules_version).data()
    if bag:
        data["bags"][f"{length}_{players}"] = dict(zip(CHIPS, bag, strict=True))
    return GAME.box_type.model_validate(data)


def measure(players, games, seed, options, box):
    """Counts of what happened in all the games, and each game's number of turns."""
    counts, turns = Counter(), []
    for number in range(games):
        state = GAME.start(players, f"{seed}:{players}:{number}", options, box=box)
        for move in moves(GAME, state, by_rule_of_thumb(GAME), Chance(seed), Reactions()):
            for step in move.steps:
                counts[step.action.verb] += 1
                counts["unasked"] += step.cause == "forced" and step.action.verb == "end"
                counts.update(f"took {e.fact('card')}" for e in step.events if e.kind == "took")
        winners = GAME.outcome(move.state).winners
        counts["won"] += bool(winners)
        counts.update({seat: 1 / len(winners) for seat in winners})
        turns.append(GAME.turn(move.state).number)
    return counts, turns


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", default="measured")
    parser.add_argument("--players", type=int, nargs="+", default=GAME.players)
    parser.add_argument("--length", choices=["short", "full"], default="short")
    parser.add_argument("--lenient", action="store_true")
    parser.add_argument("--bag", type=int, nargs=len(CHIPS))
    given = parser.parse_args()
    options = {"length": given.length, "lenient": given.lenient}
    print("| Players | Won | By seat | Median turns | Unasked | Alchemist | Inquisitor |")
    for players in given.players:
        box = box_with(given.bag, given.length, players)
        counts, turns = measure(players, given.games, given.seed, options, box)
        cells = [
            str(players),
            f"{counts['won'] / given.games:.0%}",
            ", ".join(f"{counts[seat] / given.games:.0%}" for seat in range(players)),
            f"{statistics.median(turns):g}",
            f"{counts['unasked'] / sum(turns):.1%}",
            *(f"{counts[c]} of {counts[f'took {c}']}" for c in ("alchemist", "inquisitor")),
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
