"""The Discord client: start-up, routing and shutdown."""

import asyncio
import hashlib
import json
import logging
import sqlite3
import sys
from contextlib import AsyncExitStack

import discord
from discord import app_commands

from bot.commands import all_commands
from bot.commands.dispatch import Translator, serve
from bot.controls.request import Services, Visit
from bot.controls.router import route
from bot.delivery.courier import Courier
from bot.door import Door
from bot.jobs.backups import Archivist
from bot.jobs.timers import Sweeper
from bot.output.permissions import invite_link
from bot.settings import Settings
from bot.tables.clock import Clock
from bot.tables.computers import Computers
from bot.tables.refused import Refused
from bot.tables.service import Tables
from db.backups import Backups
from db.store import Store

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)

GRACE = 4
"""At shutdown, the seconds that interactions get to finish, and then the posts that they owe."""


class Tree(app_commands.CommandTree["Pesthouse"]):
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        return await self.client.door.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """What fails before a command runs: Discord sent an outdated command or a lost channel."""
        log.warning("A command could not be started: %s", error)

        async def refuse(visit: Visit) -> None:
            is_channel = isinstance(error, app_commands.TransformerError)
            raise Refused("no-such-channel" if is_channel else "unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await serve(interaction, refuse)


class Pesthouse(discord.AutoShardedClient):
    services: Services
    sweeper: Sweeper
    _store: Store

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.tree = Tree(self)
        for command in all_commands():
            self.tree.add_command(command)
        self.door = Door()
        self._cleanup = AsyncExitStack()
        self._shutdown: asyncio.Task[None] | None = None
        self._shards_down: set[int] = set()

    @property
    def is_connected(self) -> bool:
        return self.is_ready() and self.door.is_open and not self._shards_down

    async def login(self, token: str) -> None:
        """The database comes first, so that a second process never reaches Discord."""
        self._store = await Store.open(self.settings.database_path)
        self._cleanup.push_async_callback(self._store.close)
        try:
            await super().login(token)
        except BaseException:
            await self._cleanup.aclose()
            raise

    async def setup_hook(self) -> None:
        tables = Tables(self._store, Clock(lambda: discord.utils.utcnow().timestamp()))
        courier, computers = Courier(self, tables), Computers(tables)
        self.services = Services(tables, computers)
        self.sweeper = Sweeper(tables, courier, computers)
        archivist = Archivist(Backups(self.settings.database_path))
        await self._sync_commands(self._store)
        # These run from the last to the first.
        self._cleanup.push_async_callback(archivist.close)
        self._cleanup.push_async_callback(self._finish_posts, courier)
        self._cleanup.push_async_callback(computers.workers.close)
        await self.sweeper.start()
        self._cleanup.push_async_callback(self.sweeper.close)
        archivist.start()

    async def close(self) -> None:
        """discord.py calls this too, so every caller waits for the same shutdown."""
        self._shutdown = self._shutdown or asyncio.create_task(self._shut_down())
        await asyncio.shield(self._shutdown)

    async def _shut_down(self) -> None:
        try:
            await self.door.close(GRACE)
            await self._cleanup.aclose()
        except sqlite3.Error as error:
            log.warning("The time of this stop was not saved, but every move was: %s", error)
        finally:
            # discord.py cannot close a client that never began to log in.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()

    async def _finish_posts(self, courier: Courier) -> None:
        """A post that is cut off is sent again, and after a long stop Discord shows it twice."""
        try:
            owed = await self._store.outbox.heads()
            await asyncio.gather(*(courier.workers.finish(to, GRACE) for to in owed))
        finally:
            await courier.workers.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED and await self.door.admits(interaction):
            await route(interaction, self.services)

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), sqlite3.OperationalError):
            log.error("The database cannot be used, perhaps for a full disk: %s", error)
        else:
            await super().on_error(event_method, *args, **kwargs)

    async def on_ready(self) -> None:
        path = self.settings.database_path
        log.info("Online as %s. Servers: %s. Database: %s", self.user, len(self.guilds), path)
        if not self.guilds and self.application_id:
            log.info("Add the bot to a server with %s", invite_link(self.application_id))
        if self.door.enter():
            present = [guild.id for guild in self.guilds]
            await self._store.people.mark_guilds(present, self.services.tables.clock.now())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.door.enter():
            await self._store.people.mark_guild(guild.id, None)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        # At the start there is one of these for every server, and `on_ready` covers them all.
        if self.is_ready():
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self.door.enter():
            await self._store.people.mark_guild(guild.id, self.services.tables.clock.now())

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.sweeper.go_offline()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.sweeper.come_online()

    on_shard_resumed = on_shard_connect

    async def _sync_commands(self, store: Store) -> None:
        """Only when they have changed, since Discord allows few syncs a day."""
        translator = Translator()
        await self.tree.set_translator(translator)
        commands = self.tree.get_commands()
        payload = [await c.get_translated_payload(self.tree, translator) for c in commands]
        digest = hashlib.sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        known = {command.name for command in await self.tree.fetch_commands()}
        if digest != await store.fact("commands") or known != {c.name for c in commands}:
            await self.tree.sync()
            await store.set_facts(commands=digest)


def create_bot(settings: Settings) -> Pesthouse:
    """The client, not yet logged in. `close()` releases the database and its lock."""
    return Pesthouse(settings)
