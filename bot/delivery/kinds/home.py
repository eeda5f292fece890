"""The home channel's message, with the open tables."""

from bot.delivery.bulletin import Bulletin, Posting
from bot.delivery.kind import Errand
from bot.delivery.sender import Sender
from bot.messages import open_tables
from bot.output.sight import is_as_public
from bot.tables.listing import is_open
from db.rows import Table
from render.voice import Voice


class Home(Bulletin):
    async def posting(self, errand: Errand, sender: Sender) -> Posting | None:
        store = errand.tables.store
        server = await store.servers.get(errand.facts["guild"])
        guild = sender.guild(server.id)
        home = guild.get_channel(server.home_id or 0) if guild else None
        if home is None:
            return None
        shown: list[Table] = []
        async for _, table in store.tables.each(await store.servers.with_seats_free(server.id)):
            if is_open(table) and await is_as_public(home, table):
                shown.append(table)
            if len(shown) > open_tables.AT_HOME:
                break
        has_more = len(shown) > open_tables.AT_HOME
        message = open_tables.home(shown[: open_tables.AT_HOME], has_more, server.language)
        return Posting(home.id, Voice(server.language)("tables-title"), message)


KIND = Home()
