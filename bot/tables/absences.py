"""`/away`: its yearly allowance, and what the tables are told."""

from dataclasses import replace

from bot.tables.clock import DAY
from bot.tables.refused import Refused
from bot.tables.transaction import Transaction
from db.rows import Person, SeatRow

ALLOWANCE = 60 * DAY
YEAR = 365 * DAY
"""It begins with the first absence."""


def days_left(person: Person, now: float) -> int:
    """Beyond the absence that is under way."""
    return round((ALLOWANCE - _renewed(person, now).away_used) / DAY)


def away_for(person: Person, days: int, now: float) -> Person:
    """The person, away for so many days from now. What is left of an earlier absence returns."""
    person = _renewed(person, now)
    used = max(0, person.away_used - max(0, person.away_until - now))
    left = round((ALLOWANCE - used) / DAY)
    if days > left:
        raise Refused("away-allowance", left=left, at=person.away_renews_at)
    if not days:
        return replace(person, away_until=min(now, person.away_until), away_used=used)
    length = min(days * DAY, ALLOWANCE - used)
    return replace(
        person,
        away_until=now + length,
        away_used=used + length,
        away_renews_at=person.away_renews_at or now + YEAR,
    )


def follow(transaction: Transaction, seat: SeatRow) -> None:
    """Tell the table of any change."""
    assert seat.holder
    table, is_away = transaction.table, transaction.is_away(seat)
    until = table.person(seat.holder).away_until
    if is_away == seat.away and (until == seat.away_until or not is_away):
        return
    seat.away, seat.away_until = is_away, until
    seat.reminded_at, seat.reminders = transaction.now, 0
    if seat.awaited:
        transaction.touch()
    if is_away:
        transaction.announce("away", seat=seat.seat, at=until)
    elif seat.awaited and not (table.paused or table.shown_window):
        transaction.announce("back", ping=[seat], seat=seat.seat)
    else:
        transaction.announce("returned", seat=seat.seat)


def _renewed(person: Person, now: float) -> Person:
    if now < person.away_renews_at:
        return person
    # The rest of an absence that spans the renewal belongs to the new year.
    began = person.away_renews_at or now
    rest = max(0, person.away_until - began)
    if rest and now < began + YEAR:
        return replace(person, away_used=rest, away_renews_at=began + YEAR)
    return replace(person, away_used=0, away_renews_at=0)
