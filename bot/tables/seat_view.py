"""What one reader may see of a table right now."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.tables.states import load_state
from db.history import HistoryStore
from db.kinds import Status
from db.rows import LogRow, SeatRow, Table
from rules import GAMES
from rules.game import AnyGame
from rules.values import Action, View


@dataclass(frozen=True)
class SeatView:
    """It holds views and no state, so nothing made from it can show a secret."""

    table: Table
    seat: SeatRow | None
    view: View
    public_view: View
    log: Sequence[LogRow]
    """What has happened lately. Its events are not yet filtered by audience."""
    actions: Sequence[Action] = ()
    in_window: bool = False
    moment: int = 0
    """The stored moment that it shows, when looking back."""
    is_rehearsal: bool = False
    """It shows the reader's next turn, as they are planning it."""

    @property
    def is_latest(self) -> bool:
        return self.moment in (0, self.table.shown_moment)

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]


def sees_live(table: Table, seat: SeatRow | None) -> bool:
    """Only the player who is acting sees the live state. The others see the last one shown."""
    return seat is not None and (seat.awaited or seat.seat == table.actor)


async def look(history: HistoryStore, table: Table, seat: SeatRow | None) -> SeatView:
    if sees_live(table, seat):
        text, length = table.state, table.log_length
    else:
        text, length = (await history.moment(table.id, table.shown_moment)).state, table.shown_log
    since = length
    if seat:
        since = seat.visit_start if seat.visit_end >= length else seat.visit_end
    asked = bool(seat and seat.awaited and not seat.level and table.status == Status.PLAYING)
    return _seat_view(table, seat, text, await history.log(table.id, since, length), asked)


async def look_back(
    history: HistoryStore, table: Table, seat: SeatRow | None, moment: int, since: int | None = None
) -> SeatView:
    """A stored moment, with the log that led to it from row `since` or from the moment before."""
    stored = await history.moment(table.id, moment)
    if since is None:
        since = (await history.moment(table.id, moment - 1)).log_length if moment > 1 else 0
    log = await history.log(table.id, since, stored.log_length)
    return replace(_seat_view(table, seat, stored.state, log), moment=moment)


def _seat_view(
    table: Table, seat: SeatRow | None, text: str, log: list[LogRow], asked: bool = False
) -> SeatView:
    game = GAMES[table.game]
    state = load_state(table, text)
    return SeatView(
        table=table,
        seat=seat,
        view=game.view(state, seat.seat if seat else None),
        public_view=game.view(state, None),
        log=log,
        actions=game.actions(state, seat.seat) if seat and asked else (),
        in_window=bool(game.window(state)),
    )
