"""Games between people who play by rule of thumb, on the bot's own move path but in memory."""

import time
from typing import NamedTuple
from unittest import mock

from bot.tables import lobby, moves, pacing
from bot.tables.clock import Clock
from bot.tables.transaction import Caller, Transaction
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
    """One transaction that lasts the whole game, so that its changes are the game's history."""
    callers = [Caller(number + 1, f"Player {number}") for number in range(players)]
    transaction = Transaction(Table(key, 1, 1, callers[0].id, CLOCK.now()), CLOCK)
    for caller in callers:
        lobby.join(transaction, caller)
    with mock.patch.object(lobby, "new_seed", return_value=seed):
        lobby.start(transaction, callers[0])
    return transaction


def step(transaction, with_menus=False):
    table, game, state = transaction.table, transaction.game, transaction.state
    seat = next(seat for seat in table.seats if seat.awaited)
    chance = Chance(f"{table.seed}:{table.log_length}")
    action = game.suggest(game.view(state, seat.seat), game.actions(state, seat.seat), chance)
    menus = path_to(transaction, seat.seat, action) if with_menus else []
    counter, moments = seat.counter, table.moments
    moves.play(transaction, Caller(seat.user_id, seat.name), str(action))
    pacing.keep_time(transaction)
    return Step(seat.seat, counter, menus, str(action), table.moments - moments)


def play(key, players, seed, hand_offs=None, orders=None):
    """To the end, or until so many posts are owed. Every seat gives the same standing orders."""
    transaction = begin(key, players, seed)
    for seat in transaction.table.seats:
        for name, condition in (orders or {}).items():
            moves.set_order(transaction, Caller(seat.user_id, seat.name), name, condition)
    while transaction.table.status == "playing" and transaction.table.moments != hand_offs:
        step(transaction)
    return transaction


def hand_offs_per_turn(finished):
    """The opening post starts the first turn, and is no hand-off."""
    moments = [transaction.changes.moments for transaction in finished]
    turns = sum(len({moment.turn for moment in game[:-1]}) for game in moments)
    return sum(len(game) - 1 for game in moments) / turns
