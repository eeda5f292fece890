"""Keeps requests under a rate. discord.py only reacts to a 429, and each counts towards a ban."""

import asyncio
from collections import deque


class Throttle:
    """Admits at most so many in any second, in the order in which they came."""

    def __init__(self, most: int) -> None:
        self._admitted: deque[float] = deque(maxlen=most)
        self._lock = asyncio.Lock()

    async def admit(self) -> None:
        now = asyncio.get_running_loop().time
        async with self._lock:
            is_full = len(self._admitted) == self._admitted.maxlen
            if is_full and (wait := self._admitted[0] + 1 - now()) > 0:
                await asyncio.sleep(wait)
            self._admitted.append(now())
