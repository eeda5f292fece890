"""Pure work that is too long for the event loop, shared fairly between the people who cause it.

The work is a function at the top of a module, and its arguments and result can be pickled.
A worker imports that module, so it should import little beyond `rules`.
"""

import asyncio
import os
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from queue import LifoQueue
from typing import Any, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.pools import painter
from bot.pools.processes import Allowance, Worker

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Lane:
    """An owner has one job in the queue at a time, so owners take turns and none fills the lane."""

    def __init__(self, name: str, workers: list[Worker]) -> None:
        self._workers = workers
        self._threads = ThreadPoolExecutor(len(workers), thread_name_prefix=name)
        self._turns: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
        # The latest first, so that the others fall idle and give their memory back.
        self._free: LifoQueue[Worker] = LifoQueue()
        for worker in workers:
            self._free.put(worker)

    async def run(self, owner: Hashable, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        """`owner` is whoever caused the work, such as a user's id."""
        async with self._turns.setdefault(owner, asyncio.Lock()):
            loop = asyncio.get_running_loop()
            result: T = await loop.run_in_executor(self._threads, self._run, work, arguments)
            return result

    def dismiss(self) -> None:
        for worker in self._workers:
            worker.dismiss()

    def _run(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        worker = self._free.get()
        try:
            return worker.run(work, arguments)
        finally:
            self._free.put(worker)


_HEAVY_WORKERS = min(max(os.cpu_count() or 1, 2), 4)

QUICK = Lane("quick", [Worker(niceness=4, allowance=Allowance(seconds=0.5, share=0.05))])
"""For milliseconds of work: `easy`, `normal` and hints."""
HEAVY = Lane("heavy", [Worker(niceness=10) for _ in range(_HEAVY_WORKERS)])
"""For up to a few seconds. A job is never interrupted, so longer work should come in pieces."""


async def close() -> None:
    for dismiss in (QUICK.dismiss, HEAVY.dismiss, painter.WORKER.dismiss):
        await asyncio.to_thread(dismiss)
