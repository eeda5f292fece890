"""The options' screens: a lobby's, or with no table in the control, a server's defaults."""

from bot.controls.request import Request
from bot.controls.server import require_manager
from bot.messages import options as messages
from bot.messages.control import Control
from bot.messages.op import Op
from bot.tables import lobby, opening
from bot.tables.options import Option, apply_options, options_of
from bot.tables.refused import Refused
from bot.tables.service import refusals_at
from bot.tables.transaction import require
from db.kinds import Status
from db.rows import Table
from rules import GAMES

LONGEST_OPTION = 200


async def show_options(request: Request, control: Control) -> None:
    table, _ = await _subject(request, control)
    await request.show(messages.options(table, request.voice, lobby.is_host(table, request.caller)))


async def show_values(request: Request, control: Control) -> None:
    table, name = await _subject(request, control)
    option = _option(table, name, is_text=False)
    await request.show(messages.option_values(table, option, request.voice))


async def ask_option(request: Request, control: Control) -> None:
    table, name = await _subject(request, control)
    option, voice = _option(table, name, is_text=True), request.voice
    form = messages.control(Op.SET, table, name)
    text = request.services.drafts.mistyped(request.caller.id, form) or str(option.value or "")
    await request.ask(
        form, voice(option.message), voice(f"{option.message}.help"), text, LONGEST_OPTION
    )


async def set_option(request: Request, control: Control) -> None:
    table, arg = await _subject(request, control)
    name, _, value = arg.partition(" ")
    drafts, form = request.services.drafts, messages.control(Op.SET, table, name)
    try:
        if table.id:
            async with request.tables.change(table.id) as transaction:
                lobby.set_options(transaction, request.caller, {name: value})
            table = transaction.table
        else:
            await _set_default(request, table, name, value)
    except Refused:
        drafts.forms[request.caller.id] = (form, value[:LONGEST_OPTION])
        raise
    if drafts.mistyped(request.caller.id, form):
        del drafts.forms[request.caller.id]
    await request.show(messages.options(table, request.voice))


async def _set_default(request: Request, table: Table, name: str, value: str) -> None:
    with refusals_at(table):
        apply_options(table, {name: value})
    # A language that is set overrules the host's, even if it is our default.
    is_kept = value.strip() and (name in table.options | table.house or name == "language")
    async with request.tables.server_lock(table.guild_id):
        server = await request.store.servers.get(table.guild_id)
        defaults = server.defaults.setdefault(table.game, {})
        defaults.pop(name, None)
        defaults |= {name: value} if is_kept else {}
        await request.store.servers.save(server)


async def _subject(request: Request, control: Control) -> tuple[Table, str]:
    """The table whose options these are, and the rest of the control's argument."""
    if control.table:
        table = await request.tables.read(control.table)
        require(table, Status.LOBBY)
        return table, control.arg
    game, _, arg = control.arg.partition(" ")
    if game not in GAMES:
        raise Refused("unknown-control")
    table = opening.sample(game, require_manager(request))
    opening.apply_defaults(table, await request.store.servers.get(table.guild_id))
    return table, arg


def _option(table: Table, name: str, is_text: bool) -> Option:
    for option in options_of(table):
        if option.name == name and is_text != bool(option.values):
            return option
    raise Refused("unknown-control")
