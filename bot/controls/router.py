"""Routes every press, pick and form to its handler. Slash commands use the same handlers."""

from dataclasses import replace

import discord
from pydantic import AliasPath, BaseModel, Field

from bot.controls.ops import OPS
from bot.controls.request import Request
from bot.controls.services import Services
from bot.messages.control import Control
from bot.output.parts import LIST_PREFIX
from bot.tables.refused import Refused


async def operate(request: Request, control: Control | None) -> None:
    if control is None:
        raise Refused("unknown-control")
    request.table_id = control.table or None
    if control.table and request.interaction.message:
        await _require_own_game(request, control.table)
    await OPS[control.op].handler(request, control)


async def _require_own_game(request: Request, table_id: int) -> None:
    """In a database that was put back by hand, a lost game's id may have gone to another server.

    Only a DM or a private list leads to a game elsewhere, and only for its own people.
    """
    here = request.interaction.guild_id
    if here is None or await request.store.tables.guild_of(table_id) in (None, here):
        return
    table = await request.tables.read(table_id, even_unplayable=True)
    if not (request.is_pressed_privately and table.has_seated(request.caller.id)):
        raise Refused("table-gone")


async def route(interaction: discord.Interaction, services: Services) -> None:
    data = _Pressed.model_validate(interaction.data)
    text = data.custom_id
    is_pick = text.startswith(LIST_PREFIX)
    if is_pick:
        text = data.values[0] if data.values else ""
    control = Control.parse(text)
    if control and interaction.type is discord.InteractionType.modal_submit:
        typed = data.typed or ""
        control = replace(control, arg=f"{control.arg} {typed}" if control.arg else typed)
    elif control and data.values and not is_pick:
        is_pick = True
        control = replace(control, arg=" ".join((*control.arg.split(), *data.values)))
    request = Request(interaction, services)
    if control and OPS[control.op].opens_anew and not is_pick:
        request.in_place = False
    opens_form = control is not None and OPS[control.op].opens_form
    await request.serve(lambda: operate(request, control), defer=not opens_form)
    if is_pick and not opens_form:
        await request.reset_list()


class _Pressed(BaseModel):
    """What Discord sends for a button, a list or a form."""

    custom_id: str
    values: list[str] = []
    typed: str | None = Field(
        None, validation_alias=AliasPath("components", 0, "component", "value")
    )
