"""Routes every press, pick and form to its handler. Slash commands use the same handlers."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

import discord

from bot.controls.request import Services, Visit
from bot.messages.control import Control
from bot.output.parts import LIST_PREFIX
from bot.tables.refused import Refused

Handler = Callable[[Visit, Control], Awaitable[None]]

HANDLERS: dict[str, Handler] = {}


def handles(*ops: str) -> Callable[[Handler], Handler]:
    """An op that ends in `-form` opens a form, which Discord allows only as a first answer."""

    def register(handler: Handler) -> Handler:
        HANDLERS.update(dict.fromkeys(ops, handler))
        return handler

    return register


async def operate(visit: Visit, control: Control | None) -> None:
    if control is None or control.op not in HANDLERS:
        raise Refused("unknown-control")
    visit.table_id = control.table or None
    await HANDLERS[control.op](visit, control)


async def route(interaction: discord.Interaction, services: Services) -> None:
    data: Any = interaction.data
    text = data["custom_id"]
    if text.startswith(LIST_PREFIX):
        text = next(iter(data.get("values", ())), "")
    control = Control.parse(text)
    if control and interaction.type is discord.InteractionType.modal_submit:
        typed = data["components"][0]["component"].get("value") or ""
        control = replace(control, arg=f"{control.arg} {typed}" if control.arg else typed)
    visit = Visit(interaction, services)
    opens_form = control is not None and control.op.endswith("-form")
    await visit.serve(lambda: operate(visit, control), defer=not opens_form)
