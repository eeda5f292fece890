"""Replaying a record that a player has uploaded. It runs in a worker."""

import time
from typing import Any

from rules import GAMES
from rules.playing_on import cut
from rules.record import BadRecord, Record, outcome, replay, steps

MOST_SECONDS = 5
"""Of CPU, for one replay. A real game takes a small part of one."""


def points(record: Record) -> list[tuple[int, int]]:
    """Each turn that can be played on from, and how many actions come before it.

    The end of a game that was left unfinished is one too.
    """
    game, until = GAMES[record.game], time.thread_time() + MOST_SECONDS
    found: list[tuple[int, int]] = []
    latest = None
    for count, step in enumerate(steps(game, record)):
        if time.thread_time() > until:
            raise BadRecord("record-slow", most=MOST_SECONDS)
        turn = game.turn(step.state).number
        if (turn != latest or count == len(record.actions)) and game.waiting(step.state):
            found.append((game.shown_turn(step.state), count))
        latest = turn
    outcome(game, record, step.state)
    return found


def state_after(record: Record, count: int) -> Any:
    return replay(GAMES[record.game], cut(record, count))
