"""Games between people who play by rule of thumb, on the bot's own move path but in memory."""

import time
from typing import NamedTuple
from unittest import mock

from bot.tables import lobby, moves, pacing
from bot.tables.clock import Clock
from bot.tables.transaction import Caller, Sitting
from db.rows import Table
from rules.chance import Chance
from tests.bot.driving import path_to

CLOCK = Clock(time.time)


class Step(NamedTuple):
    """A move as its player clicks it."""

    seat: int
    counter: int
    menus: list
    action: str
    posts: int


def begin(key, players, seed):
    """One sitting that lasts the whole game, so that its changes are the game's history."""
    callers = [Caller(number + 1, f"Player {number}") for number in range(players)]
    sitting = Sitting(Table(key, 1, 1, callers[0].id, CLOCK.now()), CLOCK)
    for caller in callers:
        lobby.join(sitting, caller)
    with mock.patch.object(lobby, "new_seed", return_value=seed):
        lobby.start(sitting, callers[0])
    return sitting


def step(sitting, with_menus=False):
    table, game, state = sitting.table, sitting.game, sitting.state
    seat = next(seat for seat in table.seats if seat.awaited)
    chance = Chance(f"{table.seed}:{table.log_length}")
    action = game.suggest(game.view(state, seat.seat), game.actions(state, seat.seat), chance)
    menus = path_to(sitting, seat.seat, action) if with_menus else []
    counter, moments = seat.counter, table.moments
    moves.play(sitting, Caller(seat.user_id, seat.name), str(action))
    pacing.keep_time(sitting)
    return Step(seat.seat, counter, menus, str(action), table.moments - moments)


def play(key, players, seed, hand_offs=None):
    """To the end, or until so many posts are owed."""
    sitting = begin(key, players, seed)
    while sitting.table.status == "playing" and sitting.table.moments != hand_offs:
        step(sitting)
    return sitting


def hand_offs_per_turn(finished):
    """The opening post starts the first turn, and is no hand-off."""
    moments = [sitting.changes.moments for sitting in finished]
    turns = sum(len({moment.turn for moment in game[:-1]}) for game in moments)
    return sum(len(game) - 1 for game in moments) / turns
