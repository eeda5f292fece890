"""Delivers the outbox: in order for each destination, and each destination by itself."""

import asyncio
import hashlib
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import aiohttp
import discord

from bot.delivery import compose
from bot.delivery.throttle import Throttle
from bot.messages.message import Message
from bot.output.parts import Parts
from bot.pools.workers import Workers
from bot.tables.clock import MINUTE
from bot.tables.refused import Refused
from bot.tables.service import Tables
from bot.tables.transaction import Transaction, is_playable
from bot.tables.undelivered import reach_its_people
from db.errors import Unavailable
from db.kinds import OwedKind, Status, Trouble
from db.rows import Owed, Person, Table, UserId

log = logging.getLogger(__name__)

FIRST_RETRY = 1
LONGEST_RETRY = 10 * MINUTE
REQUESTS_A_SECOND = 40
"""Discord allows 50, and requests that leave evenly may arrive in a bunch."""
REMINDERS_A_SECOND = 10
"""After an outage they all fall due together, and must leave room for the posts."""
_COMPOSED_AT_ONCE = 16
"""So that a backlog does not stand between a player and their panel."""

_Note = Callable[[], Awaitable[None]]
"""Stores what came of an attempt."""

_UNKNOWN_MESSAGE = 10008
_SLOW_DOWN = (20016, 20028, 20029, 30046, 40003)
_TROUBLES = {
    **dict.fromkeys((50001, 50013), Trouble.PERMISSION),
    **dict.fromkeys((10003, 10004), Trouble.GONE),
    **dict.fromkeys((50083, 160005, 160006), Trouble.LOCKED),
    **dict.fromkeys((200000, 240000), Trouble.BLOCKED),
}


class Courier:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._store = tables.store
        self.workers = Workers(self._deliver_all, "Destination")
        self.on_retry: Callable[[float], None] = lambda due_at: None
        self._requests = Throttle(REQUESTS_A_SECOND)
        self._reminders = Throttle(REMINDERS_A_SECOND)
        self._composing_dms = asyncio.Semaphore(_COMPOSED_AT_ONCE)
        self._composing_posts = asyncio.Semaphore(_COMPOSED_AT_ONCE)
        self._notes: dict[int, _Note] = {}
        tables.after_commit.append(self._notice)

    async def sweep(self) -> float | None:
        """Send what is due, and return when the next retry is."""
        now, heads = self._tables.clock.now(), await self._store.outbox.heads()
        for destination, due_at in heads.items():
            if due_at <= now:
                self.workers.wake(destination)
        return min((due_at for due_at in heads.values() if due_at > now), default=None)

    def _notice(self, transaction: Transaction) -> None:
        for owed in transaction.changes.owed:
            self.workers.wake(owed.destination)

    async def _deliver_all(self, destination: int) -> None:
        while True:
            # A note that a full disk refuses is kept, so that its message is not sent again.
            if note := self._notes.get(destination):
                with suppress(Refused):  # The game has been deleted, and its outbox with it.
                    await note()
                del self._notes[destination]
            owed = await self._store.outbox.first_for(destination)
            if not owed or (owed.attempts and owed.due_at > self._tables.clock.now()):
                return
            self._notes[destination] = await self._attempt(owed)

    async def _attempt(self, owed: Owed) -> _Note:
        try:
            return await self._deliver(owed)
        except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
            return partial(self._retry, owed, error)
        except discord.HTTPException as error:
            may_pass = error.status >= 500 or error.status in (401, 429) or error.code in _SLOW_DOWN
            if may_pass:
                return partial(self._retry, owed, error)
            return partial(self._refused, owed, error)
        except Unavailable:
            raise
        except Refused:
            # The game was deleted just now.
            return partial(self._store.outbox.remove, owed)
        except Exception as error:
            log.exception("Game %s: a %s message could not be made", owed.table_id, owed.kind)
            return partial(self._give_up, owed, repr(error))

    async def _deliver(self, owed: Owed) -> _Note:
        if owed.kind == OwedKind.REMINDER:
            await self._reminders.admit()
        async with self._composing_dms if owed.private else self._composing_posts:
            table = await self._tables.read(owed.table_id, even_unplayable=True)
            if obstacle := _obstacle(table, owed):
                log.warning("Game %s: a %s message is not sent: %s", table.id, owed.kind, obstacle)
                return partial(self._store.outbox.give_up, owed, obstacle)
            if owed.private and _takes_no_dms(table, owed):
                return partial(self._divert, table, owed)
            message = await compose.message_for(self._tables, table, owed)
        if message is None:
            return partial(self._store.outbox.remove, owed)
        if owed.private:
            person = table.person(UserId(owed.destination))
            channel_id = person.dm_channel_id or await self._open_dm(person)
            await self._send(channel_id, message, owed.nonce)
            return partial(self._note_dm, owed, person, channel_id)
        if owed.kind == OwedKind.LOBBY:
            return partial(
                self._note_post, table, owed, await self._show_lobby(table, owed, message)
            )
        await self._send(owed.destination, message, owed.nonce)
        return partial(self._note_post, table, owed)

    async def _show_lobby(self, table: Table, owed: Owed, message: Message) -> int | None:
        """Edit the lobby's message, or else post one and return its id."""
        if table.message_id:
            try:
                await self._edit(owed.destination, table.message_id, message)
                return None
            except discord.HTTPException as error:
                if error.code != _UNKNOWN_MESSAGE and _TROUBLES.get(error.code) != Trouble.LOCKED:
                    raise
        if table.status != Status.LOBBY:
            return None
        # A post whose answer was lost may have been superseded since, so they share a nonce.
        key = repr((table.id, table.created_at, table.message_id))
        nonce = hashlib.sha256(key.encode()).hexdigest()[:24]
        sent = await self._send(owed.destination, message, nonce)
        if sent.content != message.content:
            await self._edit(owed.destination, sent.id, message)
        return sent.id

    async def _open_dm(self, person: Person) -> int:
        await self._requests.admit()
        return (await self._client.create_dm(discord.Object(person.id))).id

    async def _send(self, channel_id: int, message: Message, nonce: str) -> discord.Message:
        parts = Parts.of(message)
        await self._requests.admit()
        return await self._client.get_partial_messageable(channel_id).send(
            parts.content,
            embeds=parts.embeds,
            files=parts.files,
            view=parts.view,
            allowed_mentions=parts.mentions,
            silent=not (message.pings or message.loud),
            nonce=nonce,
        )

    async def _edit(self, channel_id: int, message_id: int, message: Message) -> None:
        parts = Parts.of(message)
        posted = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        await self._requests.admit()
        await posted.edit(content=parts.content, view=parts.view, allowed_mentions=parts.mentions)

    async def _note_post(self, table: Table, owed: Owed, lobby_id: int | None = None) -> None:
        if lobby_id or (table.trouble and owed.destination == table.channel_id):
            async with self._tables.change(table.id, even_unplayable=True) as transaction:
                transaction.table.message_id = lobby_id or transaction.table.message_id
                transaction.table.trouble = None
        await self._store.outbox.remove(owed)

    async def _note_dm(self, owed: Owed, person: Person, channel_id: int) -> None:
        if (person.dms, person.dm_channel_id) != ("open", channel_id):
            await self._store.people.set(person.id, dms="open", dm_channel_id=channel_id)
        await self._store.outbox.remove(owed)

    async def _divert(self, table: Table, owed: Owed) -> None:
        await self._call_in_channel(table, owed)
        await self._store.outbox.remove(owed)

    async def _retry(self, owed: Owed, error: Exception) -> None:
        delay = min(FIRST_RETRY * 2 ** min(owed.attempts, 10), LONGEST_RETRY)
        log.warning("Game %s: a %s message waits %s s: %r", owed.table_id, owed.kind, delay, error)
        due_at = self._tables.clock.now() + delay
        await self._store.outbox.retry(owed, due_at)
        self.on_retry(due_at)

    async def _refused(self, owed: Owed, error: discord.HTTPException) -> None:
        is_shut_out = error.status in (403, 404) or error.code in (50007, 50278, *_TROUBLES)
        level = logging.WARNING if is_shut_out else logging.ERROR
        log.log(level, "Game %s: Discord refused a %s message: %s", owed.table_id, owed.kind, error)
        if is_shut_out and owed.private:
            table = await self._tables.read(owed.table_id, even_unplayable=True)
            person = table.person(UserId(owed.destination))
            dms = "closed" if person.dms == "open" else person.dms
            await self._store.people.set(person.id, dms=dms, dm_channel_id=None)
            await self._call_in_channel(table, owed)
        trouble = _TROUBLES.get(error.code, Trouble.PERMISSION) if is_shut_out else None
        await self._give_up(owed, f"{error.status} {error.code}: {error.text}", trouble)

    async def _call_in_channel(self, table: Table, owed: Owed) -> None:
        """A notification that cannot go by DM goes as a ping."""
        if compose.calls_player(table, owed) and not table.trouble:
            async with self._tables.change(table.id, even_unplayable=True) as transaction:
                seat = transaction.table.seat_of(owed.destination)
                if seat and transaction.table.status == Status.PLAYING:
                    transaction.announce("come", ping=[seat])

    async def _give_up(self, owed: Owed, reason: str, trouble: Trouble | None = None) -> None:
        if not owed.private:
            async with self._tables.change(owed.table_id, even_unplayable=True) as transaction:
                reach_its_people(transaction, owed, trouble)
        await self._store.outbox.give_up(owed, reason)


def _obstacle(table: Table, owed: Owed) -> str | None:
    """Why a message cannot be made. It is set aside, so that it holds up no other game's."""
    if owed.damaged:
        return "its facts are damaged"
    # A notice needs no rules, and may say that this very game was ended.
    if owed.kind != OwedKind.NOTICE and not is_playable(table):
        return "its game is damaged or not installed"
    return None


def _takes_no_dms(table: Table, owed: Owed) -> bool:
    """Each refused DM counts towards a ban, so closed DMs are tried again only at a new deal."""
    is_closed = table.person(UserId(owed.destination)).dms != "open"
    return is_closed and not owed.facts.get("deal")
