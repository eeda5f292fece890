"""The time that each player has taken, by which an unfinished game is decided.

Unlike a turn limit it runs through pauses, holidays and quiet hours, which would all be free
ways to stall. Only the bot's downtime stops it.
"""

from db.leagues import Stopwatch
from db.rows import Table


def awaited_people(table: Table) -> tuple[int, ...]:
    return tuple(seat.seat for seat in table.seats if seat.awaited and not seat.level)


def taken(stopwatch: Stopwatch, seat: int, running: float) -> float:
    before = stopwatch.seconds[seat] if seat < len(stopwatch.seconds) else 0
    return before + (max(0, running - stopwatch.since) if seat in stopwatch.awaited else 0)


def followed(stopwatch: Stopwatch, table: Table, running: float) -> Stopwatch:
    """Brought up to date, and running for whomever the table waits for now."""
    seconds = tuple(taken(stopwatch, seat.seat, running) for seat in table.seats)
    return Stopwatch(seconds, awaited_people(table), running)
