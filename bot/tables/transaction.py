"""One change to a table, made under its lock and stored in one transaction."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Unpack

from bot.tables.clock import Clock
from bot.tables.options import TableOptions
from bot.tables.refused import Refused
from bot.tables.states import dump_state, load_state
from db.errors import DamagedRow
from db.facts import Facts, NoticeFacts
from db.kinds import OwedKind, Status
from db.rows import BoxRow, Changes, LogRow, Owed, SeatRow, Table, UserId
from rules import GAMES
from rules.game import AnyGame


@dataclass(frozen=True)
class Caller:
    id: UserId
    name: str
    manages: int | None = None
    """The server in which they have Manage Server, if they called from there."""
    has_role_in: int | None = None
    """The same for the moderators' role."""

    @property
    def moderates(self) -> int | None:
        return self.manages or self.has_role_in

    def is_admin_of(self, table: Table) -> bool:
        return self.moderates == table.guild_id


class Transaction:
    """The state is loaded only when it is needed, so that a corrupt game can still be ended."""

    def __init__(self, table: Table, clock: Clock) -> None:
        self.table = table
        self.changes = Changes()
        self.earlier_log: Sequence[LogRow] = ()
        """The stored rows since the oldest plan was laid."""
        self.mover: SeatRow | None = None
        """The person whose own move this is."""
        self.is_watched = False
        """Whether it is a computer's move that the last mover's panel may be waiting for."""
        self.taken_channels: set[int] = set()
        """Of the channels that a vote would move the game to, those that now have another."""
        self.ends_game = False
        """Whether this is the change in which the game ends, with or without a result."""
        self.now = clock.now()
        self.downtime = clock.downtime
        self.running = self.now - clock.downtime

    @property
    def game(self) -> AnyGame:
        return GAMES[self.table.game]

    @property
    def table_options(self) -> TableOptions:
        return TableOptions.of(self.table)

    @cached_property
    def state(self) -> Any:
        return load_state(self.table, self.table.state)

    def set_state(self, state: Any) -> None:
        self.state = state
        self.table.state = dump_state(self.table, state)
        if self.table.box is None and (box := self.game.box_of(state)):
            self.table.box, self.table.box_text = box.digest, box.text
            self.changes.box = BoxRow(box.digest, box.text)

    @property
    def players(self) -> list[SeatRow]:
        """The people who are still playing."""
        return [seat for seat in self.table.seats if seat.holder and not seat.out]

    def is_away(self, seat: SeatRow) -> bool:
        return seat.holder is not None and self.table.person(seat.holder).away_until > self.now

    def require(self, *statuses: Status) -> None:
        require(self.table, *statuses)

    def seat_of(self, caller: Caller) -> SeatRow:
        return seat_of(self.table, caller.id)

    def touch(self) -> None:
        """Somebody did something, so the table is not idle."""
        self.table.active_at = self.running
        self.table.idle_warned = False

    def post(
        self, kind: OwedKind, channel_id: int | None = None, /, **facts: Unpack[Facts]
    ) -> None:
        self._owe(kind, False, channel_id or self.table.channel_id, facts)

    def send(self, kind: OwedKind, seat: SeatRow, /, **facts: Unpack[Facts]) -> None:
        if seat.holder:
            self._owe(kind, True, seat.holder, facts)

    def send_to(self, kind: OwedKind, user_id: UserId, /, **facts: Unpack[Facts]) -> None:
        """To somebody who may have no seat."""
        self._owe(kind, True, user_id, facts)

    def announce(
        self, notice: str, /, ping: Iterable[SeatRow] = (), **facts: Unpack[NoticeFacts]
    ) -> None:
        """Post the message `notice-<notice>`."""
        seats, moment = [seat.seat for seat in ping], self.table.shown_moment
        changes = len(self.table.seat_changes)
        self.post(
            OwedKind.NOTICE, notice=notice, ping=seats, moment=moment, changes=changes, **facts
        )

    def _owe(self, kind: OwedKind, private: bool, destination: int, facts: Facts) -> None:
        # Others can read a nonce, so it counts nothing that depends on hidden cards.
        key = (
            self.table.id,
            self.table.moments,
            kind.value,
            destination,
            json.dumps(facts),
            self.now,
        )
        nonce = hashlib.sha256(repr(key).encode()).hexdigest()[:24]
        self.changes.owed.append(Owed(kind, private, destination, nonce, self.now, facts))


def is_playable(table: Table) -> bool:
    return table.game in GAMES and not table.damaged_columns


def require_playable(table: Table) -> None:
    if table.game not in GAMES:
        raise Refused("not-installed", game=table.game)
    if damaged := table.damaged_columns:
        raise DamagedRow(f"these columns cannot be read: {', '.join(damaged)}")


def require(table: Table, *statuses: Status) -> None:
    if table.status not in statuses:
        raise Refused(f"status-{table.status}")


def seat_of(table: Table, user_id: UserId) -> SeatRow:
    if seat := table.seat_of(user_id):
        return seat
    former = any(player.user_id == user_id for player in table.former_players)
    raise Refused("seat-lost" if former else "not-seated")
