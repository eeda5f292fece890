"""Quiet hours: when they end, and how much of a stretch of time lies outside them."""

import itertools
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.tables.clock import HOUR
from db.rows import Person
from db.waits import QuietHours

LONGEST_REST = 10 * HOUR
"""A clock stands still for this much of each day's quiet hours, from their start."""


def hours_of(person: Person) -> QuietHours:
    return QuietHours(person.quiet_from, person.quiet_until, person.time_zone)


def outside_quiet_hours(person: Person, moment: float) -> float:
    """That moment, or the end of the quiet hours in which it lies."""
    for start, end in _periods(hours_of(person), moment):
        if moment < end:
            return end if start <= moment else moment
    return moment


def is_asleep(person: Person, moment: float) -> bool:
    return outside_quiet_hours(person, moment) > moment


def time_between(hours: QuietHours, since: float, until: float) -> float:
    """What a clock counts."""
    rests = itertools.takewhile(lambda rest: rest[0] < until, _rests(hours, since))
    return until - since - sum(min(end, until) - max(start, since) for start, end in rests)


def moment_after(hours: QuietHours, since: float, seconds: float) -> float:
    """When a clock has counted so many seconds. That is never during a rest."""
    moment = since + max(seconds, 0)
    for start, end in _rests(hours, since):
        if start > moment:
            break
        moment += end - max(start, since)
    return moment


def _rests(hours: QuietHours, since: float) -> Iterator[tuple[float, float]]:
    rests = ((start, min(end, start + LONGEST_REST)) for start, end in _periods(hours, since))
    return (rest for rest in rests if rest[1] > since)


def _periods(hours: QuietHours, since: float) -> Iterator[tuple[float, float]]:
    """Each day's, from the day before on. They follow the local clock through daylight saving."""
    if hours.start == hours.end:
        return
    zone = ZoneInfo(hours.zone)
    today = datetime.fromtimestamp(since, zone).date()
    for days in itertools.count(-1):
        first_day = today + timedelta(days)
        last_day = first_day + timedelta(1 if hours.end < hours.start else 0)
        yield (
            datetime.combine(first_day, time(hours.start), zone).timestamp(),
            datetime.combine(last_day, time(hours.end), zone).timestamp(),
        )
