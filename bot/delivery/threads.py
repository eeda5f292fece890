"""Finding and making threads and forum posts."""

import discord

from bot.delivery.sender import Sender
from bot.messages.message import Message
from bot.output.parts import Parts

Parent = discord.TextChannel | discord.ForumChannel


async def channel_of(sender: Sender, channel_id: int) -> object:
    """The cache is empty just after a start, and holds no archived thread."""
    if cached := sender.client.get_channel(channel_id):
        return cached
    await sender.requests.admit()
    return await sender.client.fetch_channel(channel_id)


async def own_threads(sender: Sender, parent: Parent) -> list[discord.Thread]:
    """A thread has no nonce, so this is how an attempt whose answer was lost is found."""
    await sender.requests.admit()
    return [
        thread
        for thread in await parent.guild.active_threads()
        if thread.parent_id == parent.id and is_own(sender.client, thread)
    ]


def is_own(client: discord.Client, thread: discord.Thread) -> bool:
    return client.user is not None and thread.owner_id == client.user.id


async def make(
    sender: Sender, parent: Parent, title: str, opener: Message
) -> tuple[int, int | None]:
    """The ids of the thread and, in a forum, of its first message."""
    await sender.requests.admit()
    if isinstance(parent, discord.TextChannel):
        thread = await parent.create_thread(
            name=title, type=discord.ChannelType.public_thread, auto_archive_duration=10080
        )
        return thread.id, None
    parts = Parts.of(opener)
    free_tags = [tag for tag in parent.available_tags if not tag.moderated]
    post = await parent.create_thread(
        name=title,
        auto_archive_duration=10080,
        content=parts.content,
        embeds=parts.embeds,
        files=parts.files,
        view=parts.view,
        allowed_mentions=parts.mentions,
        applied_tags=free_tags[:1] if parent.flags.require_tag else [],
    )
    return post.thread.id, post.message.id
