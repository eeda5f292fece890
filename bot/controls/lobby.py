"""Opening a table, and the lobby's controls."""

from bot.controls import channels
from bot.controls.play import show_panel
from bot.controls.request import Request
from bot.messages import lobby as messages
from bot.messages.control import Control
from bot.messages.message import Button, Message
from bot.messages.op import Op
from bot.messages.posts import turn_button
from bot.tables import boxes, lobby, seats
from bot.tables.lobby import NewTable
from bot.tables.options import Option, TableOptions, options_of
from bot.tables.refused import Refused
from bot.tables.transaction import require, seat_of
from db.kinds import OwedKind, SeatStatus, Status
from db.rows import Table
from rules import GAMES
from rules.computer import LEVELS

MOST_PER_PLAYER = 100
MOST_PER_SERVER = 500
LONGEST_OPTION = 200


async def open_table(request: Request, wanted: NewTable, thread: int | None = None) -> None:
    interaction, caller = request.interaction, request.caller
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refused("server-only")
    channels.require_permissions(request)
    await _check_limits(request)
    if await request.store.tables.count_in_guild(interaction.guild_id) >= MOST_PER_SERVER:
        raise Refused("server-limit", most=MOST_PER_SERVER)
    channel_id = thread or interaction.channel_id
    table = Table(
        wanted.game, interaction.guild_id, channel_id, caller.id, request.tables.clock.now()
    )
    await request.remember()
    table.people[caller.id] = request.person
    try:
        async with request.tables.create(table) as transaction:
            lobby.join(transaction, caller)
            lobby.set_options(
                transaction, caller, {"language": request.voice.language, **wanted.options}
            )
            for level in wanted.computers:
                lobby.add_computer(transaction, caller, level)
            if invited := [user for user in dict.fromkeys(wanted.invited) if user != caller.id]:
                transaction.post(OwedKind.INVITATION, inviter=caller.id, invited=invited)
            elif wanted.starts_at_once:
                lobby.start(transaction, caller)
    except Refused as refusal:
        if refusal.reason != "channel-taken" or not channels.thread_parent(request):
            raise
        if lacking := channels.lacking_for_threads(request):
            raise Refused("taken-no-threads", permissions=lacking) from None
        request.services.thread_offers[caller.id] = wanted
        offer = Button(
            request.voice("button-thread"), Control(Op.THREAD, 0, wanted.game), "main", "🧵"
        )
        await request.say("new-occupied", offer)
        return
    request.table_id = table.id
    await channels.has_arrived(request, table)
    if table.status == Status.PLAYING:
        await request.say("started", turn_button(table, request.voice), channel=channel_id)
    else:
        await request.say("new-opened", channel=channel_id)


async def _check_limits(request: Request) -> None:
    if len(await request.store.tables.of_user(request.caller.id)) >= MOST_PER_PLAYER:
        raise Refused("player-limit", most=MOST_PER_PLAYER)


async def open_in_thread(request: Request, control: Control) -> None:
    if control.arg not in GAMES:
        raise Refused("no-threads")
    offers = request.services.thread_offers
    wanted = offers.get(request.caller.id)
    if wanted is None or wanted.game != control.arg:
        wanted = NewTable(control.arg)
    thread = await channels.open_thread(request, request.voice(f"{wanted.game}-name"))
    offers.pop(request.caller.id, None)
    await open_table(request, wanted, thread)


async def rematch(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    require(table, Status.OVER)
    people = [
        seat.user_id for seat in table.seats if seat.user_id and seat.status != SeatStatus.REMOVED
    ]
    if request.caller.id not in people:
        raise Refused("not-seated")
    opened = await request.store.tables.in_channel(request.interaction.channel_id or 0)
    if opened and (opened.status, opened.game) == (Status.LOBBY, table.game):
        await join(request, Control(Op.JOIN, opened.id))
        return
    changed = {o.name: str(o.value) for o in options_of(table) if o.value != o.default}
    changed["language"] = TableOptions.of(table).language
    shelf = await request.store.shelves.of_guild(table.guild_id, table.game)
    changed |= boxes.option_for_rematch(table, shelf)
    computers = tuple(seat.level for seat in table.seats if seat.level and not seat.user_id)
    invited = tuple(user for user in people if user > 0)
    await open_table(request, NewTable(table.game, computers, invited, changed, bool(computers)))


async def join(request: Request, control: Control) -> None:
    await _check_limits(request)
    async with request.tables.change(control.table) as transaction:
        substitutes = transaction.table.status == Status.PLAYING
        if substitutes:
            seats.substitute(transaction, request.caller, control.number)
        else:
            lobby.join(transaction, request.caller)
        transaction.table.people[request.caller.id] = request.person
        await request.remember()
    if substitutes:
        await show_panel(request, control.table, request.voice("substituted"))
    else:
        await request.say("joined", game=transaction.table.game)


async def leave(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.leave(transaction, request.caller)
    await request.say("left")


async def start(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        lobby.start(transaction, request.caller)
    await request.say("started", channel=transaction.table.channel_id)


async def change_computers(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        if control.op == Op.DROP_COMPUTER:
            lobby.remove_computer(transaction, request.caller)
        elif control.arg in LEVELS:
            lobby.add_computer(transaction, request.caller, control.arg)
        else:
            raise Refused("unknown-control")
    await request.say("lobby-updated")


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


async def show_options(request: Request, control: Control) -> None:
    table = await _lobby(request, control)
    message = messages.options(table, request.person.locale)
    if request.caller.id != table.host_id and not request.caller.is_admin_of(table):
        message = Message(message.voice, [request.voice("options-host-only")], message.story)
    await request.show(message)


async def show_values(request: Request, control: Control) -> None:
    table = await _lobby(request, control)
    option = _option(table, control.arg, is_text=False)
    await request.show(messages.option_values(table, option, request.person.locale))


async def ask_option(request: Request, control: Control) -> None:
    table = await _lobby(request, control)
    option, voice = _option(table, control.arg, is_text=True), request.voice
    label, hint = voice(option.message), voice(f"{option.message}.help")
    await request.ask(
        Control(Op.SET, table.id, option.name), label, hint, str(option.value or ""), LONGEST_OPTION
    )


async def set_option(request: Request, control: Control) -> None:
    name, _, value = control.arg.partition(" ")
    async with request.tables.change(control.table) as transaction:
        lobby.set_options(transaction, request.caller, {name: value})
    await request.show(messages.options(transaction.table, request.person.locale))


async def _lobby(request: Request, control: Control) -> Table:
    table = await request.tables.read(control.table)
    require(table, Status.LOBBY)
    return table


def _option(table: Table, name: str, is_text: bool) -> Option:
    for option in options_of(table):
        if option.name == name and is_text != bool(option.values):
            return option
    raise Refused("unknown-control")
