"""Notices time that passed without the bot: its host slept or froze, or its clock jumped ahead."""

import time
from collections.abc import Callable

from bot.tables.clock import MINUTE

MARGIN = 2 * MINUTE


class Pulse:
    def __init__(self, now: Callable[[], float], interval: float) -> None:
        self._now, self._interval = now, interval
        self._felt_at, self._awake = now(), time.monotonic()
        self.due_at = self._felt_at + interval
        """The latest time for the next beat."""

    def expect_by(self, due_at: float) -> None:
        self.due_at = min(self.due_at, due_at)

    def beat(self) -> None:
        self.due_at = self._now() + self._interval

    def gap(self) -> float:
        """The time lost since the last call."""
        now, awake = self._now(), time.monotonic()
        passed = now - self._felt_at
        slept = passed - (awake - self._awake)
        self._felt_at, self._awake = now, awake
        if slept > MARGIN:
            self.due_at += slept
        # Windows' steady clock runs on in sleep, as any does in a frozen process.
        if now > self.due_at + MARGIN:
            self.beat()
            return max(passed, 0)
        return slept if slept > MARGIN else 0
