"""Where messages and their pictures are made, off the event loop."""

import asyncio
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from functools import cache
from typing import TypeVar, TypeVarTuple
from weakref import WeakKeyDictionary, WeakValueDictionary

from bot.pools import heap, painter
from bot.pools.turnstile import Turnstile
from render import gallery
from render.kit.drawing_lock import DRAWING_LOCK

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

_PANEL_THREADS = 2
"""One panel is worded while another's picture is being finished."""
_turnstiles: WeakKeyDictionary[asyncio.AbstractEventLoop, Turnstile] = WeakKeyDictionary()
_orders: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

asker = ContextVar("asker", default=0)
"""The user whose request is being answered."""


async def make(work: Callable[[*Ts], T], *args: *Ts) -> T:
    """For a private reply. One person's keep their order, so that the last press's stays."""
    user, loop = asker.get(), asyncio.get_running_loop()
    # One more than the threads, so that none of them waits for the event loop.
    turnstile = _turnstiles.setdefault(loop, Turnstile(_PANEL_THREADS + 1))
    async with _orders.setdefault(user, asyncio.Lock()), turnstile.place_for(user):
        return await _make_in("drawing", work, *args)


async def make_post(work: Callable[[*Ts], T], *args: *Ts) -> T:
    """A post is what calls the next player, so it does not queue behind panels and DMs."""
    return await _make_in("drawing-posts", work, *args)


async def make_dm(work: Callable[[*Ts], T], *args: *Ts) -> T:
    """Nobody is watching for a DM, so a panel does not queue behind one."""
    return await _make_in("drawing-dms", work, *args)


async def make_replay(work: Callable[[*Ts], T], *args: *Ts) -> T:
    """A replay is twenty pictures, for which nobody else should wait."""
    return await _make_in("drawing-replays", work, *args)


async def _make_in(queue: str, work: Callable[[*Ts], T], *args: *Ts) -> T:
    def with_the_lock() -> T:
        with DRAWING_LOCK:
            heap.trim_now_and_then()
            return work(*args)

    return await asyncio.get_running_loop().run_in_executor(_thread_for(queue), with_the_lock)


@cache
def _thread_for(queue: str) -> ThreadPoolExecutor:
    """Not asyncio's own threads, where a look-up of Discord's address would wait for pictures."""
    return ThreadPoolExecutor(_PANEL_THREADS if queue == "drawing" else 1, queue)


def tune_process() -> None:
    """Settings for the whole interpreter, to be made before any thread starts."""
    # What the imports made lasts for good, and need not be searched for garbage.
    gc.freeze()
    # A picture or a commit gives up the interpreter's lock hundreds of times, and each time it
    # could wait Python's default of 5 ms to have it back.
    sys.setswitchinterval(0.001)
    gallery.paint = painter.paint
    heap.share_between_threads()
