"""Plays the computers' seats: off the event loop, and outside the game's lock."""

import asyncio
import hashlib
import logging
from typing import Any, NamedTuple

from bot.pools import thinking
from bot.pools.workers import Workers
from bot.tables import handoffs, moves
from bot.tables.service import Tables
from bot.tables.states import dump_state
from bot.tables.transaction import Transaction, is_playable
from db.kinds import Status
from db.rows import SeatRow, Table
from rules import GAMES
from rules.computer import Level
from rules.match import Move
from rules.values import Action

log = logging.getLogger(__name__)

BEAT = 3.0
"""The seconds that a turn of `hard` seems to take, where its real time would tell of its cards."""
_QUICK_SECONDS = 0.4
_MOST_CHOICES = 100
"""In one commit, so that a turn without end is at least stored as it goes."""


class _Choice(NamedTuple):
    state: str
    action: Action


class Computers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.workers = Workers(self._play, "Game")
        self._watched: set[int] = set()
        """The tables where a person's move set them thinking. No panel outlives the process."""
        self._quick: set[int] = set()
        """The tables whose thinker takes no time to speak of."""
        tables.after_commit.append(self._notice)

    async def resume(self) -> None:
        for table_id in await self._tables.store.tables.awaiting_computers():
            self.workers.wake(table_id)

    async def let_quick_ones_move(self, table_id: int) -> None:
        """A panel that waits a moment for them is drawn and uploaded once, and not twice."""
        if table_id in self._quick:
            await self.workers.finish(table_id, _QUICK_SECONDS)

    def _notice(self, transaction: Transaction) -> None:
        table = transaction.table
        self._quick.discard(table.id)
        if not (seat := thinker(table)):
            self._watched.discard(table.id)
            return
        if is_playable(table) and not thinking.takes_long(transaction.game, seat.level):
            self._quick.add(table.id)
        if transaction.mover:
            self._watched.add(table.id)
        self.workers.wake(table.id)

    async def _play(self, table_id: int) -> None:
        table = await self._tables.read(table_id, even_unplayable=True)
        if not (is_playable(table) and (seat := thinker(table))):
            return
        began = _now()
        unstored = Transaction(table, self._tables.clock)
        choices = await _think_through(unstored, seat)
        if _has_a_tell(unstored, seat):
            # A turn that overruns, on a slow or busy machine, takes a whole number of beats.
            await _sleep(BEAT - (_now() - began) % BEAT)
        async with self._tables.change(table_id) as transaction:
            transaction.is_watched = table_id in self._watched
            for state, action in choices:
                current = thinker(transaction.table)
                if not current or (current.seat, transaction.table.state) != (seat.seat, state):
                    break
                moves.play_computer(transaction, current, action)


def thinker(table: Table) -> SeatRow | None:
    seats = table.seats if table.status == Status.PLAYING else []
    return next((seat for seat in seats if seat.awaited and seat.level), None)


def thinking_seed(table: Table, rows_ahead: int = 0) -> str:
    """Never the game's own seed, from which a computer could foresee the dice."""
    row = table.log_length + rows_ahead
    return hashlib.sha256(f"computer:{row}:{table.seed}".encode()).hexdigest()


def _now() -> float:
    return asyncio.get_running_loop().time()


async def _sleep(seconds: float) -> None:
    await asyncio.sleep(seconds)


def _has_a_tell(unstored: Transaction, seat: SeatRow) -> bool:
    """Milliseconds are lost in the time that Discord takes."""
    if not thinking.takes_long(unstored.game, seat.level) or not unstored.players:
        return False
    return unstored.game.hand(unstored.game.view(unstored.state, seat.seat)) is not None


async def _think_through(unstored: Transaction, seat: SeatRow) -> list[_Choice]:
    """Its choices until the turn ends or needs somebody else. No step shows before the last."""
    table, game, state = unstored.table, unstored.game, unstored.state
    turn, awaited = game.turn(state), {each.seat for each in table.seats if each.awaited}
    choices: list[_Choice] = []
    rows = 0
    while len(choices) < _MOST_CHOICES:
        action = await _think(table, seat, state, rows)
        choices.append(_Choice(dump_state(table, state) if choices else table.state, action))
        move = Move(game, state, handoffs.reactions(unstored)).choose(seat.seat, action)
        state, rows = move.state, rows + len(move.steps)
        if set(move.awaited) != awaited or game.turn(state) != turn:
            break
    return choices


async def _think(table: Table, seat: SeatRow, state: Any, rows_ahead: int) -> Action:
    game, level = GAMES[table.game], seat.level or Level.NORMAL
    legal = game.actions(state, seat.seat)
    # All the games of the same people share one place in the queue.
    people = frozenset(each.holder for each in table.seats if each.holder)
    try:
        view, seed = game.view(state, seat.seat), thinking_seed(table, rows_ahead)
        action = await thinking.choose(game, view, seed, level, people)
        if action not in legal:
            raise ValueError(f"{action} is not legal")
    except Exception:
        log.exception("Game %s: the computer failed, and plays a simple move", table.id)
        return legal[(table.log_length + rows_ahead) % len(legal)]
    return action
