"""Edits and deletes live messages that have gone stale, behind every message that is owed."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

import discord

from bot.delivery import faults, strays
from bot.delivery.kind import Errand, Note
from bot.delivery.lane import Lane
from bot.delivery.sender import Sender
from bot.tables.service import Tables
from bot.tables.transaction import Transaction
from db.kinds import OwedKind, Trouble
from db.messages import Live, Receipt
from db.rows import Owed

log = logging.getLogger(__name__)

_REVISED_AT_ONCE = 2


class Tidying(Lane):
    def __init__(self, tables: Tables, sender: Sender, wake: Callable[[Owed], None]) -> None:
        super().__init__(tables, sender, wake)
        self._revising = asyncio.Semaphore(_REVISED_AT_ONCE)
        tables.before_commit.append(self._owe)

    async def _owe(self, transaction: Transaction) -> None:
        """Whatever makes a message stale, its tidying is stored with that change."""
        table = transaction.table
        for live in await self._outbox.live_of(table.id):
            if is_stale(Errand(self._tables, live, table)):
                transaction.changes.owed.append(live.tidying())

    async def _candidates(self, destination: int | None = None) -> list[Owed]:
        return await self._outbox.chores(destination)

    async def _deliver(self, owed: Owed) -> Note:
        if owed.kind == OwedKind.STRAYS:
            if await strays.delete(await Errand.of(self._tables, owed), self._sender):
                return partial(self._complete, owed, Receipt())
            return _nothing
        async with self._revising:
            live = await self._outbox.live(owed.message_id)
            if live is None or live.damaged:
                return partial(self._complete, owed, Receipt(forgotten=[live] if live else []))
            errand = await Errand.of(self._tables, live)
            stage, kind = errand.stage, errand.kind
            message = None if stage == live.stage else await kind.revise(errand)
        if stage == live.stage:
            if kind.comes_back:
                await self._sender.look_for(live)
        elif message is None:
            await self._sender.delete(live.channel_id, live.message_id)
            return partial(self._complete, owed, Receipt(forgotten=[live]))
        else:
            await self._sender.edit(live, message, kind.keeps_files(errand))
        return partial(self._note, owed, live, stage)

    async def _note(self, owed: Owed, shown: Live, stage: str | None) -> None:
        async with self._tables.lock(owed.table_id):
            live = await self._outbox.live(shown.message_id)
            if live is None or (stage is None and live.nonce == shown.nonce):
                receipt = Receipt(forgotten=[shown])
            else:
                live.stage = stage if stage and live.nonce == shown.nonce else ""
                is_behind = is_stale(await Errand.of(self._tables, live))
                receipt = Receipt([live], owed=[live.tidying()] if is_behind else [])
            await self._complete(owed, receipt)

    async def _refused(self, owed: Owed, error: discord.HTTPException) -> None:
        trouble = faults.trouble_of(error)
        is_gone = error.code == faults.UNKNOWN_MESSAGE or trouble == Trouble.GONE
        level = logging.INFO if trouble else logging.ERROR
        log.log(level, "Game %s: a message could not be tidied: %s", owed.table_id, error)
        async with self._tables.lock(owed.table_id):
            live = await self._outbox.live(owed.message_id)
            receipt = Receipt(forgotten=[live] if live else [])
            if live and (is_gone or trouble == Trouble.LOCKED):
                if await self._outbox.first_for(live.destination):
                    return  # That message comes first, and may take this one's place.
                receipt.owed = _comeback(await Errand.of(self._tables, live))
            if is_gone or not (live and trouble):
                await self._complete(owed, receipt)
                return
            # It waits until a message gets through there, which also reopens a thread.
            await self._outbox.add(receipt.owed)
            await self._outbox.give_up(owed, faults.reason(error))
            for sequel in receipt.owed:
                self._wake(sequel)

    async def _give_up(self, owed: Owed, reason: str) -> None:
        live = await self._outbox.live(owed.message_id)
        await self._complete(owed, Receipt(forgotten=[live] if live else []))


def is_stale(errand: Errand) -> bool:
    try:
        return errand.stage != errand.shown_stage
    except Exception:
        # No move is refused over an old message. Its tidying logs the fault and forgets it.
        return True


def _comeback(errand: Errand) -> list[Owed]:
    is_shut_out = errand.table_if_any and errand.table.trouble
    if is_shut_out or not errand.kind.comes_back or errand.stage is None:
        return []
    return [errand.sequel(errand.row.kind, errand.facts | {"again": True})]


async def _nothing() -> None:
    pass
