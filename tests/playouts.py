"""Seeded random games, for the suites that run over every game."""

from rules.chance import Chance
from rules.playout import Played, at_random

MOST_STEPS = 20_000


def playout(game, players, seed, options=None, **made_with):
    """Each step of a game between random players, who answer a window in any order."""
    chance, policy = Chance(f"player:{seed}"), at_random(game)
    state = game.start(players, seed, options or {}, **made_with)
    for _ in range(MOST_STEPS):
        waiting = game.waiting(state)
        if not waiting:
            return
        seat = chance.pick(waiting)
        assert game.actions(state, seat), f"seat {seat} is awaited and has no action"
        action = policy(state, seat, chance)
        step = game.apply(state, seat, action)
        yield Played(state, seat, action, step)
        state = step.state
    raise AssertionError(f"{game.key} with seed {seed} did not end")
