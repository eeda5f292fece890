"""What can be played on from: a finished game, or an uploaded record."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from bot.controls.finished import finished_table
from bot.controls.request import Request
from bot.messages.control import Control
from bot.pools import lanes
from bot.reading.records import state_after
from bot.tables import opening, past, records
from bot.tables.options import TableOptions
from bot.tables.refused import Refused
from bot.tables.states import load_state
from db.kinds import Status
from db.rows import SeatRow, Table, UserId
from rules import GAMES
from rules.playing_on import cut
from rules.record import Record
from rules.values import Seat


@dataclass(frozen=True)
class Position:
    state: Any
    table: Table
    """As it was then, for its names."""
    actions: int
    """How many of the source's own led to it."""


class Source(ABC):
    last_point: int
    """Points count from 1, and the game goes on from each."""

    @abstractmethod
    async def position(self, point: int) -> Position: ...

    @abstractmethod
    async def record(self, position: Position) -> Record:
        """All that led to it."""

    @abstractmethod
    async def turns(self, points: Sequence[int]) -> list[int]: ...

    @abstractmethod
    def own_seats(self, position: Position) -> list[Seat]:
        """Those whose hands the caller knew."""

    def table_options(self) -> dict[str, str]:
        return {}


class FinishedGame(Source):
    def __init__(self, request: Request, table: Table) -> None:
        self._request, self._table = request, table
        goes_on = GAMES[table.game].waiting(load_state(table, table.state))
        self.last_point = table.shown_moment if goes_on else table.shown_moment - 1

    async def position(self, point: int) -> Position:
        moment = await self._request.store.history.moment(self._table.id, point)
        then = replace(past.at_row(self._table, moment.log_length), status=Status.PLAYING)
        return Position(load_state(self._table, moment.state), then, moment.log_length)

    async def record(self, position: Position) -> Record:
        return await records.up_to(self._request.store, self._table, position.actions)

    async def turns(self, points: Sequence[int]) -> list[int]:
        moments = await self._request.store.history.moments(self._table.id, points)
        game, table = GAMES[self._table.game], self._table
        return await asyncio.to_thread(
            lambda: [game.shown_turn(load_state(table, moment.state)) for moment in moments]
        )

    def own_seats(self, position: Position) -> list[Seat]:
        return [s.seat for s in position.table.seats if s.user_id == self._request.caller.id]

    def table_options(self) -> dict[str, str]:
        """Or a question that the board shows as open would be passed unasked."""
        return {"reactions": TableOptions.of(self._table).reactions}


class UploadedGame(Source):
    def __init__(self, user_id: UserId, record: Record, points: Sequence[tuple[int, int]]) -> None:
        self._user_id, self._record, self._points = user_id, record, points
        self.last_point = len(points)

    async def position(self, point: int) -> Position:
        record, (_, count) = self._record, self._points[point - 1]
        table = opening.sample(record.game)
        # A seat with no name goes by its colour.
        table.seats = [SeatRow(seat, self._user_id, "") for seat in range(record.players)]
        state = await lanes.HEAVY.run(self._user_id, state_after, record, count)
        return Position(state, table, count)

    async def record(self, position: Position) -> Record:
        return cut(self._record, position.actions)

    async def turns(self, points: Sequence[int]) -> list[int]:
        return [self._points[point - 1][0] for point in points]

    def own_seats(self, position: Position) -> list[Seat]:
        """Whoever has the file can read every hand in it."""
        return [seat.seat for seat in position.table.seats]


async def source_of(request: Request, control: Control, token: str) -> Source:
    if control.table:
        return FinishedGame(request, await finished_table(request, control))
    upload = await request.store.preludes.upload(request.caller.id, token)
    if upload is None:
        raise Refused("record-gone")
    record = await asyncio.to_thread(Record.read, upload.record)
    require_installed(record)
    return UploadedGame(request.caller.id, record, upload.points)


def require_installed(record: Record) -> None:
    if record.game not in GAMES:
        raise Refused("record-game", text=record.game)
