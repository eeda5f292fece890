"""Seeded random games, for the suites that run over every game."""

from rules import GAMES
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


def option_values(game):
    """Each option's values other than its default: all of a few, or a range's two ends."""
    for name, field in game.Options.model_json_schema().get("properties", {}).items():
        if field.get("type") == "boolean":
            values = [False, True]
        elif "minimum" in field:
            values = [field["minimum"], field["maximum"]]
        else:
            values = field.get("enum") or field["examples"]
        yield from ((name, value) for value in values if value != field.get("default"))


def setups():
    """Every game at every player count: plain, with each option alone, and with all at once."""
    for game in GAMES.values():
        changes = list(option_values(game))
        for players in game.players:
            yield game.key, players, {}
            yield from ((game.key, players, {name: value}) for name, value in changes)
            if len(dict(changes)) > 1:
                yield game.key, players, dict(changes)


def setup_id(setup):
    key, players, options = setup
    return "-".join([key, str(players), *(f"{k}={str(v)[:8]}" for k, v in options.items())])
