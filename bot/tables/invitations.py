"""Invitations: each reserves a seat for a while, and none can be used to pester."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bot.tables import lobby, vacancies
from bot.tables.clock import DAY, HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind
from db.pings import note_pings
from db.rows import Invitation, Person, UserId
from db.store import Store

RESERVED_FOR = DAY
COOLDOWN = HOUR
"""Until they accept, nobody is pinged twice by one person in this time."""
MOST_PINGS = 30
"""By one person, unanswered, in that time."""
MOST_INVITED = 10


@dataclass
class Invited:
    pinged: list[int] = field(default_factory=list)
    unpinged: list[int] = field(default_factory=list)
    """They are away, or were pinged lately. Their seats are reserved all the same."""
    refusing: list[int] = field(default_factory=list)


async def invite(
    transaction: Transaction, store: Store, caller: Caller, guests: Sequence[Invitation]
) -> Invited:
    lobby.require_host(transaction, caller)
    table, now, invited = transaction.table, transaction.now, Invited()
    lately = await store.pings.pinged_by(caller.id, now - COOLDOWN)
    for guest in {guest.user_id: guest for guest in guests}.values():
        if guest.user_id == caller.id or table.seat_of(guest.user_id):
            continue
        person = await store.people.get(guest.user_id) or Person(guest.user_id)
        if not person.takes_invitations:
            invited.refusing.append(person.id)
            continue
        _reserve(transaction, guest)
        is_too_soon = person.id in lately or len(lately) + len(invited.pinged) >= MOST_PINGS
        is_spared = is_too_soon or person.away_until > now
        (invited.unpinged if is_spared else invited.pinged).append(person.id)
    lobby.changed(transaction)
    if invited.pinged:
        transaction.post(OwedKind.INVITATION, inviter=caller.id, invited=invited.pinged)
        transaction.changes.writes.append(
            lambda session, _: note_pings(session, caller.id, invited.pinged, now)
        )
    return invited


def _reserve(transaction: Transaction, guest: Invitation) -> None:
    table = transaction.table
    if vacancies.is_full(table):
        raise Refused("table-full", most=vacancies.size(table))
    earlier = vacancies.invitation_of(table, guest.user_id)
    table.invitations = [each for each in table.invitations if each is not earlier]
    if len(table.invitations) >= MOST_INVITED:
        raise Refused("too-many-invited", most=MOST_INVITED)
    until = transaction.running + RESERVED_FOR
    table.invitations.append(replace(earlier or guest, reserved_until=until))
    table.former_players = [each for each in table.former_players if each.user_id != guest.user_id]


def guests(user_ids: Sequence[int]) -> tuple[Invitation, ...]:
    return tuple(Invitation(UserId(user_id)) for user_id in user_ids)
