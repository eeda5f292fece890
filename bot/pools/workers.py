"""Short-lived background tasks, at most one for each key."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from db.errors import Unavailable

log = logging.getLogger(__name__)


class Workers:
    """Waking a busy key makes its work run once more, so that no wake-up is lost."""

    def __init__(self, work: Callable[[int], Awaitable[None]], subject: str) -> None:
        self._subject = subject
        """What a key is, for the log."""
        self._work = work
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._wanted: set[int] = set()
        self._closed = False
        self.on_setback: Callable[[], None] = lambda: None
        """Called when the database fails in a way that may pass, as a full disk does."""

    def wake(self, key: int) -> None:
        self._wanted.add(key)
        if key not in self._tasks and not self._closed:
            self._tasks[key] = asyncio.create_task(self._run(key))

    async def finish(self, key: int, seconds: float) -> bool:
        """Wait a while for the key's work, and say whether it is done."""
        if task := self._tasks.get(key):
            await asyncio.wait([task], timeout=seconds)
        return key not in self._tasks

    async def close(self) -> None:
        """Stop. What was left undone is in the database, and resumes at the next start."""
        self._closed = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: int) -> None:
        try:
            while key in self._wanted:
                self._wanted.remove(key)
                await self._work(key)
        except Unavailable as error:
            log.error("The database cannot be used, perhaps for a full disk: %s", error)
            self.on_setback()
        except Exception:
            log.exception(
                "%s %s: its work failed, and waits for the next sweep", self._subject, key
            )
        finally:
            del self._tasks[key]
