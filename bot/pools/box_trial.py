"""Tries a box in a few simulated games, before anybody spends days on it."""

import logging
import time

from rules.box import BadBox, Box
from rules.chance import Chance
from rules.game import AnyGame
from rules.playout import by_rule_of_thumb, playout

log = logging.getLogger(__name__)

GAMES_AT_EACH_COUNT = 2
MOST_STEPS = 10_000
"""For one game. The longest with our own boxes take about a fifth of that."""
MOST_SECONDS = 30
"""Of this thread's CPU, for all of the games."""


def try_out(game: AnyGame, box: Box) -> int:
    """How many games were played, or a `BadBox` if one of them did not end. It blocks."""
    until = time.thread_time() + MOST_SECONDS
    for players in game.players:
        for number in range(GAMES_AT_EACH_COUNT):
            try:
                _play(game, box, players, f"trial:{number}", until)
            except BadBox:
                raise
            except Exception:
                log.exception("A box of %s passed its checks, and could not be played", game.key)
                raise BadBox("box-unplayable", players=players) from None
    return len(game.players) * GAMES_AT_EACH_COUNT


def _play(game: AnyGame, box: Box, players: int, seed: str, until: float) -> None:
    opening = game.start_with(players, seed, {}, box=box)
    for steps, _ in enumerate(playout(game, opening, by_rule_of_thumb(game), Chance(seed))):
        if steps >= MOST_STEPS:
            raise BadBox("box-endless", players=players, most=MOST_STEPS)
        if time.thread_time() > until:
            raise BadBox("box-slow", most=MOST_SECONDS)
