"""How many seats a table has, and who may take them."""

from db.kinds import Status
from db.rows import Invitation, SeatRow, Table
from rules import GAMES


def size(table: Table) -> int:
    return table.size or GAMES[table.game].players[-1]


def is_full(table: Table) -> bool:
    return table.status == Status.LOBBY and len(table.seats) >= size(table)


def can_start(table: Table) -> bool:
    has_enough = len(table.seats) >= GAMES[table.game].players[0]
    return has_enough and any(seat.holder for seat in table.seats)


def reservations(table: Table) -> list[Invitation]:
    return [each for each in table.invitations if each.reserved_until is not None]


def invitation_of(table: Table, user_id: int | None) -> Invitation | None:
    return next((each for each in table.invitations if each.user_id == user_id), None)


def on_offer(table: Table) -> list[SeatRow]:
    offered = [seat for seat in table.seats if seat.offered and not seat.out]
    return offered if table.status == Status.PLAYING else []


def free_seats(table: Table, user_id: int | None = None) -> int:
    """Those that this person, or else anybody, could take."""
    if table.status != Status.LOBBY:
        return len(on_offer(table))
    unseated = size(table) - len(table.seats)
    if invitation_of(table, user_id) in reservations(table):
        return unseated
    return max(unseated - len(reservations(table)), 0)


def is_alone(table: Table) -> bool:
    """Whether the host has a seat, and room beside it for a computer, but no company."""
    seated = [seat.holder for seat in table.seats]
    return seated == [table.host_id] and not reservations(table) and not is_full(table)
