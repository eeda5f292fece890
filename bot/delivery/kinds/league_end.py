"""The news that a league is over or cancelled. It follows the standings, in the same queue."""

from dataclasses import replace

from bot.delivery.bulletin import slot_of
from bot.delivery.kind import Errand, Kind
from bot.delivery.sender import Sender
from bot.leagues.change import standings_update
from bot.messages.leagues import posts
from bot.pools import drawing
from bot.tables import hushing


class LeagueEnd(Kind):
    async def perform(self, errand: Errand, sender: Sender) -> None:
        store = errand.tables.store
        league = await store.leagues.load(errand.facts["subject"])
        if league is None:
            return
        message = await drawing.make(posts.ending, league)
        called = () if errand.facts["again"] else message.pings
        asleep = await hushing.sleepers(errand.tables, None, called)
        message = replace(message, pings=[user for user in called if user not in asleep])
        standings = await store.outbox.live_in(None, slot_of(standings_update(league)))
        channel_id = standings.channel_id if standings else league.channel_id
        await sender.send(channel_id, message, errand.row.nonce)


KIND = LeagueEnd()
