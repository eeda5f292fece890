"""What concerns one person at all of their tables."""

import logging
import secrets

from bot.controls.request import Request
from bot.messages import lists
from bot.messages.control import Control
from bot.messages.message import Button
from bot.messages.op import Op
from bot.tables import seats
from db.database import Session
from db.people import forget_person
from db.rows import UserId

log = logging.getLogger(__name__)

_TIDYING_PATIENCE = 20


async def show_games(request: Request, control: Control) -> None:
    tables = await request.store.tables.of_user(request.caller.id)
    await request.show(lists.games(tables, request.person, control.number or 0))


async def change_settings(request: Request, **settings: object) -> None:
    """Store them, and work each table's timers out again."""
    await request.remember(**settings)
    await request.introduce()
    for table in await request.store.tables.of_user(request.caller.id):
        try:
            async with request.tables.change(table.id, even_unplayable=True):
                pass
        except ValueError:
            log.exception("Game %s is corrupt, and keeps its old timers", table.id)


async def forget(request: Request, control: Control) -> None:
    pseudonym = UserId(-1 - secrets.randbits(62))
    async with request.services.leagues.forgetting(request.caller.id) as forget_in_leagues:

        async def forget_the_rest(session: Session) -> None:
            await forget_in_leagues(session)
            await forget_person(session, request.caller.id)

        tables = await request.store.tables.of_user(request.caller.id, finished_too=True)
        await request.tables.change_all(
            (table.id for table in tables),
            lambda transaction: seats.forget(transaction, request.caller, pseudonym),
            along=forget_the_rest,
        )
    # Their DMs are deleted while the ids are still known.
    await request.services.courier.finish(request.caller.id, _TIDYING_PATIENCE)
    await request.store.people.forget(request.caller.id)
    request.services.drafts.forget(request.caller.id)
    request.person.dms = "open"
    await request.say("forgotten")


async def ask_to_forget(request: Request, control: Control) -> None:
    confirm = Button(request.voice("button-forget"), Control(Op.FORGET), "danger")
    cancel = Button(request.voice("button-cancel"), Control(Op.CANCEL))
    await request.say(
        "forget-ask",
        confirm,
        cancel,
        count=len(await request.store.tables.of_user(request.caller.id)),
    )
