"""Whether the bot can post in a channel, and what to tell whoever asked if it cannot."""

import secrets
from contextlib import suppress

import discord

from bot.controls.request import Request
from bot.delivery import faults
from bot.delivery.kinds import lobby, post
from bot.messages.message import Message, Upload
from bot.output import permissions
from bot.tables import votes
from bot.tables.refused import Refused
from bot.tables.service import Tables
from bot.tables.threads import has_channel
from bot.tables.transaction import Transaction
from db.kinds import OwedKind, Status, Trouble
from db.rows import Table, TableSummary

POST_PATIENCE = 5
"""How many seconds a reply waits to learn whether a post has arrived."""


def require_membership(request: Request) -> None:
    interaction, client = request.interaction, request.interaction.client
    # An app's commands can be added to a server without its bot user.
    if client.is_ready() and client.get_guild(interaction.guild_id or 0) is None:
        raise Refused("not-invited", link=permissions.invite_link(interaction.application_id))


def require_permissions(request: Request, also: tuple[str, ...] = ()) -> None:
    require_membership(request)
    interaction = request.interaction
    in_thread = isinstance(interaction.channel, discord.Thread)
    if lacking := permissions.missing(interaction.app_permissions, in_thread, also):
        raise Refused("permissions", permissions=lacking)


def thread_parent(request: Request) -> discord.TextChannel | None:
    """This channel, if it is of a type in which a game can have a thread."""
    channel = request.interaction.channel
    return channel if isinstance(channel, discord.TextChannel) and not channel.is_news() else None


def lacking_for_threads(request: Request) -> list[str]:
    return permissions.missing(request.interaction.app_permissions, False, permissions.FOR_THREADS)


async def once_it_has_arrived(request: Request, table: Table) -> Table:
    """The table, after a short wait for its thread and its posts, unless Discord refuses them."""
    if not has_channel(table):
        await request.services.courier.sent(table.channel_id, POST_PATIENCE)
        table = await request.tables.read(table.id)
    if has_channel(table):
        await has_arrived(request, table)
    elif table.trouble == Trouble.LOCKED:
        raise Refused("too-many-threads")
    elif table.trouble in (Trouble.PERMISSION, Trouble.ACCESS):
        needed = list(permissions.FOR_THREADS)
        raise Refused("thread-permissions", permissions=needed, channel=table.parent_id)
    elif table.trouble:
        raise Refused("no-threads")
    return await request.tables.read(table.id)


async def has_arrived(request: Request, table: TableSummary) -> bool:
    """Wait a little for the table's posts. If Discord refuses them, this is refused too."""
    is_sent = await request.services.courier.sent(table.channel_id, POST_PATIENCE)
    trouble = (await request.tables.read(table.id, even_unplayable=True)).trouble
    if is_sent and trouble:
        raise Refused("trouble", cause=request.voice("trouble", reason=trouble))
    return is_sent


async def check(request: Request) -> None:
    """Name what this channel lacks, and try it: a game that was stuck posts again."""
    interaction = request.interaction
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refused("server-only")
    require_permissions(request)
    table = await request.store.tables.in_channel(interaction.channel_id)
    if table and table.status in (Status.LOBBY, Status.PLAYING) and table.trouble:
        async with request.tables.change(table.id) as transaction:
            post_again(transaction)
        if not await has_arrived(request, table):
            raise Refused("post-pending")
    else:
        await _try_a_post(request, interaction.channel_id)
        if table:
            await _restore_if_deleted(request, table)
    if thread_parent(request) and (lacking := lacking_for_threads(request)):
        await request.say("check-no-threads", permissions=lacking)
    else:
        await request.say("check-fine")


def post_again(transaction: Transaction, calls: bool = True) -> None:
    if transaction.table.status == Status.LOBBY:
        transaction.post(OwedKind.LOBBY, again=True)
    else:
        votes.repost(transaction, calls)


async def note_deletion(tables: Tables, channel_id: int) -> None:
    """A post is tried at once, so that its failure is known before anybody moves."""
    if table := await tables.store.tables.in_channel(channel_id):
        with suppress(Refused):
            async with tables.change(table.id) as transaction:
                transaction.require(Status.LOBBY, Status.PLAYING)
                post_again(transaction, calls=False)


async def _try_a_post(request: Request, channel_id: int) -> None:
    """Permissions do not show a private thread, a lock or a limit on uploads."""
    sender, text = request.services.courier.sender, request.voice("check-post")
    message = Message(request.voice, [text], uploads=[Upload("check.txt", text.encode())])
    try:
        message_id, _ = await sender.send(channel_id, message, secrets.token_hex(12))
    except faults.NETWORK_ERRORS:
        raise Refused("discord-busy") from None
    except discord.HTTPException as error:
        trouble = faults.trouble_of(error)
        if faults.may_pass(error) or trouble is None:
            raise Refused("discord-busy") from None
        raise Refused("trouble", cause=request.voice("trouble", reason=trouble)) from None
    with suppress(discord.HTTPException, *faults.NETWORK_ERRORS):
        await sender.delete(channel_id, message_id)


async def _restore_if_deleted(request: Request, table: TableSummary) -> None:
    slot = lobby.SLOT if table.status == Status.LOBBY else post.SLOT
    if live := await request.store.outbox.live_in(table.id, slot):
        await request.services.courier.owe(live.tidying())
