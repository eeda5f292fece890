"""Stores for what is drawn once and used again, bounded by their size in memory."""

import pickle
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from operator import attrgetter
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image

from render.kit.deflate import quick_zlib
from render.picture import Picture

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 40 * 2**20
_ENTRY_BYTES = 2048
_KEPT = 0.85
"""A full store is cut to this share, so that it is seldom sorted."""
_PACKED = object()
_UNPACKING = 1.5e-9
"""Seconds a byte."""
_LEAST_SECONDS = 1e-4
"""Windows counts a thread's time in steps that are longer than most drawings take."""

# In small blocks of one size, the memory of a freed image fits the next one.
Image.core.set_block_size(2**16)  # type: ignore[attr-defined]


@dataclass(slots=True)
class _Entry:
    key: Hashable
    value: Any
    size: int
    worth: float
    """The seconds that it took to make, for each byte."""
    rank: float


class Store:
    """Forgets first what is large, quick to make and long unused. Threads may share it.

    This is GreedyDual-Size. By recency alone, a few large scenes push out all of the lettering.
    """

    def __init__(self, most_bytes: int, clock: Callable[[], float] = time.thread_time) -> None:
        self.most_bytes = most_bytes
        self.bytes = 0
        self._clock = clock
        self._entries: dict[Hashable, _Entry] = {}
        self._floor = 0.0
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T], *, packs: bool = False) -> T:
        """With `packs`, a value that is slow to make leaves a compressed copy to come back from."""
        if entry := self._use(key):
            return cast(T, entry.value)
        if packs and (entry := self._use((key, _PACKED))):
            value: T = pickle.loads(quick_zlib.decompress(entry.value))
            self._add(key, value, _weight(value) * _UNPACKING)
            return value
        # Made outside the lock, since one drawing is built from other cached ones.
        started, value = self._clock(), make()
        seconds, unpacking = self._clock() - started, _weight(value) * _UNPACKING
        if packs and seconds > 2 * unpacking > _LEAST_SECONDS:
            self._add((key, _PACKED), quick_zlib.compress(pickle.dumps(value), 1), seconds)
            seconds = unpacking
        self._add(key, value, seconds)
        return value

    def clear(self) -> None:
        with self._lock:
            self._entries, self.bytes = {}, 0

    def _use(self, key: Hashable) -> _Entry | None:
        if entry := self._entries.get(key):
            entry.rank = self._floor + entry.worth
        return entry

    def _add(self, key: Hashable, value: object, seconds: float) -> None:
        size = _ENTRY_BYTES + _weight(value)
        worth = self._worth(seconds, size)
        with self._lock:
            if key not in self._entries:
                self._entries[key] = _Entry(key, value, size, worth, self._floor + worth)
                self.bytes += size
            if self.bytes > self.most_bytes:
                self._make_room()

    def _worth(self, seconds: float, size: int) -> float:
        return max(seconds, _LEAST_SECONDS) / size

    def _make_room(self) -> None:
        for entry in sorted(self._entries.values(), key=attrgetter("rank")):
            if self.bytes <= _KEPT * self.most_bytes:
                return
            del self._entries[entry.key]
            self.bytes -= entry.size
            self._floor = entry.rank


class Latest(Store):
    """Forgets what is longest unused, whatever its size and wherever it was made."""

    def _worth(self, seconds: float, size: int) -> float:
        return 1


def _weight(value: object) -> int:
    if isinstance(value, tuple):
        return sum(map(_weight, value))
    if isinstance(value, bytes | Picture):
        return len(value.png if isinstance(value, Picture) else value)
    image = getattr(value, "image", value)
    if isinstance(image, Image.Image):
        return image.width * image.height * (1 if image.mode in ("L", "P") else 4)
    return 0


_STORE = Store(MOST_BYTES)


def allow(most_bytes: int) -> None:
    _STORE.most_bytes = most_bytes


def forget() -> None:
    _STORE.clear()


def cached(draw: Callable[P, T]) -> Callable[P, T]:
    """Remember a canvas or an image by its arguments. Callers share it: copy it to draw on it."""

    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        key = (draw, args, tuple(kwargs.items()))
        return _STORE.get(key, lambda: draw(*args, **kwargs), packs=True)

    return remembered
