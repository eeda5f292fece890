"""Where new tables go: in this channel, or in threads of their own."""

import discord

from bot.controls import channels
from bot.controls.request import Request
from bot.delivery.threads import Parent, is_own
from bot.output import permissions
from bot.output.sight import Channel, is_open_to_viewers_of, surroundings
from bot.tables.refused import Refused
from db.servers import Server


def home_for(request: Request, server: Server) -> Parent | None:
    """The server's home, if a table that is asked for here goes there."""
    interaction, here = request.interaction, request.interaction.channel
    home = interaction.guild.get_channel(server.home_id or 0) if interaction.guild else None
    if not isinstance(home, Parent):
        return None
    if isinstance(here, discord.Thread) and here.parent_id == home.id:
        # A thread that a member has made for the game serves as well as ours.
        return home if is_own(interaction.client, here) else None
    if not server.home_only and interaction.channel_id != home.id:
        return None
    member = interaction.user
    if isinstance(member, discord.Member) and not home.permissions_for(member).view_channel:
        raise Refused("home-hidden")
    return home


def parent_near(request: Request, server: Server) -> Parent | None:
    """Where a table can have a thread, when this channel is taken."""
    here = request.interaction.channel
    if not isinstance(here, discord.Thread):
        return channels.thread_parent(request)
    is_ours = is_own(request.interaction.client, here) or here.parent_id == server.home_id
    return here.parent if is_ours and not here.is_private() else None


def parent_for_league(request: Request, server: Server) -> Parent:
    """The home, unless that would show the games to people who cannot see the league."""
    channels.require_permissions(request)
    guild, here = request.interaction.guild, request.interaction.channel
    around = surroundings(here) if isinstance(here, Channel) else None
    home = guild.get_channel(server.home_id or 0) if guild else None
    fits_home = home and (server.home_only or (around and is_open_to_viewers_of(around, home)))
    parent = home if fits_home else around
    if not isinstance(parent, Parent) or parent.type == discord.ChannelType.news:
        raise Refused("no-threads")
    require_permissions_in(request, parent)
    return parent


def lacking_in(request: Request, parent: Parent) -> list[str]:
    is_here = parent.id == request.interaction.channel_id
    granted = (
        request.interaction.app_permissions if is_here else parent.permissions_for(parent.guild.me)
    )
    is_forum = isinstance(parent, discord.ForumChannel)
    also = ("send_messages_in_threads",) if is_forum else permissions.FOR_THREADS
    return permissions.missing(granted, False, also)


def require_permissions_in(request: Request, parent: Parent) -> None:
    if lacking := lacking_in(request, parent):
        raise Refused("thread-permissions", permissions=lacking, channel=parent.id)
