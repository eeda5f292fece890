"""Where messages and their pictures are made, off the event loop."""

import asyncio
import gc
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from bot.pools import heap
from render.kit.easel import EASEL

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# Three queues, which take turns at the easel. They are not asyncio's own threads, where a look-up
# of Discord's address would have to wait behind the pictures.
_THREAD = ThreadPoolExecutor(1, thread_name_prefix="drawing")
_POST_THREAD = ThreadPoolExecutor(1, thread_name_prefix="drawing-posts")
_REPLAY_THREAD = ThreadPoolExecutor(1, thread_name_prefix="drawing-replays")


async def make(work: Callable[[*Ts], T], *args: *Ts) -> T:
    return await _make_in(_THREAD, work, *args)


async def make_post(work: Callable[[*Ts], T], *args: *Ts) -> T:
    """A post is what calls the next player, so it does not queue behind panels and DMs."""
    return await _make_in(_POST_THREAD, work, *args)


async def make_replay(work: Callable[[*Ts], T], *args: *Ts) -> T:
    """A replay is twenty pictures, for which nobody else should wait."""
    return await _make_in(_REPLAY_THREAD, work, *args)


async def _make_in(threads: ThreadPoolExecutor, work: Callable[[*Ts], T], *args: *Ts) -> T:
    def at_the_easel() -> T:
        with EASEL:
            heap.trim_now_and_then()
            return work(*args)

    return await asyncio.get_running_loop().run_in_executor(threads, at_the_easel)


def tune_process() -> None:
    """Settings for the whole interpreter, to be made before any thread starts."""
    # What the imports made lasts for good, and need not be searched for garbage.
    gc.freeze()
    # A picture or a commit gives up the interpreter's lock hundreds of times. While a computer
    # thinks, each would wait Python's default of 5 ms to have it back.
    sys.setswitchinterval(0.0002)
    heap.share_between_threads()
