"""Makes rules/popes/computer/weights.py from games of two: `python -m tests.benchmarks.fit_popes`.

The first generation plays by rule of thumb, and each later one by the weights fitted so far. A
position is fitted to the chances of those after it, and in the end to the result (TD-lambda).
"""

import random
from array import array
from collections import defaultdict
from pathlib import Path

import numpy as np

from rules import GAMES
from rules.chance import Chance
from rules.popes.computer import weights as shipped
from rules.popes.computer.position import Position
from rules.popes.computer.prospects import Prospects
from rules.popes.computer.weighing import Weighing, sensible
from rules.tuples import without

GAME = GAMES["popes"]
GENERATIONS = (400, 1200, 2200)
"""How many games each plays."""
EXPLORING = 0.06
"""The share of turns played at random, so that cards which are never kept get a weight too."""
LAMBDA = 0.5
SWEEPS = 60
RIDGE = 0.002
HEADING = '"""Made by `python -m tests.benchmarks.fit_popes`. prospects.py has the terms."""\n'


def play(number, weights):
    """Both seats' readings before and after every turn's roll, and their results."""
    seed, luck = f"fit:{number}", random.Random(number)
    state = GAME.start(2, seed, {"short": number % 4 == 0}, rules=1 + number % 3 % 2)
    readings, drawn = [], ()
    while waiting := GAME.waiting(state):
        if state.board.task.kind in ("roll", "act"):
            readings.append([read(state, seat, drawn) for seat in (0, 1)])
        step = GAME.perform(state, waiting[0], choose(state, waiting[0], weights, luck))
        draws = (event.fact("cards") for event in step.events if event.kind == "draw")
        state, drawn = step.state, next(draws, drawn if state.board.task.kind != "roll" else ())
    winners = GAME.outcome(state).winners
    return readings, [(seat in winners) / len(winners) for seat in (0, 1)]


def read(state, seat, drawn):
    """A window comes before the draw, so the hand is read as it was then."""
    view, board = GAME.view(state, seat), state.board
    has_rolled = board.task.kind == "act"
    hand = without(view.hand, *drawn) if has_rolled and seat == board.active else view.hand
    position = Position.of(view)._replace(hand=hand, mover=board.active, has_rolled=has_rolled)
    return Prospects(view, {}).read(position)


def choose(state, seat, weights, luck):
    actions = GAME.actions(state, seat)
    if len(actions) == 1:
        return actions[0]
    view = GAME.view(state, seat)
    if state.board.task.kind == "act" and luck.random() < EXPLORING:
        return luck.choice([a for a in sensible(view, actions) if a.verb != "discard"] or actions)
    if weights:
        return Weighing(view, actions, weights).ranked[0]
    return GAME.suggest(view, actions, Chance(str(luck.random())))


class Samples:
    """A row for each reading: the seat's terms less its rival's, whose real hand is among them.

    Knowing both hands takes much of the luck out of the fit.
    """

    def __init__(self):
        self._cells = defaultdict(lambda: (array("q"), array("d")))
        self._facts = []

    def add(self, readings, results):
        for seat, result in enumerate(results):
            for left, pair in zip(reversed(range(len(readings))), readings, strict=True):
                own, other = pair[seat], pair[1 - seat]
                for part, terms in enumerate((own.own | own.hand, own.rivals[0], other.hand)):
                    for name, size in terms.items():
                        rows, sizes = self._cells[part, name]
                        rows.append(len(self._facts))
                        sizes.append(size)
                self._facts.append((own.won, own.open, result, left))

    def matrices(self):
        """The terms' names, the rows, and the rival's hand in each."""
        names = sorted({name for _, name in self._cells})
        terms, hidden = np.zeros((2, len(self._facts), len(names)))
        for (part, name), (rows, sizes) in self._cells.items():
            terms[rows, names.index(name)] += np.array(sizes) * (-1 if part else 1)
            if part == 2:
                hidden[rows, names.index(name)] = sizes
        return names, terms, hidden

    def facts(self):
        return np.array(self._facts).T


def fit(samples):
    """Each sweep is one Newton step of a logistic regression, towards fresh targets."""
    names, terms, hidden = samples.matrices()
    won, still_open, results, left = samples.facts()
    from_the_end = [np.flatnonzero(left == steps + 1) for steps in range(int(left.max()))]
    weights = np.zeros(len(names))
    for _ in range(SWEEPS):
        shares = 1 / (1 + np.exp(-terms @ weights))
        chances, targets = won + still_open * shares, results.copy()
        for rows in from_the_end:
            targets[rows] = (1 - LAMBDA) * chances[rows + 1] + LAMBDA * targets[rows + 1]
        slope = terms.T @ (targets - chances) - RIDGE * weights
        curve = (terms.T * (still_open * shares * (1 - shares))) @ terms
        weights += np.linalg.solve(curve + RIDGE * np.eye(len(names)), slope)
    # In play the rival's hand is unknown, so these two terms stand for an average one.
    average = [names.index("any hand"), names.index("any hand, with time left")]
    weights[average] = -np.linalg.lstsq(hidden[:, average], hidden @ weights)[0]
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def main():
    samples, weights, played = Samples(), {}, 0
    for games in GENERATIONS:
        for number in range(played, played + games):
            samples.add(*play(number, weights))
        weights, played = fit(samples), played + games
        print(f"{played} games played", flush=True)
    lines = "".join(f'    "{name}": {weight},\n' for name, weight in weights.items())
    text = f"{HEADING}\nWEIGHTS = {{\n{lines}}}\n"
    Path(shipped.__file__).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
