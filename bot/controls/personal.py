"""What concerns one person at all of their tables."""

import logging

from bot.controls import forgetting
from bot.controls.request import Request
from bot.messages import lists
from bot.messages.control import Control
from bot.messages.message import Button, Message
from bot.messages.op import Op

log = logging.getLogger(__name__)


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


async def show_privacy(request: Request) -> None:
    voice, settings = request.voice, request.services.settings
    host = [voice("privacy-contact.unknown")]
    if settings.host_contact:
        host = [voice("privacy-contact", contact=_copyable(settings.host_contact))]
    if settings.privacy_policy_url:
        host.append(voice("privacy-policy", address=settings.privacy_policy_url))
    delete = Button(voice("button-forget"), Control(Op.FORGET_ASK), "danger")
    await request.show(Message(voice, [voice("privacy"), *host], rows=[[delete]]))


async def forget(request: Request, control: Control) -> None:
    await forgetting.forget(request.services, request.caller.id)
    request.person.dms = "open"
    await request.say("forgotten")


async def ask_to_forget(request: Request, control: Control) -> None:
    confirm = Button(request.voice("button-forget"), Control(Op.FORGET), "danger")
    cancel = Button(request.voice("button-cancel"), Control(Op.CANCEL))
    unfinished = await request.store.tables.of_user(request.caller.id)
    resigned = sum(not table.is_private for table in unfinished)
    await request.say("forget-ask", confirm, cancel, count=resigned)


def _copyable(text: str) -> str:
    """As code, which pings nobody. `escaped` would hide a character in an email address."""
    return "`" + text.replace("`", "'").lstrip("/") + "`"
