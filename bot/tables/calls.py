"""Calling a lobby's people: it is full, it is ready, or its time is running out."""

from collections.abc import Iterable
from enum import StrEnum

from bot.tables.transaction import Transaction
from db.kinds import OwedKind
from db.rows import Table, UserId


class Call(StrEnum):
    FULL = "full"
    READY = "ready"
    """Everybody who was invited has joined, and there is room for more."""
    EXPIRING = "expiring"
    EXPIRED = "expired"


def people_of(table: Table) -> list[UserId]:
    people = (table.host_id, *(seat.holder for seat in table.seats))
    return [user_id for user_id in dict.fromkeys(people) if user_id]


def call(transaction: Transaction, reason: Call, people: Iterable[UserId]) -> None:
    table, pinged = transaction.table, list[int]()
    for person in map(table.person, people):
        if table.trouble or (person.notify == "dm" and person.dms == "open"):
            transaction.send_to(OwedKind.CALL, person.id, reason=reason, called=[])
        else:
            pinged.append(person.id)
    if pinged:
        transaction.post(OwedKind.CALL, reason=reason, called=pinged)
