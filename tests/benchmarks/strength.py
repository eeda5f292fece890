"""Today's `hard` against a computer of the first release, with each deal played from both seats.

`python -m tests.benchmarks.strength GAME` needs the project's git history.
"""

import argparse
import json
import statistics
import time
from collections import Counter

from bot.cli.simulation import wilson
from rules import GAMES, computer_move
from rules.computer import LEVELS
from rules.values import Action
from tests.benchmarks import release


class Rival:
    def __init__(self, process):
        self._process = process
        self._deal, self._untold = None, []

    def sit_down(self, deal):
        self._deal, self._untold = deal, []

    def see(self, seat, action):
        self._untold.append((seat, str(action)))

    def choose(self, seat, seed):
        asked = {"deal": self._deal, "actions": self._untold, "seat": seat, "seed": seed}
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        self._deal, self._untold = None, []
        return Action.of(self._process.stdout.readline())


def play(game, rival, deal, ours, level):
    """The outcome, and our CPU seconds in each of our own turns."""
    state, thinking, step = game.start_with(2, deal, {}, rules=1), Counter(), 0
    rival.sit_down(deal)
    while waiting := game.waiting(state):
        seat, seed, turn = waiting[0], f"player:{deal}:{step}", game.turn(state)
        actions, started = game.actions(state, seat), time.process_time()
        if len(actions) == 1:
            action = actions[0]
        elif seat != ours:
            action = rival.choose(seat, seed)
        elif game.window(state):
            action = game.answer(game.view(state, seat), actions, level, str(turn))
        else:
            action = computer_move(game, game.view(state, seat), seed, level)
        if seat == ours == turn.seat:
            thinking[turn] += time.process_time() - started
        rival.see(seat, action)
        state, step = game.apply(state, seat, action).state, step + 1
    return game.outcome(state), list(thinking.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", default="final")
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--rival", choices=LEVELS, default="hard")
    asked = parser.parse_args()
    wins, firsts, lead, seconds = 0, 0, 0, []
    with release.running("rival.py", asked.game, asked.rival) as process:
        rival = Rival(process)
        for number in range(asked.games):
            deal, ours = f"{asked.seed}:{asked.first + number // 2}", number % 2
            outcome, thinking = play(GAMES[asked.game], rival, deal, ours, asked.level)
            wins += (ours in outcome.winners) / (len(outcome.winners) or 1)
            firsts += (outcome.ranks[ours] == 1) / outcome.ranks.count(1)
            lead += outcome.scores[ours] - outcome.scores[1 - ours] if outcome.scores else 0
            seconds += thinking
    for name, count in (("Wins", wins), ("First places", firsts)):
        low, high = wilson(count, asked.games)
        print(
            f"{name}: {count:g} of {asked.games}, {count / asked.games:.1%} ({low:.0%}-{high:.0%})"
        )
    print(f"Mean lead in score: {lead / asked.games:.2f}")
    p95 = statistics.quantiles(seconds, n=20)[-1]
    print(f"CPU in {len(seconds)} turns: mean {statistics.mean(seconds):.3f} s, p95 {p95:.3f} s")


if __name__ == "__main__":
    main()
