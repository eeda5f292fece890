"""Names a table's thread after those who play in it."""

from contextlib import suppress

import discord

from bot.delivery import threads
from bot.delivery.kind import Errand, Kind
from bot.delivery.sender import Sender
from bot.messages.titles import thread_title


class Title(Kind):
    needs_rules = False

    async def perform(self, errand: Errand, sender: Sender) -> None:
        with suppress(discord.NotFound):
            thread = await threads.channel_of(sender, -errand.row.destination)
            if not isinstance(thread, discord.Thread):
                return
            # The game may have been moved to a thread that was not made for it.
            is_its_own = (
                threads.is_own(sender.client, thread) and f"{errand.table.id}" in thread.name
            )
            if is_its_own:
                await _rename(sender, thread, thread_title(errand.table))


async def _rename(sender: Sender, thread: discord.Thread, title: str) -> None:
    if thread.name == title:
        return
    was_archived = thread.archived
    await sender.requests.admit_last()
    await thread.edit(name=title, archived=False)
    if was_archived:
        await sender.requests.admit_last()
        await thread.edit(archived=True)


KIND = Title()
