"""The Discord client: start-up, routing and shutdown."""

import asyncio
import hashlib
import json
import logging
import sys
from contextlib import AsyncExitStack, suppress

import aiohttp
import discord
from discord import app_commands

from bot import plugins
from bot.commands import all_commands
from bot.commands.dispatch import Translator, serve
from bot.controls import forgetting
from bot.controls.channels import note_deletion
from bot.controls.request import Request
from bot.controls.router import route
from bot.controls.services import Services
from bot.jobs.alerts import Alerts
from bot.jobs.backups import DailyBackup
from bot.jobs.timers import Timers
from bot.leagues.arbiter import Arbiter
from bot.messages.commands import CommandLinks
from bot.output.permissions import invite_link
from bot.pools import lanes
from bot.settings import Settings
from bot.tables.clock import Clock
from bot.tables.refused import Refused
from bot.tables.service import Tables
from db.errors import StoreError, Unavailable
from db.store import Store
from render.voice import Voice

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)

GRACE = 4
"""At shutdown, the seconds that interactions get to finish, and then the posts that they owe."""


class InFlight:
    """The work that Discord has started, so that a shutdown can wait for it."""

    def __init__(self) -> None:
        self.is_open = True
        self._tasks: set[asyncio.Task[object]] = set()

    def enter(self) -> bool:
        """Whether the current task may use the store. It is in flight until it ends."""
        task = asyncio.current_task()
        if self.is_open and task:
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self.is_open

    async def admits(self, interaction: discord.Interaction) -> bool:
        if self.enter():
            return True
        if interaction.type is not discord.InteractionType.autocomplete:
            # The connection may close under this reply, which aiohttp calls a RuntimeError.
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError, RuntimeError):
                text = Voice(interaction.locale.value)("shutting-down")
                await interaction.response.send_message(text, ephemeral=True)
        return False

    async def close(self, seconds: float) -> None:
        """Admit no more work, wait a while for what is in flight, and then cancel it."""
        self.is_open = False
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)


class Tree(app_commands.CommandTree["Pesthouse"]):
    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        return await self.client.in_flight.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """What fails before a command runs: Discord sent an outdated command or a lost channel."""
        log.warning("A command could not be started: %s", error)

        async def refuse(request: Request) -> None:
            is_channel = isinstance(error, app_commands.TransformerError)
            raise Refused("no-such-channel" if is_channel else "unknown-command")

        if interaction.type is discord.InteractionType.application_command:
            await serve(interaction, refuse)


class Pesthouse(discord.AutoShardedClient):
    services: Services
    timers: Timers
    _store: Store

    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.tree = Tree(
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for command in all_commands():
            self.tree.add_command(command)
        self.in_flight = InFlight()
        self._cleanup = AsyncExitStack()
        self._shutdown: asyncio.Task[None] | None = None
        self._shards_down: set[int] = set()

    @property
    def is_connected(self) -> bool:
        return self.is_ready() and self.in_flight.is_open and not self._shards_down

    async def login(self, token: str) -> None:
        """The database comes first, so that a second process never reaches Discord."""
        self._store = await Store.open(self.settings.database_path)
        self._cleanup.push_async_callback(self._store.close)
        try:
            # A restored database must call nobody who has been deleted since.
            await forgetting.catch_up_while_stopped(self._store, self.settings)
            await super().login(token)
        except BaseException:
            await self._cleanup.aclose()
            raise

    async def setup_hook(self) -> None:
        tables = Tables(self._store, Clock(lambda: discord.utils.utcnow().timestamp()))
        links = CommandLinks(await self._sync_commands(self._store))
        self.services = Services.of(tables, self, links, self.settings)
        courier, computers = self.services.courier, self.services.computers
        self.timers = Timers(tables, courier, computers, Arbiter(self.services.leagues))
        alerts = Alerts(courier.sender, self._store, self.settings.database_path)
        daily_backup = DailyBackup(self.settings.backups, alerts)
        await courier.start()
        # These run from the last to the first.
        self._cleanup.push_async_callback(lanes.close)
        self._cleanup.push_async_callback(daily_backup.close)
        self._cleanup.push_async_callback(courier.close, GRACE)
        self._cleanup.push_async_callback(computers.workers.close)
        self._cleanup.push_async_callback(self.services.ledgers.workers.close)
        await self.services.ledgers.start()
        await self.timers.start()
        self._cleanup.push_async_callback(self.timers.close)
        daily_backup.start()

    async def close(self) -> None:
        """discord.py calls this too, so every caller waits for the same shutdown."""
        self._shutdown = self._shutdown or asyncio.create_task(self._shut_down())
        await asyncio.shield(self._shutdown)

    async def _shut_down(self) -> None:
        try:
            await self.in_flight.close(GRACE)
            await self._cleanup.aclose()
        except StoreError as error:
            log.warning("The time of this stop was not saved, but every move was: %s", error)
        finally:
            # discord.py cannot close a client that never began to log in.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED and await self.in_flight.admits(interaction):
            await route(interaction, self.services)

    async def on_error(self, event_method: str, /, *args: object, **kwargs: object) -> None:
        if isinstance(error := sys.exception(), Unavailable):
            log.error("The database cannot be used, perhaps for a full disk: %s", error)
        else:
            await super().on_error(event_method, *args, **kwargs)

    async def on_ready(self) -> None:
        path = self.settings.database_path
        log.info("Online as %s. Servers: %s. Database: %s", self.user, len(self.guilds), path)
        if not self.guilds and self.application_id:
            log.info("Add the bot to a server with %s", invite_link(self.application_id))
        if self.in_flight.enter():
            present = [guild.id for guild in self.guilds]
            await self._store.people.mark_guilds(present, self.services.tables.clock.now())
            self.timers.servers_are_listed()
            await forgetting.catch_up(self.services)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        if self.in_flight.enter():
            await self._store.people.mark_guild(guild.id, None)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        # At the start there is one of these for every server, and `on_ready` covers them all.
        if self.is_ready():
            await self.on_guild_join(guild)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        if self.in_flight.enter():
            await self._store.people.mark_guild(guild.id, self.services.tables.clock.now())

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        if self.in_flight.enter():
            await note_deletion(self.services.tables, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        if self.in_flight.enter():
            await note_deletion(self.services.tables, thread.thread_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.timers.go_offline()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down:
            self.timers.come_online()

    on_shard_resumed = on_shard_connect

    async def _sync_commands(self, store: Store) -> dict[str, int]:
        """Only when they have changed, since Discord allows few syncs a day. Returns their ids."""
        translator = Translator()
        await self.tree.set_translator(translator)
        commands = self.tree.get_commands()
        payload = [await c.get_translated_payload(self.tree, translator) for c in commands]
        digest = hashlib.sha256(json.dumps([self.application_id, payload]).encode()).hexdigest()
        known = {command.name: command.id for command in await self.tree.fetch_commands()}
        if digest != await store.fact("commands") or known.keys() != {c.name for c in commands}:
            known = {command.name: command.id for command in await self.tree.sync()}
            await store.set_facts(commands=digest)
        return {
            command.qualified_name: known[(command.root_parent or command).name]
            for command in self.tree.walk_commands()
            if isinstance(command, app_commands.Command)
        }


def create_bot(settings: Settings) -> Pesthouse:
    """The client, not yet logged in. `close()` releases the database and its lock."""
    plugins.install()
    return Pesthouse(settings)
