"""What concerns one person at all of their tables."""

import logging
import secrets

from bot.controls.request import Visit
from bot.controls.router import handles
from bot.messages import lists
from bot.messages.control import Control
from bot.messages.message import Button
from bot.tables import seats
from db.rows import UserId

log = logging.getLogger(__name__)


@handles("games")
async def show_games(visit: Visit, control: Control) -> None:
    tables = await visit.store.tables.of_user(visit.caller.id)
    await visit.show(lists.games(tables, visit.person, control.number or 0))


async def change_settings(visit: Visit, **settings: object) -> None:
    """Store them, and work each table's timers out again."""
    await visit.remember(**settings)
    await visit.introduce()
    for table in await visit.store.tables.of_user(visit.caller.id):
        try:
            async with visit.tables.sit(table.id):
                pass
        except ValueError:
            log.exception("Game %s is corrupt, and keeps its old timers", table.id)


@handles("forget")
async def forget(visit: Visit, control: Control) -> None:
    pseudonym = UserId(-1 - secrets.randbits(62))
    for table in await visit.store.tables.of_user(visit.caller.id, finished_too=True):
        async with visit.tables.sit(table.id) as sitting:
            seats.forget(sitting, visit.caller, pseudonym)
    await visit.store.people.forget(visit.caller.id)
    visit.services.thread_requests.pop(visit.caller.id, None)
    visit.person.dms = "open"
    await visit.say("forgotten")


@handles("forget-ask")
async def ask_to_forget(visit: Visit, control: Control) -> None:
    confirm = Button(visit.voice("button-forget"), Control("forget"), "danger")
    cancel = Button(visit.voice("button-cancel"), Control("cancel"))
    await visit.say(
        "forget-ask", confirm, cancel, count=len(await visit.store.tables.of_user(visit.caller.id))
    )
