"""Worker processes, each started when there is work for it and dismissed when there is none."""

import logging
import multiprocessing
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from bot.pools import child, parcels
from bot.pools.parcels import Unsendable

log = logging.getLogger(__name__)

IDLE_SECONDS = 60
ARE_USED = True
"""Without them, a worker does its work in the thread that calls it."""

_SPAWN = multiprocessing.get_context("spawn")
_starting = threading.Lock()


class WorkerDied(Exception):
    """The same work lost its process twice, or was cut short by the bot's shutdown."""


class Worker:
    """One thread calls `run` at a time, and it blocks."""

    def __init__(self, niceness: int, start_after: float = 0) -> None:
        self._niceness = niceness
        self._start_after = start_after
        """Seconds of work that the caller's thread does before a process is worth its start.

        With any, the thread also goes on while the process starts, so that nobody waits for that.
        """
        self._spent = 0.0
        self._process: _Process | None = None
        self._idle: threading.Timer | None = None
        self._changing = threading.RLock()
        self._has_warned = False

    def run(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> Any:
        self._stay()
        try:
            if ARE_USED and self._spent >= self._start_after and self._is_ready():
                return self._send(parcels.pack((work, arguments)))
        except Unsendable as error:
            if not self._has_warned:
                log.warning("A worker process cannot be used, so the bot does its work: %s", error)
            self._has_warned = True
        finally:
            self._leave_when_idle()
        began = time.thread_time()
        try:
            return work(*arguments)
        finally:
            self._spent += time.thread_time() - began

    def dismiss(self) -> None:
        """End the process at once. Later work starts another."""
        with self._changing:
            self._stay()
            if self._process:
                self._process.end()
            self._process, self._spent = None, 0

    def _is_ready(self) -> bool:
        return self._started().prepared.done() or not self._start_after

    def _send(self, job: bytes) -> Any:
        for _ in range(2):
            process = self._started()
            try:
                result, error = parcels.unpack(process.carry_out(job))
            except BrokenExecutor:
                with self._changing:
                    if process is not self._process:
                        break
                    log.warning("A worker process died, and its work goes to a new one")
                    self.dismiss()
            else:
                if error:
                    raise error
                return result
        raise WorkerDied

    def _started(self) -> "_Process":
        with self._changing:
            try:
                self._process = self._process or _Process(self._niceness)
            except (OSError, NotImplementedError, AssertionError) as error:
                # No memory, no semaphores, or a program that runs the bot in a daemon process.
                raise Unsendable(repr(error)) from error
            return self._process

    def _stay(self) -> None:
        with self._changing:
            if self._idle:
                self._idle.cancel()
            self._idle = None

    def _leave_when_idle(self) -> None:
        def leave() -> None:
            with self._changing:
                if self._idle is threading.current_thread():
                    self.dismiss()

        with self._changing:
            if self._process:
                self._idle = threading.Timer(IDLE_SECONDS, leave)
                self._idle.daemon = True
                self._idle.start()


class _Process:
    """A pool of one, since a death breaks a whole pool and all the work that is in it."""

    def __init__(self, niceness: int) -> None:
        games = parcels.games()
        far_end, self._lifeline = _SPAWN.Pipe(duplex=False)
        with far_end, _starting, _without_main():
            self._pool = ProcessPoolExecutor(1, _SPAWN, child.settle_in, (far_end, niceness))
            self.prepared = self._pool.submit(parcels.learn, games)

    def carry_out(self, job: bytes) -> bytes:
        self.prepared.result()
        try:
            return self._pool.submit(parcels.carry_out, job).result()
        except RuntimeError as error:
            # Which is also what a pool raises once it has been shut down.
            raise BrokenExecutor from error

    def end(self) -> None:
        self._lifeline.close()
        self._pool.shutdown()


@contextmanager
def _without_main() -> Iterator[None]:
    """A spawned process would run the main module again: the whole bot, if it has no guard."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main
