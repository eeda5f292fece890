"""Makes rules/plagueinc/computer/weights.py: `python -m tests.benchmarks.fit_plagueinc`.

The hard computer plays itself on a small budget with the first guesses below, and the weights are
fitted to the final margins by least-squares temporal differences. It needs NumPy.
"""

from pathlib import Path

import numpy as np

from rules import GAMES
from rules.chance import Chance
from rules.plagueinc import ending, events, flow, legal, view
from rules.plagueinc.box import POWERS
from rules.plagueinc.computer import advice, evaluation, lookahead
from rules.plagueinc.computer.lines import Effort
from rules.plagueinc.draft import Draft
from rules.plagueinc.printed import ABILITIES, TIMINGS

GAME = GAMES["plagueinc"]
WEIGHTS_FILE = Path(evaluation.__file__).with_name("weights.py")
GAMES_PLAYED = 370
QUICK = Effort(traits=2, blocks=3, targets=2, samples=2)
CARELESS = 0.08
"""The share of its countries and traits that a player picks as `easy` does, to see more."""
LAMBDA = 0.4
TO_GUESS, TO_NEIGHBOUR = 120, 60
"""How hard a weight is pulled to its first guess, and to move from it as the next stage's does."""
NEVER_HARMFUL = (*POWERS, *ABILITIES, "held")
LEAST_WORTH = 0.2

EXACT = {"dna": 1, "refund": 1}
GUESSES = {
    # In Sudden Death, and at the start of the game. These are rounded from a trial fit.
    "continents": (3, 3), "largest": (3.5, 3.5), "most-tokens": (1, 0), "plays-next": (1.5, 7),
    "presence": (0, 0.2), "near-tokens": (0.5, 2.4), "far-tokens": (0.5, 2.2),
    "idle-tokens": (0, 2), "ripe-tokens": (0.7, 2), "stuck-tokens": (0.5, 2.8),
    "ripe-presence": (0.8, 4), "safe-control": (1.8, 3.6), "firm-control": (1.4, 3),
    "weak-control": (1.3, 2.8), "shared-control": (1, 2.2), "exposed-control": (0, -1),
    "roomy-control": (0, 0), "full-control": (0.2, 0.7), "stuck-control": (0.3, 2.2),
    "next-income": (0.9, 0.5), "opening": (0.2, 0.9), "sole-opening": (0.4, 1.5),
    "dear-opening": (-0.1, -0.8), "next-opening": (0.4, 1.4), "ripe-kill": (0, 0),
    "ripe-continent": (4.3, 5.5), "ripe-largest": (4.3, 5), "near-kill": (-0.3, 0.4),
    "near-continent": (2, 3), "near-largest": (2.7, 3.7), "far-kill": (-1.5, -0.6),
    "far-continent": (1.5, 2.4), "far-largest": (2, 2), "heat": (1.2, 10), "cold": (0.5, 8),
    "airborne": (1, 11.5), "waterborne": (1, 11.5), "both-ports": (-0.8, -6),
    "infectivity-3": (1.3, 13), "infectivity-4": (1.7, 8), "infectivity-5": (0.7, 7),
    "infectivity-6": (0.3, 2), "lethality-2": (2, 6.5), "lethality-3": (1.8, 5.5),
    "lethality-4": (1, 4), "lethality-5": (1, 4), "lethality-6": (0.5, 2), "free-slots": (0, 5),
    "any-free-slot": (0.5, 1), "bonus-dna": (1.3, 7), "outbreak": (0.7, 3), "mutation": (1, 3),
    "genetic-switch": (0.5, 3), "held-infectivity": (0.3, 1.5), "held-lethality": (0.3, 0.8),
    "held-heat": (0.8, 3), "held-cold": (0.2, 1.5), "held-travel": (0.3, 4), "ready-dna": (0.7, 3),
    "overland": (2, 9), "lasting-continents": (0.2, 0.7), "grounded": (-0.3, -1.5),
    "rootless": (0, -0.3), "extinct": (0, -4), "room": (0.6, 0.5), "cramped": (-0.3, -0.3),
    "cramped-soon": (0, -0.2), "unsupplied": (-1.1, -1.1), "unsupplied-soon": (0, -1.4),
    "events": (1.4, 5), "last-event": (-0.7, -0.7),
} | dict.fromkeys(TIMINGS, (0, 0))  # fmt: skip
COLUMNS = {name: column for column, name in enumerate([*GUESSES, *EXACT])}
STAGES = len(evaluation.STAGES)


def first_guess():
    shares = np.array(evaluation.STAGES) / evaluation.STAGES[-1]
    return np.array([late + (early - late) * shares for late, early in GUESSES.values()])


def named(table):
    fitted = {name: tuple(map(float, row)) for name, row in zip(GUESSES, table, strict=True)}
    return {name: (weight,) * STAGES for name, weight in EXACT.items()} | fitted


def row_of(state):
    """Seat 0's features less seat 1's, and then how much each stage counts."""
    rounds, row = evaluation.rounds_left(state.world), [0.0] * len(COLUMNS)
    for term, amount in evaluation.described(state.world, rounds, dict(enumerate(state.hands))):
        row[COLUMNS[term.feature]] += -amount if term.seat else amount
    return [*row, *evaluation.blend(rounds)]


def choose(state, seat, weights, chance):
    seen, actions = view.view(state, seat), legal.actions(state, seat)
    choices = [action for action in actions if action.verb != "devolve"]
    if len(choices) == 1 and state.world.phase != "evolution":
        return choices[0]
    if state.world.phase in ("country", "evolution") and chance.below(100) < 100 * CARELESS:
        return advice.dabble(seen, actions, chance)
    thinker = lookahead.thinker_for(seen, f"{chance.seed}:{chance.below(10**9)}", QUICK, weights)
    return lookahead.choose(thinker, actions).line.action


def play(seed, weights):
    """The positions before and after each turn's rolls, and seat 0's final margin."""
    draft, chance, stops = Draft(GAME.start(2, seed, {})), Chance(f"players:{seed}"), {}
    while waiting := legal.waiting(state := draft.state()):
        action = choose(state, waiting[0], weights, chance)
        if state.world.window:
            events.answer(draft, waiting[0], action)
        else:
            flow.act(draft, action)
        flow.advance(draft, until=("death", "end"))
        world = draft.world
        if world.phase in ("death", "end") and not (
            world.window or world.resolving or world.ending
        ):
            stops.setdefault(world.number, []).append(draft.state())
        flow.advance(draft)
    kept = [state for turn in stops.values() for state in [turn[0], *turn[1:][-1:]]]
    rows = np.array([row_of(state) for state in kept], dtype=np.float32)
    return rows, ending.margin(draft.world, 0)


def fit(games):
    """LSTD(λ), with each weight tied to its first guess and to its neighbours."""
    size = len(GUESSES) * STAGES
    left, right = np.zeros((size, size)), np.zeros(size)
    for rows, margin in games:
        features, exact, shares = np.split(rows.astype(float), [len(GUESSES), len(COLUMNS)], axis=1)
        now = (features[:, :, None] * shares[:, None, :]).reshape(len(rows), size)
        gains = np.diff(np.append(exact.sum(axis=1), margin))
        ages = np.subtract.outer(np.arange(len(rows)), np.arange(len(rows)))
        traces = np.tril(LAMBDA ** np.abs(ages)) @ now
        left += traces.T @ (now - np.vstack([now[1:], np.zeros(size)]))
        right += traces.T @ gains
    steps = np.kron(np.eye(len(GUESSES)), np.diff(np.eye(STAGES), axis=0))
    pull = TO_GUESS * np.eye(size) + TO_NEIGHBOUR * steps.T @ steps
    solved = np.linalg.solve(left + pull, right + pull @ first_guess().ravel())
    return within_reason(solved.reshape(-1, STAGES)).round(2) + 0.0


def within_reason(table):
    """No power, ability or card can hurt its holder, whatever company it keeps in the data."""
    for name, row in zip(GUESSES, table, strict=True):
        if name.startswith(NEVER_HARMFUL):
            row[:] = np.maximum(row, LEAST_WORTH)
        elif name in TIMINGS:
            unknown = table[COLUMNS["events"]] + np.minimum(0, table[COLUMNS["last-event"]])
            row[:] = np.maximum(row, LEAST_WORTH - unknown)
    return table


def write(table):
    lines = [f'    "{name}": {weights},\n' for name, weights in named(table).items()]
    WEIGHTS_FILE.write_text(
        '"""House values, made by `python -m tests.benchmarks.fit_plagueinc`. Do not edit."""\n\n'
        f"WEIGHTS: dict[str, tuple[float, ...]] = {{\n{''.join(lines)}}}\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    guessed = named(first_guess().round(2))
    write(fit([play(f"fit:0:{number}", guessed) for number in range(GAMES_PLAYED)]))
