"""Sends the messages that are owed, in order for each destination."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import faults, strays
from bot.delivery.kind import Errand, Note
from bot.delivery.lane import Lane
from bot.delivery.sender import Sender
from bot.delivery.throttle import Throttle
from bot.delivery.tidying import is_stale
from bot.messages.message import Message
from bot.tables import hushing, undelivered
from bot.tables.service import Tables
from bot.tables.transaction import is_playable
from db.errors import DamagedRow
from db.kinds import OwedKind, Trouble
from db.messages import Live, Receipt
from db.rows import Owed, Person

log = logging.getLogger(__name__)

REMINDERS_A_SECOND = 10
"""After an outage they all fall due together, and must leave room for the posts."""
_COMPOSED_AT_ONCE = 16
"""So that a backlog does not stand between a player and their panel."""


class Sending(Lane):
    def __init__(self, tables: Tables, sender: Sender, wake: Callable[[Owed], None]) -> None:
        super().__init__(tables, sender, wake)
        self.on_idle: Callable[[int], None] = lambda destination: None
        self._reminders = Throttle(REMINDERS_A_SECOND)
        self._composing_dms = asyncio.Semaphore(_COMPOSED_AT_ONCE)
        self._composing_posts = asyncio.Semaphore(_COMPOSED_AT_ONCE)

    async def _candidates(self, destination: int | None = None) -> list[Owed]:
        if destination is None:
            return await self._outbox.heads()
        first = await self._outbox.first_for(destination)
        if first is None:
            self.on_idle(destination)
        return [first] if first else []

    async def _deliver(self, owed: Owed) -> Note:
        if owed.kind == OwedKind.REMINDER:
            await self._reminders.admit()
        async with self._composing_dms if owed.private else self._composing_posts:
            errand = await Errand.of(self._tables, owed)
            kind = errand.kind
            if obstacle := _obstacle(errand):
                log.warning("Game %s: a %s is not sent: %s", owed.table_id, owed.kind, obstacle)
                return partial(self._outbox.give_up, owed, obstacle)
            reader = await errand.reader() if owed.private else None
            # Each refused DM counts towards a ban, so closed DMs are tried only at a new deal.
            if reader and reader.dms != "open" and not owed.facts.get("deal"):
                return partial(self._divert, owed)
            if await self._edited_instead(errand):
                return partial(self._note_edit, owed)
            message = await kind.compose(errand)
        if note := await kind.perform(errand, self._sender):
            return partial(self._note_work, owed, note)
        if message is None:
            return partial(self._complete, owed, Receipt())
        if owed.facts.get("again"):
            message = replace(message, pings=(), loud=False)
        message = await self._hushed(errand, message, reader)
        slot, stage = kind.slot(errand), errand.stage
        channel_id = await self._sender.dm_channel_of(reader) if reader else owed.destination
        message_id, is_as_asked = await self._sender.send(channel_id, message, kind.nonce(errand))
        live = Live(
            *(message_id, channel_id, owed.table_id, owed.kind, owed.private, owed.destination),
            nonce=owed.nonce,
            slot=slot,
            stage=stage if stage and is_as_asked else "",
            facts=owed.facts,
        )
        return partial(self._note_sent, owed, reader, live, is_followed=stage is not None)

    async def _hushed(self, errand: Errand, message: Message, reader: Person | None) -> Message:
        """Without a sound for anybody who is in their quiet hours."""
        called = [*message.pings, *([reader.id] if reader and message.loud else [])]
        asleep = await hushing.sleepers(self._tables, errand.table_if_any, called)
        pings = [user_id for user_id in message.pings if user_id not in asleep]
        return replace(message, pings=pings, loud=False) if asleep else message

    async def _edited_instead(self, errand: Errand) -> Live | None:
        if errand.facts.get("again") or not errand.kind.edits_in_place(errand):
            return None
        live = await self._outbox.live_in(errand.row.table_id, errand.kind.slot(errand))
        return live if live and live.destination == errand.row.destination else None

    async def _note_edit(self, owed: Owed) -> None:
        """The edit is left to the tidying, where Discord's limit on edits holds nothing up."""
        async with self._tables.lock(owed.table_id):
            if live := await self._edited_instead(await Errand.of(self._tables, owed)):
                live = replace(live, facts=owed.facts, nonce=owed.nonce, stage="")
                await self._complete(owed, Receipt([live], owed=[live.tidying()], arrived=True))

    async def _note_sent(
        self, owed: Owed, reader: Person | None, live: Live, is_followed: bool
    ) -> None:
        if reader and (reader.dms, reader.dm_channel_id) != ("open", live.channel_id):
            await self._tables.store.people.set(
                reader.id, dms="open", dm_channel_id=live.channel_id
            )
        # Under the lock, a commit either sees the new message or is seen here.
        async with self._tables.lock(owed.table_id):
            errand = await Errand.of(self._tables, owed)
            receipt = await self._replacing(errand, live.message_id)
            receipt.arrived = True
            receipt.owed += await errand.kind.sequels(errand)
            if is_followed:
                receipt.kept.append(live)
                if is_stale(replace(errand, row=live)):
                    receipt.owed.append(live.tidying())
            await self._complete(owed, receipt)
        table = errand.table_if_any
        if table and table.trouble and owed.destination == table.channel_id:
            async with self._tables.change(table.id, even_unplayable=True) as transaction:
                transaction.table.trouble = None

    async def _note_work(self, owed: Owed, note: Note) -> None:
        await note()
        await self._complete(owed, Receipt())

    async def _replacing(self, errand: Errand, message_id: int | None = None) -> Receipt:
        slot = errand.kind.slot(errand)
        old = await self._outbox.live_in(errand.row.table_id, slot) if slot else None
        if old is None or old.message_id == message_id:
            return Receipt()
        return Receipt([replace(old, replaced=True)], owed=[old.tidying()])

    async def _divert(self, owed: Owed) -> None:
        """A notification that cannot go by DM goes as a ping, and the last DM is out of date."""
        errand = await Errand.of(self._tables, owed)
        if (table := errand.table_if_any) and undelivered.needs_ping(table, owed):
            async with self._tables.change(table.id, even_unplayable=True) as transaction:
                undelivered.call_in_channel(transaction, owed)
        async with self._tables.lock(owed.table_id):
            await self._complete(owed, await self._replacing(errand))

    async def _retry(self, owed: Owed, error: Exception) -> None:
        if not owed.attempts and (search := await strays.search_after(self._outbox, owed)):
            await self._outbox.add([search])
        await super()._retry(owed, error)

    async def _refused(self, owed: Owed, error: discord.HTTPException) -> None:
        trouble = faults.trouble_of(error)
        level = logging.WARNING if trouble else logging.ERROR
        log.log(level, "Game %s: Discord refused a %s message: %s", owed.table_id, owed.kind, error)
        if not (trouble and owed.private):
            await self._give_up(owed, faults.reason(error), trouble)
            return
        if trouble != Trouble.UPLOADS:
            reader = await (await Errand.of(self._tables, owed)).reader()
            dms = "closed" if reader.dms == "open" else reader.dms
            await self._tables.store.people.set(reader.id, dms=dms, dm_channel_id=None)
        await self._divert(owed)

    async def _give_up(self, owed: Owed, reason: str, trouble: Trouble | None = None) -> None:
        if owed.table_id and not owed.private:
            with suppress(DamagedRow):
                async with self._tables.change(owed.table_id, even_unplayable=True) as transaction:
                    undelivered.reach_its_people(transaction, owed, trouble)
        await self._outbox.give_up(owed, reason)


def _obstacle(errand: Errand) -> str | None:
    """Why a message cannot be made. It is set aside, so that it holds up no other game's."""
    if errand.row.damaged:
        return "its facts are damaged"
    if errand.table_if_any and errand.kind.needs_rules and not is_playable(errand.table):
        return "its game is damaged or not installed"
    return None
