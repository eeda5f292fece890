"""Games between people who play by rule of thumb, on the bot's own move path but in memory."""

import time
from typing import NamedTuple
from unittest import mock

from bot.tables import lobby, moves, pacing
from bot.tables.clock import Clock
from bot.tables.computers import thinker, thinking_seed
from bot.tables.transaction import Caller, Transaction
from db.rows import Table
from rules import computer_move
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
    awaits_computers: bool
    """They move next, and then this player is asked again."""


def begin(key, players, seed, computers=0, language="en"):
    """One transaction that lasts the whole game, so that its changes are the game's history."""
    callers = [Caller(number + 1, f"Player {number}") for number in range(players - computers)]
    transaction = Transaction(Table(key, 1, 1, callers[0].id, CLOCK.now()), CLOCK)
    transaction.table.house["language"] = language
    for caller in callers:
        lobby.join(transaction, caller)
    for _ in range(computers):
        lobby.add_computer(transaction, callers[0], "normal")
    with mock.patch.object(lobby, "new_seed", return_value=seed):
        lobby.start(transaction, callers[0])
    _let_computers_move(transaction)
    return transaction


def _let_computers_move(transaction):
    """Just as they do in the bot, so that a script fits the real game."""
    table, game = transaction.table, transaction.game
    while seat := thinker(table):
        view = game.view(transaction.state, seat.seat)
        moves.play_computer(transaction, seat, computer_move(game, view, thinking_seed(table)))


def step(transaction, with_menus=False):
    table, game, state = transaction.table, transaction.game, transaction.state
    seat = next(seat for seat in table.seats if seat.awaited)
    chance = Chance(f"{table.seed}:{table.log_length}")
    action = game.suggest(game.view(state, seat.seat), game.actions(state, seat.seat), chance)
    menus = path_to(transaction, seat.seat, action) if with_menus else []
    counter, shown = seat.counter, table.shown_moment
    moves.play(transaction, Caller(seat.user_id, seat.name), str(action))
    computers_move = thinker(table) is not None
    _let_computers_move(transaction)
    pacing.keep_time(transaction)
    posts = int(table.shown_moment > shown)
    return Step(seat.seat, counter, menus, str(action), posts, computers_move and seat.awaited)


def play(key, players, seed, hand_offs=None, orders=None):
    """To the end, or until so many posts are owed. Every seat gives the same standing orders."""
    transaction = begin(key, players, seed)
    for seat in transaction.table.seats:
        for name, condition in (orders or {}).items():
            moves.set_order(transaction, Caller(seat.user_id, seat.name), name, condition)
    return play_on(transaction, hand_offs)


def play_on(transaction, moments=None):
    table = transaction.table
    while table.status == "playing" and (moments is None or table.moments < moments):
        step(transaction)
    return transaction


def hand_offs_per_turn(finished):
    """The opening post starts the first turn, and is no hand-off."""
    moments = [transaction.changes.moments for transaction in finished]
    turns = sum(len({moment.turn for moment in game[:-1]}) for game in moments)
    return sum(len(game) - 1 for game in moments) / turns
