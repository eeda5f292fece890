"""What the bot needs in a channel."""

import discord

_EVERYWHERE = ("view_channel", "embed_links", "attach_files", "read_message_history")
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")

INVITE = discord.Permissions(**dict.fromkeys((*_EVERYWHERE, "send_messages", *FOR_THREADS), True))


def missing(granted: discord.Permissions, in_thread: bool, also: tuple[str, ...] = ()) -> list[str]:
    needed = (*_EVERYWHERE, "send_messages_in_threads" if in_thread else "send_messages", *also)
    return [name for name in dict.fromkeys(needed) if not getattr(granted, name)]


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)
