"""One store for everything that is drawn once and used again, bounded by its size in memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

MOST_BYTES = 96 * 2**20
_ENTRY_BYTES = 2048


class Store:
    """The most recently used values. Safe to share between threads."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self.bytes = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if key in self._entries:
                self._entries.move_to_end(key)
                return cast(T, self._entries[key][0])
        # Made outside the lock, since one drawing is built from other cached ones.
        value = make()
        with self._lock:
            if key not in self._entries:
                self._entries[key] = value, (size := _ENTRY_BYTES + _weight(value))
                self.bytes += size
            while self.bytes > self.most_bytes:
                self.bytes -= self._entries.popitem(last=False)[1][1]
        return value


def _weight(value: object) -> int:
    if isinstance(value, tuple):
        return sum(map(_weight, value))
    image = getattr(value, "image", value)
    if isinstance(image, Image.Image):
        return image.width * image.height * (1 if image.mode == "L" else 4)
    return 0


_STORE = Store(MOST_BYTES)


def cached(draw: Callable[P, T]) -> Callable[P, T]:
    """Remember a canvas or an image by its arguments. Callers share it: copy it to draw on it."""

    @wraps(draw)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        return _STORE.get((draw, args, tuple(kwargs.items())), lambda: draw(*args, **kwargs))

    return remembered
