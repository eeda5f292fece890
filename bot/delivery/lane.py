"""Works through outbox rows, each destination by itself, and retries what may pass."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.delivery import faults
from bot.delivery.kind import Note
from bot.delivery.sender import Sender
from bot.pools.workers import Workers
from bot.tables.clock import MINUTE
from bot.tables.refused import Refused
from bot.tables.service import Tables
from db.errors import Unavailable
from db.messages import Receipt
from db.rows import Owed

log = logging.getLogger(__name__)

FIRST_RETRY = 1
LONGEST_RETRY = 10 * MINUTE


class Lane(ABC):
    def __init__(self, tables: Tables, sender: Sender, wake: Callable[[Owed], None]) -> None:
        self.workers = Workers(self._work, "Destination")
        self.on_retry: Callable[[float], None] = lambda due_at: None
        self._tables = tables
        self._outbox = tables.store.outbox
        self._sender = sender
        self._wake = wake
        """Starts on a row that has just been stored, in whichever lane is its own."""
        self._notes: dict[int, Note] = {}

    @abstractmethod
    async def _candidates(self, destination: int | None = None) -> list[Owed]:
        """The rows that nothing but their time holds back."""

    @abstractmethod
    async def _deliver(self, owed: Owed) -> Note: ...

    @abstractmethod
    async def _refused(self, owed: Owed, error: discord.HTTPException) -> None: ...

    async def sweep(self) -> list[float]:
        """Start on what is due, and return the times of the rest."""
        later = []
        for owed in await self._candidates():
            if self._is_due(owed):
                self.workers.wake(owed.destination)
            else:
                later.append(owed.due_at)
        return later

    async def _work(self, destination: int) -> None:
        while True:
            # A note that a full disk refuses is kept, so that its message is not sent again.
            if note := self._notes.get(destination):
                with suppress(Refused):  # The game has been deleted, and its outbox with it.
                    await note()
                del self._notes[destination]
            owed = next(filter(self._is_due, await self._candidates(destination)), None)
            if owed is None:
                return
            self._notes[destination] = await self._attempt(owed)

    def _is_due(self, owed: Owed) -> bool:
        """A wait longer than the one that was set means that the clock has gone back."""
        wait = owed.due_at - self._tables.clock.now()
        return not owed.attempts or not 0 < wait <= _delay(owed.attempts - 1) + FIRST_RETRY

    async def _attempt(self, owed: Owed) -> Note:
        try:
            return await self._deliver(owed)
        except faults.NETWORK_ERRORS as error:
            return partial(self._retry, owed, error)
        except discord.HTTPException as error:
            return partial(self._retry if faults.may_pass(error) else self._refused, owed, error)
        except Unavailable:
            raise
        except Refused:
            # The game was deleted just now.
            return partial(self._complete, owed, Receipt())
        except Exception as error:
            log.exception("Game %s: a %s message could not be made", owed.table_id, owed.kind)
            return partial(self._give_up, owed, repr(error))

    async def _complete(self, owed: Owed, receipt: Receipt) -> None:
        await self._outbox.complete(owed, receipt)
        for sequel in receipt.owed:
            self._wake(sequel)

    async def _retry(self, owed: Owed, error: Exception) -> None:
        delay = _delay(owed.attempts)
        log.warning("Game %s: a %s message waits %s s: %r", owed.table_id, owed.kind, delay, error)
        due_at = self._tables.clock.now() + delay
        await self._outbox.retry(owed, due_at)
        self.on_retry(due_at)

    async def _give_up(self, owed: Owed, reason: str) -> None:
        await self._outbox.give_up(owed, reason)


def _delay(failures: int) -> int:
    return int(min(FIRST_RETRY * 2 ** min(failures, 10), LONGEST_RETRY))
