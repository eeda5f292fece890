"""Opening a table, and the lobby's controls."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import discord

from bot.controls.play import show_panel
from bot.controls.request import Visit
from bot.controls.router import handles
from bot.messages import lobby as messages
from bot.messages.control import Control
from bot.messages.message import Button, Letter
from bot.messages.posts import turn_button
from bot.output import permissions
from bot.tables import lobby, seats
from bot.tables.options import House, Option, options_of
from bot.tables.refused import Refused
from bot.tables.transaction import require, seat_of
from db.rows import Table
from rules import GAMES
from rules.computer import LEVELS

MOST_PER_PLAYER = 100
MOST_PER_SERVER = 500
LONGEST_OPTION = 200


@dataclass(frozen=True)
class Request:
    """What `/new` or a rematch asks for."""

    game: str
    computers: tuple[str, ...] = ()
    invited: tuple[int, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    starts_at_once: bool = False


async def open_table(visit: Visit, request: Request, thread: int | None = None) -> None:
    interaction, caller = visit.interaction, visit.caller
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refused("server-only")
    require_permissions(visit)
    await _check_limits(visit)
    if await visit.store.tables.count_in_guild(interaction.guild_id) >= MOST_PER_SERVER:
        raise Refused("server-limit", most=MOST_PER_SERVER)
    channel_id = thread or interaction.channel_id
    table = Table(
        request.game, interaction.guild_id, channel_id, caller.id, visit.tables.clock.now()
    )
    await visit.remember()
    table.people[caller.id] = visit.person
    try:
        async with visit.tables.found(table) as sitting:
            lobby.join(sitting, caller)
            lobby.set_options(
                sitting, caller, {"language": visit.voice.language, **request.options}
            )
            for level in request.computers:
                lobby.add_computer(sitting, caller, level)
            if invited := [user for user in dict.fromkeys(request.invited) if user != caller.id]:
                sitting.post("invitation", inviter=caller.id, invited=invited)
            elif request.starts_at_once:
                lobby.start(sitting, caller)
    except Refused as refusal:
        if refusal.reason != "channel-taken" or isinstance(interaction.channel, discord.Thread):
            raise
        visit.services.thread_requests[caller.id] = request
        offer = Button(
            visit.voice("button-thread"), Control("thread", 0, request.game), "main", "🧵"
        )
        await visit.say("new-occupied", offer)
        return
    visit.table_id = table.id
    if table.status == "playing":
        await visit.say("started", turn_button(table, visit.voice), channel=channel_id)
    else:
        await visit.say("new-opened", channel=channel_id)


def require_permissions(visit: Visit, also: tuple[str, ...] = ()) -> None:
    in_thread = isinstance(visit.interaction.channel, discord.Thread)
    if lacking := permissions.missing(visit.interaction.app_permissions, in_thread, also):
        raise Refused("permissions", permissions=lacking)


async def _check_limits(visit: Visit) -> None:
    if len(await visit.store.tables.of_user(visit.caller.id)) >= MOST_PER_PLAYER:
        raise Refused("player-limit", most=MOST_PER_PLAYER)


@handles("thread")
async def open_in_thread(visit: Visit, control: Control) -> None:
    channel = visit.interaction.channel
    if control.arg not in GAMES or not isinstance(channel, discord.TextChannel):
        raise Refused("no-threads")
    require_permissions(visit, permissions.FOR_THREADS)
    request = visit.services.thread_requests.pop(visit.caller.id, None)
    if request is None or request.game != control.arg:
        request = Request(control.arg)
    thread = await channel.create_thread(
        name=visit.voice(f"{request.game}-name"),
        type=discord.ChannelType.public_thread,
        auto_archive_duration=10080,
    )
    await open_table(visit, request, thread.id)


@handles("rematch")
async def rematch(visit: Visit, control: Control) -> None:
    table = await visit.tables.read(control.table)
    require(table, "over")
    people = [seat.user_id for seat in table.seats if seat.user_id and seat.status != "removed"]
    if visit.caller.id not in people:
        raise Refused("not-seated")
    opened = await visit.store.tables.in_channel(visit.interaction.channel_id or 0)
    if opened and (opened.status, opened.game) == ("lobby", table.game):
        await join(visit, Control("join", opened.id))
        return
    changed = {o.name: str(o.value) for o in options_of(table) if o.value != o.default}
    changed["language"] = House.of(table).language
    computers = tuple(seat.level for seat in table.seats if seat.level and not seat.user_id)
    invited = tuple(user for user in people if user > 0)
    await open_table(visit, Request(table.game, computers, invited, changed, bool(computers)))


@handles("join", "substitute")
async def join(visit: Visit, control: Control) -> None:
    await _check_limits(visit)
    async with visit.tables.sit(control.table) as sitting:
        substitutes = sitting.table.status == "playing"
        if substitutes:
            seats.substitute(sitting, visit.caller, control.number)
        else:
            lobby.join(sitting, visit.caller)
        sitting.table.people[visit.caller.id] = visit.person
        await visit.remember()
    if substitutes:
        await show_panel(visit, control.table, visit.voice("substituted"))
    else:
        await visit.say("joined", game=sitting.table.game)


@handles("leave")
async def leave(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        lobby.leave(sitting, visit.caller)
    await visit.say("left")


@handles("start")
async def start(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        lobby.start(sitting, visit.caller)
    await visit.say("started", channel=sitting.table.channel_id)


@handles("computer", "drop-computer")
async def change_computers(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        if control.op == "drop-computer":
            lobby.remove_computer(sitting, visit.caller)
        elif control.arg in LEVELS:
            lobby.add_computer(sitting, visit.caller, control.arg)
        else:
            raise Refused("unknown-control")
    await visit.say("lobby-updated")


@handles("side")
async def pick_side(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        lobby.pick_side(sitting, visit.caller, control.arg or None)
    await visit.say("lobby-updated")


@handles("alias-form")
async def ask_alias(visit: Visit, control: Control) -> None:
    table = await _lobby(visit, control)
    label = f"{table.game}-alias"
    if not visit.voice.has(label):
        raise Refused("unknown-control")
    alias = seat_of(table, visit.caller.id).alias
    await visit.ask(Control("alias", table.id), visit.voice(label), "", alias, lobby.LONGEST_ALIAS)


@handles("alias")
async def set_alias(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        lobby.set_alias(sitting, visit.caller, control.arg)
    await visit.say("lobby-updated")


@handles("options")
async def show_options(visit: Visit, control: Control) -> None:
    table = await _lobby(visit, control)
    letter = messages.options(table, visit.person.locale)
    if visit.caller.id != table.host_id and not visit.caller.is_admin_of(table):
        letter = Letter(letter.voice, [visit.voice("options-host-only")], letter.story)
    await visit.show(letter)


@handles("option")
async def show_values(visit: Visit, control: Control) -> None:
    table = await _lobby(visit, control)
    option = _option(table, control.arg, is_text=False)
    await visit.show(messages.option_values(table, option, visit.person.locale))


@handles("option-form")
async def ask_option(visit: Visit, control: Control) -> None:
    table = await _lobby(visit, control)
    option, voice = _option(table, control.arg, is_text=True), visit.voice
    label, hint = voice(option.message), voice(f"{option.message}.help")
    await visit.ask(
        Control("set", table.id, option.name), label, hint, option.value or "", LONGEST_OPTION
    )


@handles("set")
async def set_option(visit: Visit, control: Control) -> None:
    name, _, value = control.arg.partition(" ")
    async with visit.tables.sit(control.table) as sitting:
        lobby.set_options(sitting, visit.caller, {name: value})
    await visit.show(messages.options(sitting.table, visit.person.locale))


async def _lobby(visit: Visit, control: Control) -> Table:
    table = await visit.tables.read(control.table)
    require(table, "lobby")
    return table


def _option(table: Table, name: str, is_text: bool) -> Option:
    for option in options_of(table):
        if option.name == name and is_text != bool(option.values):
            return option
    raise Refused("unknown-control")
