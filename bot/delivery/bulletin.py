"""A self-updating message that belongs to no table. `bot.tables.bulletins.update` owes one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord

from bot.delivery import faults, threads
from bot.delivery.kind import Errand, Kind, Note, digest
from bot.delivery.sender import Sender
from bot.messages.message import Message, clipped
from bot.messages.titles import LONGEST_TITLE
from db.messages import Live, Receipt
from db.rows import Owed

_ARCHIVED = 50083
_SEARCHED = 50


@dataclass(frozen=True)
class Posting:
    channel_id: int
    title: str
    """Of its post, if the channel is a forum."""
    message: Message
    """It is known by its first button, which no other message there may have."""


class Bulletin(Kind):
    needs_rules = False

    async def posting(self, errand: Errand, sender: Sender) -> Posting | None:
        """As things are now. `None` deletes it."""
        raise NotImplementedError

    async def perform(self, errand: Errand, sender: Sender) -> Note | None:
        row, outbox = errand.row, errand.tables.store.outbox
        assert isinstance(row, Owed)
        posting = await self.posting(errand, sender)
        old = await outbox.live_in(None, slot_of(row))
        receipt = Receipt(forgotten=[old] if old else [])
        if old and (posting is None or posting.channel_id != old.destination):
            await _take_down(sender, old)
            old = None
        if posting:
            message = posting.message
            stage = digest(message.content, message.rows, [file.data for file in message.uploads])
            if old and old.stage == stage and not row.facts.get("again"):
                return None
            live = old if old and await _edited(sender, old, message) else None
            live = live or await _post(sender, row, posting)
            receipt.kept.append(replace(live, stage=stage))
        return partial(outbox.complete, row, receipt)


def slot_of(row: Owed) -> str:
    return f"{row.kind} {row.facts['guild']} {row.facts['subject']}"


async def _take_down(sender: Sender, live: Live) -> None:
    try:
        await sender.delete(live.channel_id, live.message_id)
    except discord.HTTPException as error:
        if faults.may_pass(error):
            raise


async def _edited(sender: Sender, live: Live, message: Message) -> bool:
    """False if it has been deleted."""
    with suppress(discord.NotFound):
        try:
            await sender.edit(live, message, keeps_files=False)
        except discord.HTTPException as error:
            if error.code != _ARCHIVED:
                raise
            thread = await threads.channel_of(sender, live.channel_id)
            assert isinstance(thread, discord.Thread)
            await thread.edit(archived=False)
            await sender.edit(live, message, keeps_files=False)
        return True
    return False


async def _post(sender: Sender, row: Owed, posting: Posting) -> Live:
    def live(channel_id: int, message_id: int) -> Live:
        return Live(
            *(message_id, channel_id, None, row.kind, False, posting.channel_id, row.nonce),
            slot=slot_of(row),
            facts=row.facts,
        )

    channel_id, message = posting.channel_id, posting.message
    parent = await threads.channel_of(sender, channel_id)
    if isinstance(parent, discord.ForumChannel):
        title = clipped(posting.title, LONGEST_TITLE)
        posts = [post for post in await threads.own_threads(sender, parent) if post.name == title]
        if not posts:
            channel_id, opener_id = await threads.make(sender, parent, title, message)
            return live(channel_id, opener_id or channel_id)
        channel_id = posts[0].id
    # An earlier attempt may have arrived, longer ago than a nonce lasts.
    for sent in await sender.own_among_latest(channel_id, _SEARCHED):
        if _is_same(sent, message) and await _edited(sender, live(channel_id, sent.id), message):
            return live(channel_id, sent.id)
    message_id, _ = await sender.send(channel_id, message, row.nonce)
    return live(channel_id, message_id)


def _is_same(sent: discord.Message, message: Message) -> bool:
    rows = (row for row in message.rows if isinstance(row, Sequence) and not isinstance(row, str))
    first = next((str(button.control) for row in rows for button in row), None)
    shown = (row for row in sent.components if isinstance(row, discord.ActionRow))
    has_it = first is not None and any(i.custom_id == first for row in shown for i in row.children)
    return has_it and not sent.flags.ephemeral
