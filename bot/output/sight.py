"""Who can see the channel of a table or a league. What Discord will not tell counts as hidden."""

from typing import Protocol

import discord

Channel = discord.abc.GuildChannel | discord.Thread


class Placed(Protocol):
    @property
    def channel_id(self) -> int: ...

    @property
    def parent_id(self) -> int | None: ...


async def channel_of(guild: discord.Guild, placed: Placed) -> Channel | None:
    """For a thread that is deleted or not yet made, its parent. `None` if nothing is left."""
    if cached := guild.get_channel_or_thread(placed.channel_id):
        return cached
    if placed.channel_id > 0:
        try:
            return await guild.fetch_channel(placed.channel_id)  # An archived thread is not cached.
        except discord.NotFound:
            pass
    return guild.get_channel(placed.parent_id or 0)


async def can_see(member: discord.Member, placed: Placed, *, if_gone: bool = False) -> bool:
    try:
        channel = await channel_of(member.guild, placed)
        if channel is None:
            return if_gone
        if not isinstance(channel, discord.Thread):
            return channel.permissions_for(member).view_channel
        granted = channel.parent.permissions_for(member) if channel.parent else None
        if granted is None or not granted.view_channel:
            return False
        if channel.is_private() and not granted.manage_threads:
            await channel.fetch_member(member.id)
    except (discord.Forbidden, discord.NotFound):
        return member.guild_permissions.administrator
    return True


async def is_as_public(home: discord.abc.GuildChannel, placed: Placed) -> bool:
    """Whether all who can see the home channel can see this one."""
    try:
        channel = await channel_of(home.guild, placed)
    except discord.Forbidden:
        return False
    around = surroundings(channel) if channel else None
    return around is not None and is_open_to_viewers_of(around, home)


def surroundings(channel: Channel) -> discord.abc.GuildChannel | None:
    """The channel whose viewers are this one's. A private thread has none."""
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel


def is_open_to_viewers_of(
    channel: discord.abc.GuildChannel, home: discord.abc.GuildChannel
) -> bool:
    is_denied_to_some = any(each.view_channel is False for each in channel.overwrites.values())
    is_open = channel.permissions_for(home.guild.default_role).view_channel
    return channel.overwrites == home.overwrites or (is_open and not is_denied_to_some)
