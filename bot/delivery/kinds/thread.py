"""Makes a table's thread or forum post, and lets its messages go."""

import logging
import re
from functools import partial

import discord

from bot.delivery import faults, threads
from bot.delivery.kind import Errand, Kind, Note
from bot.delivery.sender import Sender
from bot.messages import titles
from bot.tables.threads import do_without, has_channel, settle_in
from db.kinds import Status, Trouble
from db.waiting import waiting_rows

log = logging.getLogger(__name__)

_CLOCK_SLACK = 600
"""By how many seconds our clock may be ahead of Discord's."""
_BLOCKED_WORDS = (20031, 200000, 200001)
"""Discord's filter or the server's AutoMod objects to a player's name."""


class Thread(Kind):
    async def perform(self, errand: Errand, sender: Sender) -> Note:
        table = errand.table
        if has_channel(table):
            return partial(_note, errand, table.channel_id)
        if table.status == Status.OVER and not table.moments:
            return partial(_note, errand, Trouble.GONE)
        try:
            return partial(_note, errand, await _thread_for(errand, sender))
        except discord.HTTPException as error:
            if faults.may_pass(error):
                raise
            log.warning("Game %s: Discord refused its thread: %s", table.id, error)
            return partial(_note, errand, faults.trouble_of(error) or Trouble.PERMISSION)


async def _thread_for(errand: Errand, sender: Sender) -> int | Trouble:
    table = errand.table
    parent = await threads.channel_of(sender, table.parent_id or 0)
    if not isinstance(parent, threads.Parent):
        return Trouble.GONE
    for thread in await threads.own_threads(sender, parent):
        # The players may have changed since an earlier attempt, but not the number.
        has_its_number = re.match(rf"{re.escape(titles.stem(table))}\b", thread.name)
        made_at = discord.utils.snowflake_time(thread.id).timestamp()
        may_be_its_own = has_its_number and made_at > table.created_at - _CLOCK_SLACK
        if may_be_its_own and not await errand.tables.store.tables.in_channel(thread.id):
            return thread.id
    opener = titles.forum_opener(table)
    try:
        thread_id, _ = await threads.make(sender, parent, titles.thread_title(table), opener)
    except discord.HTTPException as error:
        if error.code not in _BLOCKED_WORDS:
            raise
        thread_id, _ = await threads.make(sender, parent, titles.stem(table), opener)
    return thread_id


async def _note(errand: Errand, outcome: int | Trouble) -> None:
    async with errand.tables.change(errand.table.id, even_unplayable=True) as transaction:
        waiting = await waiting_rows(errand.tables.store.database, errand.table.id)
        if isinstance(outcome, Trouble):
            do_without(transaction, outcome, waiting)
        else:
            settle_in(transaction, outcome, waiting)


KIND = Thread()
