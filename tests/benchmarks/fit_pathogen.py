"""Fits the weights of Pathogen's `hard` from self-play, into rules/pathogen/data/weights.json.

    python -m tests.benchmarks.fit_pathogen

It starts from no knowledge. Each round plays games in which both sides take the best turn at a
glance that leaves no winning reply, and then fits a logistic model to their TD(λ) returns.
"""

import json
import math
import time
from pathlib import Path

import numpy as np

from rules import GAMES
from rules.chance import Chance
from rules.pathogen.computer import turns
from rules.pathogen.computer.fitted import Evaluation, features_of
from rules.pathogen.computer.nodes import node_of
from rules.pathogen.computer.search import Search
from rules.pathogen.state import SETUP_PHASES

GAME = GAMES["pathogen"]
FILE = Path(__file__).parents[2] / "rules/pathogen/data/weights.json"
ROUNDS = (40, 120, 200, 280, 440, 560, 760)
"""The games of each round."""
ROUNDS_KEPT = 4
GAMES_ON_A_MAP = 4
"""A new map's routes take a while to work out."""
LONGEST_GAME = 70
EXPLORING = 8
"""One turn in so many is any of the best four."""
LAMBDA = 0.4
RIDGE = 12.0
SLOTS = 4
SCALE = 100


def opening(deal, seed):
    """Half are quick setups, and half are laid at random."""
    chance = Chance(seed)
    state = GAME.start(2, deal, {"setup": chance.pick(("quick", "played"))})
    while state.phase in SETUP_PHASES:
        action = chance.pick(GAME.actions(state, state.seat))
        state = GAME.perform(state, state.seat, action).state
    return node_of(state)


def play(evaluation, number):
    """The node after each turn, and the last mover's result: 1 for a win and 0.5 for a draw."""
    node = opening(f"fit:{number // GAMES_ON_A_MAP}", f"setup:{number}")
    chance, nodes = Chance(f"play:{number}"), []
    search = Search(evaluation, 10**9)
    while node and len(nodes) < LONGEST_GAME and not turns.wins_at_once(node):
        if not turns.trips(node):
            node = turns.skipped(node)
            if node and turns.wins_at_once(node):
                return nodes, 1
        elif safe := search.shortlist(node, 1 if chance.below(EXPLORING) else 4):
            node = chance.pick(safe)
        else:
            return nodes, 1
        if node:
            nodes.append(node)
    return nodes, 0.5


class Model:
    def __init__(self):
        self.names = {}
        self.weights = np.zeros(0)

    def columns(self, node):
        names = self.names
        return [names.setdefault(name, len(names)) * SLOTS + n for name, n in features_of(node)]

    def fit(self, games):
        rows = [row for game, _ in games for row in game]
        columns = np.concatenate(rows)
        lengths = np.array([len(row) for row in rows])
        starts = np.cumsum(lengths) - lengths
        size = len(self.names) * SLOTS
        weights = np.pad(self.weights, (0, size - len(self.weights)))

        def forward(vector):
            return np.add.reduceat(vector[columns], starts)

        def backward(by_row):
            return np.bincount(columns, np.repeat(by_row, lengths), size)

        for _ in range(3):
            chances = 1 / (1 + np.exp(-forward(weights)))
            slope = backward(returns(games, chances.tolist()) - chances) - RIDGE * weights
            weights = weights + newton_step(forward, backward, chances * (1 - chances), slope)
        self.weights = weights

    def table(self):
        rounded = np.rint(self.weights * SCALE).astype(int).reshape(-1, SLOTS).tolist()
        return dict(sorted(zip(self.names, rounded, strict=True)))


def newton_step(forward, backward, curvature, slope):
    """By conjugate gradients, scaled by the diagonal."""
    diagonal = backward(curvature) + RIDGE
    step, residual, direction, before = 0 * slope, slope, 0 * slope, math.inf
    for _ in range(20):
        size = residual @ (residual / diagonal)
        direction = residual / diagonal + size / before * direction
        bent = backward(curvature * forward(direction)) + RIDGE * direction
        length = size / (direction @ bent)
        step, residual, before = step + length * direction, residual - length * bent, size
    return step


def returns(games, chances):
    """For each node, the result blended with what the model makes of the later nodes."""
    targets = []
    for game, result in reversed(games):
        target = result
        for _ in game:
            targets.append(target)
            target = 1 - (LAMBDA * target + (1 - LAMBDA) * chances.pop())
    return np.array(targets[::-1])


def main():
    model, rounds = Model(), []
    for number, count in enumerate(ROUNDS):
        evaluation = Evaluation(model.table())
        played = [play(evaluation, sum(ROUNDS[:number]) + game) for game in range(count)]
        rounds.append([([np.array(model.columns(n)) for n in nodes], won) for nodes, won in played])
        model.fit([game for games in rounds[-ROUNDS_KEPT:] for game in games])
        length = sum(len(nodes) for nodes, _ in played) / count
        print(f"{count} games of {length:.0f} turns, {time.process_time():.0f} s", flush=True)
    lines = (f"{json.dumps(name)}: {json.dumps(row)}" for name, row in model.table().items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
