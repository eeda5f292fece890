"""Names a table's thread after those who play in it."""

import discord

from bot.delivery import threads
from bot.delivery.kind import Errand, Kind
from bot.delivery.sender import Sender
from bot.messages.titles import thread_title


class Title(Kind):
    async def perform(self, errand: Errand, sender: Sender) -> None:
        thread = await threads.channel_of(sender, -errand.row.destination)
        title = thread_title(errand.table)
        if isinstance(thread, discord.Thread) and thread.name != title:
            await sender.requests.admit_last()
            await thread.edit(name=title, archived=False)


KIND = Title()
