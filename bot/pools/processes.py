"""Worker processes, each started when there is work for it and dismissed when there is none."""

import logging
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from types import ModuleType
from typing import Any, TypeAlias

from bot.pools import child, parcels
from bot.pools.parcels import Unsendable

log = logging.getLogger(__name__)

Work: TypeAlias = Callable[..., Any]

IDLE_SECONDS = 60
ARE_USED = True
"""Without them, a worker does its work in the thread that calls it."""

_REST_SECONDS = 60
"""After a start that failed, before the next."""
_SPAWN = multiprocessing.get_context("spawn")
_starting = threading.Lock()


class WorkerDied(Exception):
    """The same work lost its process twice, or was cut short by the bot's shutdown."""


class Allowance:
    """How much work the bot does in its own threads before a process is worth its memory."""

    def __init__(self, seconds: float, share: float) -> None:
        self._seconds = seconds
        self._share = share
        """Of one core, which it may use for any length of time."""
        self._used, self._used_at = 0.0, 0.0

    @property
    def is_spent(self) -> bool:
        return self._still_used() > self._seconds

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = time.thread_time()
        try:
            yield
        finally:
            self._used = self._still_used() + time.thread_time() - began
            self._used_at = time.monotonic()

    def _still_used(self) -> float:
        return max(0, self._used - self._share * (time.monotonic() - self._used_at))


class Worker:
    """Threads may share one, and their work is then done in the order in which it came.

    With an allowance, the calling thread also does the work while the process starts.
    """

    def __init__(
        self, niceness: int, allowance: Allowance | None = None, warm_up: Work | None = None
    ) -> None:
        self._niceness, self._allowance, self._warm_up = niceness, allowance, warm_up
        self._process: _Process | None = None
        self._changing = threading.RLock()
        self._has_warned = False
        self._rests_until = 0.0

    def run(self, work: Work, arguments: tuple[Any, ...]) -> Any:
        """It blocks."""
        try:
            if ARE_USED and time.monotonic() >= self._rests_until and (process := self._ready()):
                return self._send(process, parcels.pack((work, arguments)))
        except Unsendable as error:
            if not self._has_warned:
                log.warning("A worker process cannot be used, so the bot does its work: %s", error)
            self._has_warned = True
        with self._allowance.spending() if self._allowance else nullcontext():
            return work(*arguments)

    def dismiss(self) -> None:
        """End the process at once, with any work that is in it. Later work starts another."""
        with self._changing:
            if process := self._process:
                process.is_dismissed = True
                self._drop(process)

    def _ready(self) -> "_Process | None":
        if self._allowance is None:
            return self._started()
        if self._process or self._allowance.is_spent:
            process = self._started()
            return process if process.prepared.done() else None
        return None

    def _send(self, process: "_Process", job: bytes) -> Any:
        try:
            answer = self._carry_out(process, job)
        except WorkerDied:
            if process.is_dismissed:
                raise
            log.warning("A worker process died, and its work goes to a new one")
            answer = self._carry_out(self._started(), job)
        result, error = parcels.unpack(answer)
        if error:
            raise error
        return result

    def _carry_out(self, process: "_Process", job: bytes) -> bytes:
        try:
            return process.carry_out(job)
        except RuntimeError as error:
            # A pool raises one when it is broken, and when it has been shut down.
            self._drop(process)
            if not process.is_dismissed and process.prepared.exception():
                self._rests_until = time.monotonic() + _REST_SECONDS
                raise Unsendable("it died as it started") from error
            raise WorkerDied from error

    def _started(self) -> "_Process":
        with self._changing:
            if self._process is None:
                try:
                    self._process = _Process(self._niceness, self._warm_up)
                except (OSError, NotImplementedError, AssertionError) as error:
                    # No memory, no semaphores, or a program that runs the bot as a daemon.
                    raise Unsendable(repr(error)) from error
                threading.Thread(target=self._retire, args=[self._process], daemon=True).start()
            self._process.used_at = time.monotonic()
            return self._process

    def _retire(self, process: "_Process") -> None:
        while not process.has_ended.wait(IDLE_SECONDS / 4):
            with self._changing:
                if not process.jobs and time.monotonic() - process.used_at > IDLE_SECONDS:
                    self._drop(process)

    def _drop(self, process: "_Process") -> None:
        with self._changing:
            if process is self._process:
                self._process = None
                process.end()


class _Process:
    """A pool of one, since a death breaks a whole pool and all the work that is in it."""

    def __init__(self, niceness: int, warm_up: Work | None) -> None:
        self.jobs: list[bytes] = []
        self.used_at = time.monotonic()
        self.is_dismissed = False
        self.has_ended = threading.Event()
        games = parcels.games()
        far_end, self._lifeline = _SPAWN.Pipe(duplex=False)
        with far_end, _starting, _without_main():
            self._pool = ProcessPoolExecutor(1, _SPAWN, child.settle_in, (far_end,))
            self.prepared = self._pool.submit(parcels.prepare, games, warm_up)
        # A pool that has already lost its process says so again at the first job.
        with suppress(RuntimeError):
            self._pool.submit(child.give_way, niceness)

    def carry_out(self, job: bytes) -> bytes:
        self.jobs.append(job)
        try:
            self.prepared.result()
            return self._pool.submit(parcels.carry_out, job).result()
        finally:
            self.used_at = time.monotonic()
            self.jobs.remove(job)

    def end(self) -> None:
        self._lifeline.close()
        self._pool.shutdown()
        self.has_ended.set()


@contextmanager
def _without_main() -> Iterator[None]:
    """A spawned process would run the main module again: the whole bot, if it has no guard."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
