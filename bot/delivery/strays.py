"""Finds a post or a DM that Discord took although its id was never noted.

A repeated nonce gives the id for only a few minutes, and only if the message is still owed.
"""

import discord

from bot.delivery.kind import Errand
from bot.delivery.sender import Sender
from bot.messages.control import Control
from bot.messages.op import Op
from db.facts import Facts
from db.kinds import OwedKind
from db.outbox import OutboxStore
from db.rows import Owed

_SEARCHED = 50


async def search_after(outbox: OutboxStore, doubtful: Owed) -> Owed | None:
    """The outbox row that clears up after an attempt whose outcome is not known."""
    if doubtful.kind not in (OwedKind.POST, OwedKind.HAND, OwedKind.REMINDER):
        return None
    facts = Facts(after=0)
    if not doubtful.private:
        # Posts from before any that is live are the game's history, and stay.
        live = await outbox.live_of(doubtful.table_id)
        known = [each.message_id for each in live if each.destination == doubtful.destination]
        if not known:
            return None
        facts = Facts(after=max(known))
    return Owed(
        *(OwedKind.STRAYS, doubtful.private, doubtful.destination, "", 0, facts),
        table_id=doubtful.table_id,
    )


async def delete(errand: Errand, sender: Sender) -> bool:
    """False if a message is on its way there, which would look like a stray."""
    row, outbox = errand.row, errand.tables.store.outbox
    channel_id = row.destination
    if row.private:
        channel_id = await sender.dm_channel_of(await errand.reader())
    latest = await sender.own_among_latest(channel_id, _SEARCHED)
    if await outbox.first_for(row.destination):
        return False
    known = {live.message_id for live in await outbox.live_of(row.table_id)}
    turn = str(Control(Op.TURN, errand.table.id))
    for message in latest:
        is_new = message.id > errand.facts["after"] and message.id not in known
        if is_new and turn in _controls(message) and (row.private or message.attachments):
            await sender.delete(channel_id, message.id)
    return True


def _controls(message: discord.Message) -> list[str | None]:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return [item.custom_id for row in rows for item in row.children]
