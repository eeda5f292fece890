"""Keeps requests under a rate. discord.py only reacts to a 429, and each counts towards a ban."""

import asyncio
import time
from collections import deque


class Throttle:
    """Admits at most so many in any second, in the order in which they came."""

    def __init__(self, most: int) -> None:
        self._admitted: deque[float] = deque(maxlen=most)

    async def admit(self) -> None:
        # Not the loop's clock, which a simulated Discord holds still.
        now = time.perf_counter()
        is_full = len(self._admitted) == self._admitted.maxlen
        slot = max(now, self._admitted[0] + 1) if is_full else now
        self._admitted.append(slot)
        if slot > now:
            await asyncio.sleep(slot - now)

    async def admit_last(self) -> None:
        """Wait until a quarter of the rate is spare, so that this delays nobody."""
        assert self._admitted.maxlen
        busy = self._admitted.maxlen * 3 // 4
        while len(self._admitted) >= busy:
            wait = self._admitted[-busy] + 1 - time.perf_counter()
            if wait <= 0:
                break
            await asyncio.sleep(wait)
        await self.admit()
