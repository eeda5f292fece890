"""The first thing that a worker process runs. It imports little, so that it takes hold at once."""

import ctypes
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import Protocol

_THIS_PROCESS = -1
_BELOW_NORMAL_PRIORITY = 0x4000


class Lifeline(Protocol):
    """The reading end of a pipe to which the bot never writes."""

    def recv_bytes(self) -> bytes: ...


def settle_in(lifeline: Lifeline) -> None:
    # Ctrl+C reaches every process of a terminal, and stopping is the bot's business.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()


def give_way(niceness: int) -> None:
    """After the imports, or on a busy machine the first job would wait long for them."""
    if sys.platform == "win32":
        process = ctypes.c_void_p(_THIS_PROCESS)
        ctypes.windll.kernel32.SetPriorityClass(process, _BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(niceness)


def _end_with(lifeline: Lifeline) -> None:
    """The pipe closes when the bot dismisses this worker, and however the bot itself ends."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
