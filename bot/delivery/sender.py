"""The outbox's requests to Discord, all under one rate."""

import discord

from bot.delivery.throttle import Throttle
from bot.messages.commands import CommandLinks
from bot.messages.message import Message
from bot.output.parts import Parts
from db.messages import Live
from db.rows import Person

REQUESTS_A_SECOND = 40
"""Discord allows 50, and requests that leave evenly may arrive in a bunch."""


class Sender:
    def __init__(self, client: discord.Client, links: CommandLinks) -> None:
        self.client = client
        self.requests = Throttle(REQUESTS_A_SECOND)
        self._links = links

    def guild(self, guild_id: int) -> discord.Guild | None:
        """`None` if the bot has left it. While that is not known, the work is tried again."""
        guild = self.client.get_guild(guild_id)
        if not self.client.is_ready() or (guild and guild.unavailable):
            raise ConnectionError("Discord has not listed the server's channels yet")
        return guild

    async def dm_channel_of(self, person: Person) -> int:
        if person.dm_channel_id:
            return person.dm_channel_id
        await self.requests.admit()
        return (await self.client.create_dm(discord.Object(person.id))).id

    async def send(self, channel_id: int, message: Message, nonce: str) -> tuple[int, bool]:
        """Its id, and whether it reads as asked: a repeated nonce returns the first message."""
        parts = Parts.of(self._links.applied(message))
        await self.requests.admit()
        sent = await self.client.get_partial_messageable(channel_id).send(
            parts.content,
            embeds=parts.embeds,
            files=parts.files,
            view=parts.view,
            allowed_mentions=parts.mentions,
            silent=not (message.pings or message.loud),
            nonce=nonce,
        )
        return sent.id, sent.content.strip() == parts.content.strip()

    # Tidying takes only the requests that messages leave over.

    async def edit(self, live: Live, message: Message, keeps_files: bool) -> None:
        parts = Parts.of(self._links.applied(message))
        await self.requests.admit_last()
        await self._posted(live.channel_id, live.message_id).edit(
            content=parts.content,
            embeds=parts.embeds,
            attachments=discord.utils.MISSING if keeps_files else parts.files,
            view=parts.view,
            allowed_mentions=parts.mentions,
        )

    async def delete(self, channel_id: int, message_id: int) -> None:
        await self.requests.admit_last()
        await self._posted(channel_id, message_id).delete()

    async def look_for(self, live: Live) -> None:
        """Raises `discord.NotFound` if it has been deleted."""
        await self.requests.admit_last()
        await self._posted(live.channel_id, live.message_id).fetch()

    async def own_among_latest(self, channel_id: int, count: int) -> list[discord.Message]:
        await self.requests.admit_last()
        latest = self.client.get_partial_messageable(channel_id).history(limit=count)
        return [message async for message in latest if message.author == self.client.user]

    def _posted(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)
