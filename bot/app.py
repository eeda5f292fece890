"""The Discord client: start-up, routing and shutdown."""

import hashlib
import json
import logging
from contextlib import AsyncExitStack

import discord
from discord import app_commands

from bot.commands import all_commands
from bot.commands.kit import Translator, serve
from bot.controls.router import route
from bot.courier import Courier
from bot.settings import Settings
from bot.sweeper import Sweeper
from bot.tables.clock import Clock
from bot.tables.computers import Computers
from bot.tables.refused import Refused
from bot.tables.service import Tables
from bot.visit import Services, Visit
from db.store import Store

__all__ = ["create_bot"]

log = logging.getLogger(__name__)

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["Pesthouse"]):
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
        self._cleanup = AsyncExitStack()
        self._shards_down: set[int] = set()

    async def setup_hook(self) -> None:
        store = await Store.open(self.settings.database_path)
        self._cleanup.push_async_callback(store.close)
        tables = Tables(store, Clock(lambda: discord.utils.utcnow().timestamp()))
        courier, computers = Courier(self, tables), Computers(tables)
        self._cleanup.push_async_callback(courier.workers.close)
        self._cleanup.push_async_callback(computers.workers.close)
        self.services = Services(tables, computers)
        await self._sync_commands(store)
        self.sweeper = Sweeper(tables, courier, computers)
        await self.sweeper.start()
        self._cleanup.push_async_callback(self.sweeper.close)

    async def close(self) -> None:
        try:
            await self._cleanup.aclose()
        finally:
            await super().close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ROUTED:
            await route(interaction, self.services)

    async def on_ready(self) -> None:
        tables = self.services.tables
        await tables.store.people.mark_guilds(
            [guild.id for guild in self.guilds], tables.clock.now()
        )

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.tables.store.people.mark_guild(guild.id, None)

    on_guild_available = on_guild_join

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        tables = self.services.tables
        await tables.store.people.mark_guild(guild.id, tables.clock.now())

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
    """The client, not yet logged in. `close()` releases the database."""
    return Pesthouse(settings)
