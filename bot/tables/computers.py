"""Plays the computers' seats: off the event loop, and outside the game's lock."""

import asyncio
import hashlib
import logging

from bot.pools import thinking
from bot.pools.workers import Workers
from bot.tables import moves
from bot.tables.service import Tables
from bot.tables.states import load_state
from bot.tables.transaction import Transaction, is_playable
from db.kinds import Status
from db.rows import SeatRow, Table
from rules import GAMES
from rules.computer import Level
from rules.values import Action

log = logging.getLogger(__name__)


class Computers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.workers = Workers(self._play, "Game")
        # Thinking holds the interpreter's lock, so several thinkers would only starve the bot.
        self._thinking = asyncio.Semaphore(1)
        self._watched: set[int] = set()
        """The tables where a person's move set them thinking. No panel outlives the process."""
        tables.after_commit.append(self._notice)

    async def resume(self) -> None:
        for table_id in await self._tables.store.tables.awaiting_computers():
            self.workers.wake(table_id)

    def _notice(self, transaction: Transaction) -> None:
        table = transaction.table
        if not thinker(table):
            self._watched.discard(table.id)
            return
        if transaction.mover:
            self._watched.add(table.id)
        self.workers.wake(table.id)

    async def _play(self, table_id: int) -> None:
        table = await self._tables.read(table_id, even_unplayable=True)
        if is_playable(table) and (seat := thinker(table)):
            async with self._thinking:
                action = await _think(table, seat)
            async with self._tables.change(table_id) as transaction:
                current = thinker(transaction.table)
                if current and (current.seat, transaction.table.state) == (seat.seat, table.state):
                    transaction.is_watched = table_id in self._watched
                    moves.play_computer(transaction, current, action)


def thinker(table: Table) -> SeatRow | None:
    seats = table.seats if table.status == Status.PLAYING else []
    return next((seat for seat in seats if seat.awaited and seat.level), None)


def thinking_seed(table: Table) -> str:
    """Never the game's own seed, from which a computer could foresee the dice."""
    return hashlib.sha256(f"computer:{table.log_length}:{table.seed}".encode()).hexdigest()


async def _think(table: Table, seat: SeatRow) -> Action:
    game = GAMES[table.game]
    state = load_state(table, table.state)
    legal = game.actions(state, seat.seat)
    try:
        view = game.view(state, seat.seat)
        action = await thinking.choose(game, view, thinking_seed(table), seat.level or Level.NORMAL)
        if action not in legal:
            raise ValueError(f"{action} is not legal")
    except Exception:
        log.exception("Game %s: the computer failed, and plays a simple move", table.id)
        return legal[table.log_length % len(legal)]
    return action
