"""A queue in which somebody who asks all the time gives way to those who seldom do."""

import asyncio
import heapq
import itertools
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

_MEMORY = 10
"""Seconds. A visit counts for less and less over about this time."""
_SETBACK = 0.25
"""Each recent visit puts its visitor back by so many seconds, so nobody waits for ever."""


class Turnstile:
    def __init__(self, places: int) -> None:
        self._free = places
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._tickets = itertools.count()
        self._visits: dict[int, tuple[float, float]] = {}
        """Each visitor's latest time, and their count of recent visits then. The oldest first."""

    @asynccontextmanager
    async def place_for(self, visitor: int) -> AsyncIterator[None]:
        admitted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (self._rank(visitor), next(self._tickets), admitted))
        self._admit()
        try:
            await admitted
            yield
        finally:
            self._free += not admitted.cancelled()
            self._admit()

    def _admit(self) -> None:
        while self._free and self._waiting:
            *_, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._free -= 1
                admitted.set_result(None)

    def _rank(self, visitor: int) -> float:
        now = time.monotonic()
        at, count = self._visits.pop(visitor, (now, 0))
        count *= math.exp(-abs(now - at) / _MEMORY)
        self._visits[visitor] = now, count + 1
        while abs(now - self._visits[oldest := next(iter(self._visits))][0]) > 3 * _MEMORY:
            del self._visits[oldest]
        return now + _SETBACK * count
