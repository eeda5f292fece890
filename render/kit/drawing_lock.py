"""Lets threads take turns at drawing.

Pillow gives up the interpreter's lock for every paste, and two threads that draw at once spend a
quarter of their time in handing it back and forth.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class DrawingLock:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._holder: int | None = None

    def __enter__(self) -> None:
        self._lock.acquire()
        self._holder = threading.get_ident()

    def __exit__(self, *_: object) -> None:
        self._holder = None
        self._lock.release()

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let another thread draw meanwhile, if this one holds the lock."""
        if self._holder != threading.get_ident():
            yield
            return
        self.__exit__()
        try:
            yield
        finally:
            self.__enter__()


DRAWING_LOCK = DrawingLock()
