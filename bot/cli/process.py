"""The bot as a process: its signals, its pulse and the spacing of its starts."""

import asyncio
import logging
import signal
import time
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.app import Pesthouse, create_bot
from bot.cli import forget, monitor
from bot.pools import drawing
from bot.settings import Settings
from db.errors import StoreError
from db.files import beside, create_private, faults_of, require_writable

log = logging.getLogger(__name__)

PULSE = 20
"""Seconds between the signs of life. Three missed ones count as ill health."""

# Ctrl+C, a service manager, Windows' Ctrl+Break and a closed terminal.
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP")


async def serve(settings: Settings, restart_delay: int = 0) -> None:
    """Run until a signal says to stop, or until the bot fails."""
    drawing.tune_process()
    await until_stopped(_live(create_bot(settings), restart_delay))
    with suppress(OSError):
        beside(settings.database_path, ".started").unlink()
    log.info("Stopped. Every game is saved")


async def until_stopped(work: Coroutine[None, None, None]) -> None:
    """The first signal cancels the work, and later ones leave it to clear up."""
    task = asyncio.create_task(work)
    with _on_stop_signal(task.cancel):
        await asyncio.wait([task])
    if not task.cancelled():
        task.result()


def is_healthy(database: Path) -> bool:
    return _age(beside(database, ".alive")) < 3 * PULSE


async def _live(bot: Pesthouse, restart_delay: int) -> None:
    path = bot.settings.database_path
    if restart_delay:
        await _space_starts(path, restart_delay)
    chores = asyncio.create_task(_do_chores(bot))
    try:
        await bot.start(bot.settings.token)
    except StoreError:
        # A full disk or a damaged page may show only after the file is open.
        with faults_of(path):
            raise
    finally:
        chores.cancel()
        await asyncio.wait([chores])
        await bot.close()


async def _space_starts(database: Path, seconds: int) -> None:
    """The mark is left by any end but a clean one, so it also covers a killed process."""
    require_writable(database)
    started = beside(database, ".started")
    if (wait := min(seconds - _age(started), seconds)) > 0:
        log.warning("The last run ended badly, so this one starts in %.0f s", wait)
        await asyncio.sleep(wait)
    with faults_of(started):
        _touch(started)


async def _do_chores(bot: Pesthouse) -> None:
    while not bot.is_connected:  # noqa: ASYNC110 (`wait_until_ready` fails before the login)
        await asyncio.sleep(0.5)
    pulse = asyncio.Event()
    async with asyncio.TaskGroup() as chores:
        chores.create_task(_keep_pulse(bot, pulse))
        chores.create_task(forget.watch(bot.services))
        if address := bot.settings.health_url:
            chores.create_task(monitor.keep_calling(address.get_secret_value(), pulse))


async def _keep_pulse(bot: Pesthouse, pulse: asyncio.Event) -> None:
    """Touch a file for as long as the event loop turns, Discord is there and the store answers."""
    alive = beside(bot.settings.database_path, ".alive")
    try:
        while True:
            if bot.is_connected:
                with suppress(OSError, StoreError):
                    await bot.services.tables.store.fact("alive_at")
                    _touch(alive)
                    pulse.set()
            await asyncio.sleep(PULSE)
    finally:
        with suppress(OSError):
            alive.unlink()


@contextmanager
def _on_stop_signal(stop: Callable[[], object]) -> Iterator[None]:
    """With `signal.signal`, since Windows has no `loop.add_signal_handler`."""
    loop, asked = asyncio.get_running_loop(), False

    def handle(*_: object) -> None:
        nonlocal asked
        if not asked:
            asked = True
            loop.call_soon_threadsafe(stop)

    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    # `nohup` asks for a hang-up to be ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) is signal.SIG_IGN:
        numbers.remove(signal.SIGHUP)
    earlier = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def _touch(path: Path) -> None:
    create_private(path)
    path.touch()


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:
        return float("inf")
