"""The outbox's requests to Discord, all under one rate."""

from collections import OrderedDict

import discord

from bot.delivery.throttle import Throttle
from bot.messages.commands import CommandLinks
from bot.messages.message import Message
from bot.output.parts import Parts
from db.messages import Live
from db.rows import Person

REQUESTS_A_SECOND = 40
"""Discord allows 50, and requests that leave evenly may arrive in a bunch."""
_MOST_REMEMBERED = 4000


class Sender:
    def __init__(self, client: discord.Client, links: CommandLinks) -> None:
        self.client = client
        self.requests = Throttle(REQUESTS_A_SECOND)
        self._links = links
        self._files: OrderedDict[int, int] = OrderedDict()
        """A hash of the files that each of the latest messages has. Discord may not list them."""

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
        is_as_asked = sent.content.strip() == parts.content.strip()
        sizes = {len(upload.data) for upload in message.uploads}
        if is_as_asked and all(attachment.size in sizes for attachment in sent.attachments):
            self._remember(sent.id, message)
        return sent.id, is_as_asked

    # Tidying takes only the requests that messages leave over.

    async def edit(self, live: Live, message: Message, keeps_files: bool) -> None:
        parts = Parts.of(self._links.applied(message))
        # Until Discord answers, it is not known which files the message has.
        is_unchanged = self._files.pop(live.message_id, None) == _files_of(message)
        await self.requests.admit_last()
        await self._posted(live.channel_id, live.message_id).edit(
            content=parts.content,
            embeds=parts.embeds,
            attachments=discord.utils.MISSING if keeps_files or is_unchanged else parts.files,
            view=parts.view,
            allowed_mentions=parts.mentions,
        )
        if not keeps_files:
            self._remember(live.message_id, message)

    async def delete(self, channel_id: int, message_id: int) -> None:
        self._files.pop(message_id, None)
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

    def _remember(self, message_id: int, message: Message) -> None:
        self._files[message_id] = _files_of(message)
        if len(self._files) > _MOST_REMEMBERED:
            self._files.popitem(last=False)

    def _posted(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self.client.get_partial_messageable(channel_id).get_partial_message(message_id)


def _files_of(message: Message) -> int:
    return hash(tuple(message.fitted().uploads))
