"""The memory and CPU time of the bot and of every process that it has started, from /proc."""

import contextlib
import os
import time
from pathlib import Path

_TICKS = os.sysconf("SC_CLK_TCK")


def megabytes(bot):
    """Resident sizes, so what the processes share is counted once for each."""
    pages = sum(int(text.split()[1]) for text in _of_each(bot, "statm"))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def cpu_seconds(bot):
    """With that of the workers that have ended."""
    fields = (text.rpartition(")")[2].split()[11:15] for text in _of_each(bot, "stat"))
    return sum(int(ticks) for four in fields for ticks in four) / _TICKS


def other_seconds(bot):
    """Of all but the bot and this program."""
    user, nice, system = map(int, Path("/proc/stat").read_text().split()[1:4])
    return (user + nice + system) / _TICKS - cpu_seconds(bot) - time.process_time()


def _of_each(bot, name):
    pid = bot.process.pid
    lists = _texts(Path(f"/proc/{pid}/task").glob("*/children"))
    children = [child for text in lists for child in text.split()]
    return _texts(Path(f"/proc/{each}/{name}") for each in (pid, *children))


def _texts(files):
    for file in files:
        # A thread or a worker may end meanwhile.
        with contextlib.suppress(OSError):
            yield file.read_text()
