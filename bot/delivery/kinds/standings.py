"""A league's sign-up, which becomes its standings."""

import discord

from bot.delivery import threads
from bot.delivery.bulletin import Bulletin, Posting
from bot.delivery.kind import Errand
from bot.delivery.sender import Sender
from bot.leagues import terms
from bot.messages.leagues import posts, words
from bot.pools import drawing
from db.leagues import League
from render.voice import Voice


class Standings(Bulletin):
    async def posting(self, errand: Errand, sender: Sender) -> Posting | None:
        store = errand.tables.store
        league = await store.leagues.load(errand.facts["subject"])
        if league is None:
            return None
        shelf = await store.shelves.of_guild(league.guild_id, league.game)
        message = await drawing.make(posts.bulletin, league, shelf, errand.tables.clock.downtime)
        title = words.title(league, Voice(terms.language_of(league)))
        return Posting(await _channel_for(league, sender), title, message)


async def _channel_for(league: League, sender: Sender) -> int:
    """If its own has been deleted, it goes to where the games are."""
    try:
        await threads.channel_of(sender, league.channel_id)
    except discord.NotFound:
        return league.parent_id
    return league.channel_id


KIND = Standings()
