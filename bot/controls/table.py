"""Controls for the table itself: resigning, votes, pauses and the channel."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.controls.request import Request
from bot.messages.control import Control
from bot.messages.message import Button, Entry, Message
from bot.messages.op import Op
from bot.messages.which import which
from bot.messages.words import marked_voice, plain_voice
from bot.output import permissions
from bot.reading.players import read_player
from bot.tables import departures, pacing, pauses, removals, seats, votes
from bot.tables.refused import Refused
from bot.tables.service import refusals_at
from bot.tables.transaction import Transaction
from db.kinds import Status, VoteKind
from db.rows import Table
from render.presenter import quoted

_CLAIM = "claim"
"""Such a press is never a resignation, even if a substitute has come since."""
_LONGEST_SNOOZE = 24 * 7


async def ask_to_resign(request: Request, control: Control) -> None:
    transaction = Transaction(await request.tables.read(control.table), request.tables.clock)
    seat = seats.playing_seat(transaction, request.caller)
    if departures.has_outlasted_all(transaction.table, seat):
        claim = Button(
            request.voice("button-claim"), Control(Op.RESIGN, control.table, _CLAIM), "go"
        )
        await request.say("claim-ask", claim, _cancel(request))
        return
    confirm = Button(request.voice("button-resign"), Control(Op.RESIGN, control.table), "danger")
    key = "resign-ask-last" if departures.would_end_game(transaction.table, seat) else "resign-ask"
    await request.say(key, confirm, _cancel(request), game=transaction.table.game)


async def resign(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        seat = seats.playing_seat(transaction, request.caller)
        if control.arg == _CLAIM or departures.has_outlasted_all(transaction.table, seat):
            departures.claim_win(transaction, seat)
        else:
            seats.resign(transaction, request.caller)
    await request.say("verdict-done" if seat.holder else "resigned")


async def cancel(request: Request, control: Control) -> None:
    await request.say("cancelled")


async def ask_to_end(request: Request, control: Control) -> None:
    """A vote can be withdrawn. The word of an admin or a lone player is final, so it is checked."""
    table = await request.tables.read(control.table, even_unplayable=True)
    people = [seat.holder for seat in table.seats if seat.holder and not seat.out]
    is_final = request.caller.is_admin_of(table) or people == [request.caller.id]
    if table.status in (Status.PLAYING, Status.SHELVED) and is_final:
        confirm = Button(request.voice("button-end"), Control(Op.END, table.id), "danger")
        key = "private-end-ask" if table.is_private else "end-ask"
        await request.say(key, confirm, _cancel(request), channel=table.channel_id, game=table.game)
    else:
        await end(request, control)


async def end(request: Request, control: Control) -> None:
    async with request.tables.change(control.table, even_unplayable=True) as transaction:
        verdict = votes.propose(transaction, request.caller, VoteKind.END)
    await request.say(f"verdict-{verdict}")


async def remove(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    named = read_player(table, request.caller.id, control.arg)
    if named.found is None:
        await _ask_who(request, table, control, named.could)
        return
    async with request.tables.change(control.table) as transaction:
        verdict = votes.propose(transaction, request.caller, VoteKind.REMOVE, named.found)
    await request.say(f"verdict-{verdict}")


async def ask_to_forfeit(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    named = read_player(table, request.caller.id, control.arg)
    if named.found is None:
        await _ask_who(request, table, control, named.could)
        return
    with refusals_at(table):
        transaction = Transaction(table, request.tables.clock)
        seat = removals.forfeitable(transaction, request.caller, named.found)
    voice = marked_voice(table, request.person.locale)
    final = Control.stamped(Op.FORFEIT, table, seat)
    buttons = [Button(voice("button-forfeit"), final, "danger"), _cancel(request)]
    question = voice("forfeit-ask", seat=voice.name(seat.seat))
    await request.show(Message(voice, [question], rows=[buttons]))


async def forfeit(request: Request, control: Control) -> None:
    if control.stamp is None:
        raise Refused("unknown-control")
    async with request.tables.change(control.table) as transaction:
        seat = removals.forfeitable(transaction, request.caller, control.stamp.seat)
        if seat.counter != control.stamp.counter:
            raise Refused("moved-since", seat=seat.seat)
        departures.forfeit(transaction, seat)
    await request.say("verdict-done")


async def move(request: Request, control: Control) -> None:
    channel_id = control.number or 0
    async with request.tables.change(control.table) as transaction:
        await _check_channel(request, transaction.table, channel_id)
        verdict = votes.propose(transaction, request.caller, VoteKind.MOVE, channel_id)
    await request.say(f"verdict-{verdict}")


async def vote(request: Request, control: Control) -> None:
    number, _, answer = control.arg.partition(" ")
    async with request.tables.change(control.table, even_unplayable=True) as transaction:
        verdict = votes.cast(transaction, request.caller, number, answer)
    await request.say(f"verdict-{verdict}")


async def stay(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        removals.stay(transaction, request.caller)
    await request.say("verdict-done")


async def offer_seat(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        offered = seats.toggle_offer(transaction, request.caller)
    await request.say("offer-made" if offered else "offer-withdrawn")


async def pause(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        pauses.pause(transaction, request.caller)
    await request.say("verdict-done")


async def resume(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        here = request.interaction.guild_id == transaction.table.guild_id
        pauses.resume(transaction, request.caller, control.number if here else None)
    await request.say("verdict-done")


async def snooze(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        at = pacing.snooze(transaction, request.caller, min(control.number or 1, _LONGEST_SNOOZE))
    await request.say(
        "snoozed", Button(request.voice("button-turn"), Control(Op.TURN, control.table)), at=at
    )


async def _check_channel(request: Request, table: Table, channel_id: int) -> None:
    if table.is_private:
        raise Refused("private-move")
    guild = request.interaction.guild
    if guild is None or guild.id != table.guild_id:
        raise Refused("server-only")
    if channel_id == table.channel_id:
        raise Refused("same-channel")
    is_here = channel_id == request.interaction.channel_id
    channel = request.interaction.channel if is_here else guild.get_channel_or_thread(channel_id)
    if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
        raise Refused("no-such-channel")
    granted = request.interaction.app_permissions if is_here else channel.permissions_for(guild.me)
    if lacking := permissions.missing(granted, isinstance(channel, discord.Thread)):
        raise Refused("permissions", permissions=lacking)
    if await request.tables.is_taken(channel_id):
        raise Refused("channel-taken")


async def _ask_who(request: Request, table: Table, control: Control, seats: Sequence[int]) -> None:
    voice = plain_voice(table, request.person.locale)
    entries = [
        Entry(voice.name(seat), replace(control, arg=str(holder)))
        for seat in seats
        if (holder := table.seats[seat].holder)
    ]
    if not entries:
        raise Refused("not-a-player")
    await request.show(which(voice, [voice("reading-player", text=quoted(control.arg))], entries))


def _cancel(request: Request) -> Button:
    return Button(request.voice("button-cancel"), Control(Op.CANCEL))
