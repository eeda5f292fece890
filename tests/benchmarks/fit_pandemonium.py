"""Fits the weights of Pandemonium's `hard` from self-play, and writes its weights.json.

Usage: python -m tests.benchmarks.fit_pandemonium [--keep FOLDER] [--until GENERATION]

In each generation everyone plays the turn that the weights so far rate highest. Ridge regression
then fits the terms of each position to TD(λ) returns: one weight for a seat's final lead, and one
for the mean final score. With `--keep`, a stopped run goes on from the generations in that folder.
"""

import argparse
import json
import pickle
from collections import Counter
from pathlib import Path

import numpy as np

from rules import GAMES
from rules.chance import Chance
from rules.pandemonium.computer import evaluation
from rules.pandemonium.computer.evaluation import Judge
from rules.pandemonium.computer.hard.position import position_of
from rules.pandemonium.computer.hard.turns import Planner
from rules.pandemonium.legal import END

GAME = GAMES["pandemonium"]
WEIGHTS = Path(evaluation.__file__).with_name("weights.json")

GENERATIONS = (120, 200)
"""The games in each."""
TABLES = ((2, 1), (2, 2), (2, 1), (2, 1), (3, 2), (2, 1), (2, 2), (2, 1), (2, 1), (4, 2))
"""Players and rules version, in rotation."""
AGEING = 0.6
"""What a generation counts for, beside the one after it."""
EXPLORING = 12
"""One turn in this many is any of the best six."""
LAMBDA, SWEEPS = 0.6, 12
RIDGES, LOOSE_RIDGE = (300, 3000), 10
"""How firmly a weight is held to its first guess: for the lead, the mean, and a term of no seat."""

FIRST_GUESS = {
    "share of a prize": (0.3, 0.9),
    "strike": (0.75, 1.1),
    "second strike": (0.1, 0.2),
    "next strike": (0.4, 0.5),
    "near next strike": (0.1, 0.1),
    "second next strike": (0.1, 0.1),
    "cards for a next strike": (-1, -1),
    "stranded cure": (-2.5, -2),
    "Monks: 0": (-2, -1),
    "Monks: 1": (-1.5, -1),
    "Monks: 2": (-1, 0),
    "Monks in hand": (0.3, 0),
    "last chips in hand": (1, 0),
} | {
    f"{phase} {name}": weights
    for phase in ("early", "late")
    for name, weights in {
        "colours": (1.5, 1),
        "second copies": (1.5, 1),
        "virgins": (5, 2),
        "bishop": (0.5, 0),
        "inquisitor": (4, 0),
        "alchemist": (0.5, 0),
        "soldier": (2, 0),
        "cards in hand": (0.5, 0),
        "chips in hand": (0.4, 0.3),
        "chips next round": (0.5, 0.3),
        "cards for a strike": (-3.5, -5),
        "share, need 0": (2, 3),
        "share, need 1": (2, 3),
        "share, need 2-3": (2, 3),
        "share, need 4-6": (2, 3),
    }.items()
}
"""For the lead and for the mean, in points."""


def play(seed, players, rules, weights):
    """What the evaluation saw after each turn, and the final scores."""
    state, chance, seen = GAME.start(players, seed, {}, rules=rules), Chance(f"play:{seed}"), []
    while GAME.waiting(state):
        seat, judge = state.table.turn.seat, Judge(state.box.board, state.table, weights)
        dealt = GAME.imagine(GAME.view(state, seat), f"{seed}:{len(seen)}")
        turns = Planner(judge, position_of(dealt, chance.below(1000) / 1000)).turns()
        turn = turns[0] if chance.below(EXPLORING) else chance.pick(turns[:6])
        seen.append(described(judge.read(turn.after)))
        number = state.table.turn.number
        for action in (*turn.actions, END, END):
            if GAME.waiting(state) and state.table.turn.number == number:
                if not GAME.allows(state, seat, action):
                    action = GAME.actions(state, seat)[0]
                state = GAME.perform(state, seat, action).state
    return seen, GAME.outcome(state).scores


def described(reading):
    """Seat 0's lead over the mean rival, and the mean score: each as a known part and terms."""
    players, lead, mean = len(reading.points), Counter(), Counter()
    for function, arguments in reading.aspects:
        for seat, name, amount in function(*arguments):
            mean[name] += amount
            if seat is not None:
                lead[name] += amount if seat == 0 else -amount / (players - 1)
    known_lead, mean_points = lead_and_mean(reading.points)
    return (known_lead, lead), (mean_points - reading.penalty, mean)


def lead_and_mean(scores):
    return scores[0] - np.mean(scores[1:]), np.mean(scores)


def fit(generations):
    games = [game for generation in generations for game in generation]
    steps = [step for seen, _ in games for step in seen]
    names = sorted({name for step in steps for name in step[1][1]})
    counts = [sum(len(seen) for seen, _ in generation) for generation in generations]
    importance = np.repeat(AGEING ** np.arange(len(generations))[::-1], counts)
    columns = [fit_one(games, steps, names, importance, part) for part in (0, 1)]
    return {
        name: [round(float(column[index]), 3) for column in columns]
        for index, name in enumerate(names)
    }


def fit_one(games, steps, names, importance, part):
    known = np.array([step[part][0] for step in steps])
    terms, column = np.zeros((len(steps), len(names))), {name: n for n, name in enumerate(names)}
    for row, step in zip(terms, steps, strict=True):
        row[[column[name] for name in step[part][1]]] = [*step[part][1].values()]
    guess = np.array([FIRST_GUESS.get(name, (0, 0))[part] for name in names], dtype=float)
    # A term that is counted in points is held as firmly as one that is counted in cards.
    size = np.maximum(1, (terms**2).sum(axis=0) / np.maximum(1, (terms != 0).sum(axis=0)))
    weighted = terms.T * importance
    of_a_seat = {name for step in steps for name in step[0][1]}
    ridge = np.array([RIDGES[part] if name in of_a_seat else LOOSE_RIDGE for name in names])
    ridge[["prize" in name for name in names]] = RIDGES[part]
    normal, weights = weighted @ terms + np.diag(ridge * size), guess
    for _ in range(SWEEPS):
        targets = returns(games, (known + terms @ weights).tolist(), part)
        weights = guess + np.linalg.solve(normal, weighted @ (targets - known - terms @ guess))
    return weights


def returns(games, values, part):
    targets = []
    for seen, scores in reversed(games):
        target = lead_and_mean(scores)[part]
        for _ in seen:
            targets.append(target)
            target = LAMBDA * target + (1 - LAMBDA) * values.pop()
    return np.array(targets[::-1])


def generation(number, weights, folder):
    kept = folder and folder / f"{number}.pickle"
    if kept and kept.exists():
        return pickle.loads(kept.read_bytes())
    games = [
        play(f"fit:{number}:{game}", *TABLES[game % len(TABLES)], weights)
        for game in range(GENERATIONS[number])
    ]
    if kept:
        kept.write_bytes(pickle.dumps(games))
    return games


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path)
    parser.add_argument("--until", type=int, default=len(GENERATIONS))
    given = parser.parse_args()
    weights, generations = FIRST_GUESS, []
    for number in range(given.until):
        generations.append(generation(number, weights, given.keep))
        weights = fit(generations)
        won = np.mean([max(scores) >= 0 for _, scores in generations[-1]])
        print(f"Generation {number + 1}: {won:.0%} of games had a winner", flush=True)
    lines = [f"  {json.dumps(name)}: {json.dumps(pair)}" for name, pair in weights.items()]
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
