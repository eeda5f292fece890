"""The table that somebody asks for, by `/new`, by a button or as a rematch."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.tables.options import TableOptions, options_of
from db.kinds import SeatStatus
from db.rows import Invitation, Table, UserId
from rules import GAMES
from rules.computer import Level


@dataclass(frozen=True)
class Computer:
    level: str
    place: int | None = None


@dataclass(frozen=True)
class NewTable:
    game: str
    computers: tuple[Computer, ...] = ()
    guests: tuple[Invitation, ...] = ()
    """In a rematch the host is among them, for their side and their place."""
    typed: str = ""
    """Options that are yet to be read, which needs the game."""
    options: Mapping[str, str] = field(default_factory=dict)
    is_for_others: bool = False
    rematch_of: int | None = None
    level: str = Level.NORMAL
    """Of a private table's computers, if none are named."""

    def is_solo(self, host: UserId) -> bool:
        return bool(self.computers) and all(guest.user_id == host for guest in self.guests)

    def is_met_by(self, other: "NewTable", asker: int, host: int) -> bool:
        """Whether the table that `host` has asked for will do for this one's asker."""
        if asker == host:
            return self == other
        if self.computers or self.is_for_others or other.is_for_others:
            return False
        are_alike = replace(self, guests=()) == replace(other, guests=())
        return are_alike and self._party(asker) <= other._party(host) | {asker}

    def _party(self, host: int) -> set[int]:
        return {host, *(guest.user_id for guest in self.guests)}


def fewest_computers(game: str) -> int:
    players = GAMES[game].players
    return min(max(players[0], 2), players[-1]) - 1


def rematch(table: Table) -> NewTable:
    """A side that was picked is kept. Everybody else moves up a seat, and the first goes last."""
    seats = [s for s in table.seats if not (s.user_id and s.status == SeatStatus.REMOVED)]
    unpicked = [seat.seat for seat in seats if not seat.side]
    places = {seat: place for place, seat in enumerate(unpicked[1:] + unpicked[:1])}
    changed = {o.name: str(o.value) for o in options_of(table) if o.value != o.default}
    return NewTable(
        table.game,
        computers=tuple(
            Computer(s.level, places.get(s.seat)) for s in seats if s.level and not s.user_id
        ),
        guests=tuple(
            Invitation(seat.user_id, side=seat.side, place=places.get(seat.seat))
            for seat in seats
            if seat.user_id and seat.user_id > 0
        ),
        options=changed | {"language": TableOptions.of(table).language},
        rematch_of=table.id,
    )
