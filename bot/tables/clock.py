"""The one clock that every time comes from."""

from collections.abc import Callable
from dataclasses import dataclass

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


@dataclass
class Clock:
    now: Callable[[], float]
    downtime: float = 0
    """How long the bot has been down in all. Deadlines are kept in running time, without it."""
