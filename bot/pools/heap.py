"""Keeps glibc's heap near the size of what is in it. With another C library, this does nothing."""

import ctypes
import sys
import time
from contextlib import suppress
from functools import cache

_M_ARENA_MAX = -8
_TRIM_SECONDS = 2

_trimmed_at = 0.0


def share_between_threads() -> None:
    """Otherwise each thread has a heap of its own, and each grows to hold the whole cache."""
    _call("mallopt", _M_ARENA_MAX, 1)


def trim_now_and_then() -> None:
    """Hand back the gaps that freed pictures leave, which otherwise grow to half of the heap."""
    global _trimmed_at
    if time.monotonic() - _trimmed_at >= _TRIM_SECONDS:
        _trimmed_at = time.monotonic()
        _call("malloc_trim", 0)


@cache
def _libc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if sys.platform == "linux" else None


def _call(name: str, *arguments: int) -> None:
    with suppress(AttributeError):
        getattr(_libc(), name)(*arguments)
