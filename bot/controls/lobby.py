"""The lobby's controls."""

from bot.controls import lessons
from bot.controls.opening import check_player_limit, guild_of
from bot.controls.play import show_panel
from bot.controls.request import Request
from bot.messages import lobby as messages
from bot.messages.calls import invited_lines
from bot.messages.control import Control
from bot.messages.message import Message
from bot.messages.op import Op
from bot.messages.open_tables import invitations_button
from bot.messages.words import game_link, game_name
from bot.tables import invitations, lobby, seats, vacancies
from bot.tables.refused import Refused
from bot.tables.transaction import require, seat_of
from db.kinds import Status
from db.rows import Table, UserId
from rules.computer import LEVELS


async def join(request: Request, control: Control) -> None:
    await check_player_limit(request)
    async with request.tables.change(control.table) as transaction:
        table = transaction.table
        substitutes = table.status == Status.PLAYING
        if substitutes:
            seats.substitute(transaction, request.caller, control.number)
        else:
            lobby.join(transaction, request.caller)
        table.people[request.caller.id] = request.person
        await request.remember()
    voice = request.voice
    if substitutes:
        await show_panel(request, control.table, voice("substituted"))
        return
    link = [] if request.interaction.channel_id == table.channel_id else [game_link(table, voice)]
    joined = Message(voice, [voice("joined", game=game_name(table.game, voice)), *link])
    await request.show(await lessons.with_offer(request, joined, table.game))


async def leave(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.leave(transaction, request.caller)
    await request.say("left")


async def start(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.start(transaction, request.caller)
    await request.say("started", channel=transaction.table.channel_id)


async def show_seating(request: Request, control: Control) -> None:
    await _show_seating(request, await _lobby(request, control))


async def change_seating(request: Request, control: Control) -> None:
    """What the host does behind More."""
    caller = request.caller
    async with request.tables.change(control.table) as transaction:
        match control.op:
            case Op.COMPUTER if control.arg in LEVELS:
                lobby.add_computer(transaction, caller, control.arg)
            case Op.DROP_COMPUTER:
                lobby.remove_computer(transaction, caller, control.number)
            case Op.UNSEAT:
                lobby.remove(transaction, caller, UserId(control.number or 0))
            case Op.SIZE:
                lobby.set_size(transaction, caller, control.number)
            case Op.HOLD:
                lobby.hold(transaction, caller, control.arg == "on")
            case Op.STEP_OUT:
                lobby.step_out(transaction, caller)
            case Op.CLOSE:
                lobby.require_host(transaction, caller)
                lobby.close(transaction)
            case _:
                raise Refused("unknown-control")
    await _show_seating(request, transaction.table)


async def invite(request: Request, control: Control) -> None:
    guests = invitations.guests(request.picked_people(control.arg.split()))
    # The server's lock makes one person's invitations wait for each other's cooldown.
    async with (
        request.tables.server_lock(guild_of(request)),
        request.tables.change(control.table) as transaction,
    ):
        invited = await invitations.invite(transaction, request.store, request.caller, guests)
    await _show_seating(request, transaction.table, *invited_lines(invited, request.voice))


async def decline(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        is_invited = vacancies.invitation_of(transaction.table, request.caller.id)
        if is_invited:
            lobby.leave(transaction, request.caller)
    await request.say(
        "declined" if is_invited else "not-invited", invitations_button(request.person)
    )


async def keep_open(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.keep_open(transaction, request.caller)
    await request.say("lobby-kept")


async def pick_side(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.pick_side(transaction, request.caller, control.arg or None)
    await request.say("lobby-updated")


async def ask_alias(request: Request, control: Control) -> None:
    table = await _lobby(request, control)
    label = f"{table.game}-alias"
    if not request.voice.has(label):
        raise Refused("unknown-control")
    alias = seat_of(table, request.caller.id).alias
    await request.ask(
        Control(Op.ALIAS, table.id), request.voice(label), "", alias, lobby.LONGEST_ALIAS
    )


async def set_alias(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.set_alias(transaction, request.caller, control.arg)
    await request.say("lobby-updated")


async def _show_seating(request: Request, table: Table, *notes: str) -> None:
    if table.status != Status.LOBBY:
        await request.say("lobby-closed")
        return
    caller, downtime = request.caller, request.tables.clock.downtime
    screen = messages.more(table, request.voice, caller.id, lobby.is_host(table, caller), downtime)
    await request.show(screen.noting(*notes))


async def _lobby(request: Request, control: Control) -> Table:
    table = await request.tables.read(control.table)
    require(table, Status.LOBBY)
    return table
