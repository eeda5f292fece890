"""Finds who has asked to hear of a table like this one, and can see it."""

from functools import partial

import discord

from bot.delivery.kind import Errand, Kind, Note, digest
from bot.delivery.sender import Sender
from bot.output.sight import can_see
from bot.tables.calls import people_of
from bot.tables.clock import DAY
from bot.tables.listing import is_open
from bot.tables.vacancies import invitation_of
from db.kinds import OwedKind
from db.rows import Owed, Person, Table, UserId
from db.watches import note_told

MOST_TOLD = 25
"""For one table. Those who have waited longest come first."""
_MOST_ASKED = 100
"""Each takes a request, to learn whether they can see the table."""


class Watchers(Kind):
    async def perform(self, errand: Errand, sender: Sender) -> Note | None:
        table, watches, now = errand.table, errand.tables.store.watches, errand.tables.clock.now()
        guild = sender.guild(table.guild_id)
        if guild is None or not is_open(table) or table.moments:
            return None
        watchers = await watches.watchers(guild.id, table.game, told_before=now - DAY)
        dms: list[Owed] = []
        for person in [each for each in watchers if _is_free(each, table, now)][:_MOST_ASKED]:
            await sender.requests.admit_last()
            try:
                member = await guild.fetch_member(person.id)
            except discord.NotFound:
                await watches.unwatch(guild.id, person.id)
                continue
            if await can_see(member, table):
                nonce = digest(errand.row.nonce, person.id)
                dms.append(Owed(OwedKind.OPENED, True, person.id, nonce, now, table_id=table.id))
            if len(dms) == MOST_TOLD:
                break

        return partial(_note, errand, dms, now)


async def _note(errand: Errand, dms: list[Owed], now: float) -> None:
    tables = errand.tables
    # Two tables may have found the same watcher, so they look again one at a time.
    async with tables.lock(None), tables.change(errand.table.id) as transaction:
        people = [await tables.store.people.get(UserId(dm.destination)) for dm in dms]
        untold = [person.id for person in people if person and person.told_at <= now - DAY]
        transaction.changes.owed += [dm for dm in dms if dm.destination in untold]
        transaction.changes.writes.append(lambda session, _: note_told(session, untold, now))


def _is_free(person: Person, table: Table, now: float) -> bool:
    knows = person.id in people_of(table) or invitation_of(table, person.id)
    return not knows and person.away_until <= now and person.dms == "open"


KIND = Watchers()
