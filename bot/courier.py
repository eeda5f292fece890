"""Delivers the outbox: in order for each destination, and each destination by itself."""

import json
import logging
import sqlite3
from collections.abc import Callable

import aiohttp
import discord

from bot import mail, wire
from bot.messages.letter import Letter
from bot.tables.clock import MINUTE
from bot.tables.service import Tables
from bot.tables.sitting import Sitting
from bot.tables.workers import Workers
from db.rows import Owed, Table, UserId

log = logging.getLogger(__name__)

FIRST_RETRY = 10
LONGEST_RETRY = 10 * MINUTE

_UNKNOWN_MESSAGE = 10008
_SLOW_DOWN = (20016, 20028, 20029, 30046, 40003)
_TROUBLES = {
    **dict.fromkeys((50001, 50013), "permission"),
    **dict.fromkeys((10003, 10004), "gone"),
    **dict.fromkeys((50083, 160005, 160006), "locked"),
    **dict.fromkeys((200000, 240000), "blocked"),
}


class Courier:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._store = tables.store
        self.workers = Workers(self._deliver_all)
        self.on_retry: Callable[[float], None] = lambda due_at: None
        tables.after_commit.append(self._notice)

    async def sweep(self) -> float | None:
        """Send what is due, and return when the next retry is."""
        now, heads = self._tables.clock.now(), await self._store.outbox.heads()
        for destination, due_at in heads.items():
            if due_at <= now:
                self.workers.wake(destination)
        return min((due_at for due_at in heads.values() if due_at > now), default=None)

    def _notice(self, sitting: Sitting) -> None:
        for owed in sitting.changes.owed:
            self.workers.wake(owed.destination)

    async def _deliver_all(self, destination: int) -> None:
        clock = self._tables.clock
        try:
            while (owed := await self._store.outbox.first_for(destination)) and (
                not owed.attempts or owed.due_at <= clock.now()
            ):
                await self._attempt(owed)
        except sqlite3.Error:
            self.on_retry(clock.now() + MINUTE)
            raise

    async def _attempt(self, owed: Owed) -> None:
        try:
            await self._deliver(owed)
        except (aiohttp.ClientError, OSError, discord.RateLimited) as error:
            await self._retry(owed, error)
        except discord.HTTPException as error:
            if error.status >= 500 or error.status in (401, 429) or error.code in _SLOW_DOWN:
                await self._retry(owed, error)
            else:
                await self._refused(owed, error)
        except sqlite3.Error:
            raise
        except Exception as error:
            log.exception("Game %s: a %s message could not be made", owed.table_id, owed.kind)
            await self._store.outbox.give_up(owed, repr(error))
        else:
            await self._store.outbox.remove(owed)

    async def _deliver(self, owed: Owed) -> None:
        table = await self._tables.read(owed.table_id)
        if owed.private:
            await self._deliver_privately(table, owed)
        elif letter := await mail.compose(self._tables, table, owed):
            if owed.kind == "lobby":
                await self._deliver_lobby(table, owed, letter)
            else:
                await self._send(owed.destination, letter, owed)
            if table.trouble and owed.destination == table.channel_id:
                async with self._tables.sit(table.id) as sitting:
                    sitting.table.trouble = None

    async def _deliver_lobby(self, table: Table, owed: Owed, letter: Letter) -> None:
        if table.message_id:
            made = wire.parts(letter)
            channel = self._client.get_partial_messageable(owed.destination)
            try:
                await channel.get_partial_message(table.message_id).edit(
                    content=made.content, view=made.view, allowed_mentions=made.mentions
                )
                return
            except discord.HTTPException as error:
                if error.code != _UNKNOWN_MESSAGE and _TROUBLES.get(error.code) != "locked":
                    raise
        if table.status == "lobby":
            message = await self._send(owed.destination, letter, owed)
            async with self._tables.sit(table.id) as sitting:
                sitting.table.message_id = message.id

    async def _deliver_privately(self, table: Table, owed: Owed) -> None:
        person = table.person(UserId(owed.destination))
        # Each refused DM counts towards a ban, so closed DMs are tried again only at a new deal.
        if person.dms != "open" and not json.loads(owed.facts).get("deal"):
            await self._call_in_channel(table, owed)
        elif letter := await mail.compose(self._tables, table, owed):
            channel_id = person.dm_channel_id
            if channel_id is None:
                channel_id = (await self._client.create_dm(discord.Object(person.id))).id
                await self._store.people.set(person.id, dm_channel_id=channel_id)
            await self._send(channel_id, letter, owed)
            if person.dms != "open":
                await self._store.people.set(person.id, dms="open")

    async def _send(self, channel_id: int, letter: Letter, owed: Owed) -> discord.Message:
        made = wire.parts(letter)
        return await self._client.get_partial_messageable(channel_id).send(
            made.content,
            embeds=made.embeds,
            files=made.files,
            view=made.view,
            allowed_mentions=made.mentions,
            silent=not (letter.pings or letter.loud),
            nonce=owed.nonce,
        )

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
            table = await self._tables.read(owed.table_id)
            person = table.person(UserId(owed.destination))
            dms = "closed" if person.dms == "open" else person.dms
            await self._store.people.set(person.id, dms=dms, dm_channel_id=None)
            await self._call_in_channel(table, owed)
        elif is_shut_out:
            await self._report_trouble(owed, _TROUBLES.get(error.code, "permission"))
        await self._store.outbox.give_up(owed, f"{error.status} {error.code}: {error.text}")

    async def _call_in_channel(self, table: Table, owed: Owed) -> None:
        """A notification that cannot go by DM goes as a ping."""
        if mail.calls_player(table, owed) and not table.trouble:
            async with self._tables.sit(table.id) as sitting:
                seat = sitting.table.seat_of(owed.destination)
                if seat and sitting.table.status == "playing":
                    sitting.announce("come", ping=[seat])

    async def _report_trouble(self, owed: Owed, reason: str) -> None:
        async with self._tables.sit(owed.table_id) as sitting:
            table = sitting.table
            if table.trouble != reason and owed.destination == table.channel_id:
                table.trouble = reason
                for seat in table.seats:
                    is_called = seat.awaited and not table.shown_window
                    if table.status != "over" and (is_called or seat.holder == table.host_id):
                        sitting.send("trouble", seat, reason=reason)
