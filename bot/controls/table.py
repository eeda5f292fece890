"""Controls for the table itself: resigning, votes, pauses and the channel."""

import re

import discord

from bot.controls.request import Visit
from bot.controls.router import handles
from bot.messages.control import Control
from bot.messages.message import Button
from bot.messages.words import plain_voice
from bot.output import permissions
from bot.tables import pacing, seats, votes
from bot.tables.refused import Refused
from bot.tables.transaction import Sitting
from db.rows import Table

_LONGEST_SNOOZE = 24 * 7


@handles("resign-ask")
async def ask_to_resign(visit: Visit, control: Control) -> None:
    sitting = Sitting(await visit.tables.read(control.table), visit.tables.clock)
    seat = seats.playing_seat(sitting, visit.caller)
    confirm = Button(visit.voice("button-resign"), Control("resign", control.table), "danger")
    key = "resign-ask-last" if len(seats.rivals(sitting.table, seat)) == 1 else "resign-ask"
    await visit.say(key, confirm, _cancel(visit), game=sitting.table.game)


@handles("resign")
async def resign(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        seats.resign(sitting, visit.caller)
    await visit.say("resigned")


@handles("cancel")
async def cancel(visit: Visit, control: Control) -> None:
    await visit.say("cancelled")


@handles("end-ask")
async def ask_to_end(visit: Visit, control: Control) -> None:
    """A vote can be withdrawn, but an admin's word is final, so it is asked for twice."""
    table = await visit.tables.read(control.table)
    if table.status in ("playing", "shelved") and visit.caller.is_admin_of(table):
        confirm = Button(visit.voice("button-end"), Control("end", table.id), "danger")
        await visit.say("end-ask", confirm, _cancel(visit), channel=table.channel_id)
    else:
        await end(visit, control)


@handles("end")
async def end(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        verdict = votes.propose(sitting, visit.caller, "end")
    await visit.say(f"verdict-{verdict}")


@handles("remove")
async def remove(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        verdict = votes.propose(
            sitting, visit.caller, "remove", _named_seat(sitting.table, control.arg)
        )
    await visit.say(f"verdict-{verdict}")


@handles("move")
async def move(visit: Visit, control: Control) -> None:
    channel_id = control.number or 0
    async with visit.tables.sit(control.table) as sitting:
        await _check_channel(visit, sitting.table, channel_id)
        verdict = votes.propose(sitting, visit.caller, "move", channel_id)
    await visit.say(f"verdict-{verdict}")


@handles("vote")
async def vote(visit: Visit, control: Control) -> None:
    number, _, answer = control.arg.partition(" ")
    async with visit.tables.sit(control.table) as sitting:
        verdict = votes.cast(sitting, visit.caller, number, answer)
    await visit.say(f"verdict-{verdict}")


@handles("stay")
async def stay(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        seats.stay(sitting, visit.caller)
    await visit.say("verdict-done")


@handles("offer")
async def offer_seat(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        offered = seats.toggle_offer(sitting, visit.caller)
    await visit.say("offer-made" if offered else "offer-withdrawn")


@handles("pause")
async def pause(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        pacing.pause(sitting, visit.caller)
    await visit.say("verdict-done")


@handles("resume")
async def resume(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        here = visit.interaction.guild_id == sitting.table.guild_id
        pacing.resume(sitting, visit.caller, control.number if here else None)
    await visit.say("verdict-done")


@handles("snooze")
async def snooze(visit: Visit, control: Control) -> None:
    async with visit.tables.sit(control.table) as sitting:
        at = pacing.snooze(sitting, visit.caller, min(control.number or 1, _LONGEST_SNOOZE))
    await visit.say(
        "snoozed", Button(visit.voice("button-turn"), Control("turn", control.table)), at=at
    )


async def check(visit: Visit) -> None:
    """Name what this channel lacks. If it lacks nothing, a game that was stuck posts again."""
    interaction = visit.interaction
    if interaction.guild_id is None or interaction.channel_id is None:
        raise Refused("server-only")
    in_thread = isinstance(interaction.channel, discord.Thread)
    if lacking := permissions.missing(interaction.app_permissions, in_thread):
        raise Refused("permissions", permissions=lacking)
    table = await visit.store.tables.in_channel(interaction.channel_id)
    if table and table.status in ("lobby", "playing") and table.trouble:
        async with visit.tables.sit(table.id) as sitting:
            if table.status == "lobby":
                sitting.post("lobby")
            else:
                votes.repost(sitting)
    optional = permissions.missing(interaction.app_permissions, in_thread, permissions.FOR_THREADS)
    await visit.say(
        "check-no-threads" if optional and not in_thread else "check-fine", permissions=optional
    )


async def _check_channel(visit: Visit, table: Table, channel_id: int) -> None:
    guild = visit.interaction.guild
    if guild is None or guild.id != table.guild_id:
        raise Refused("server-only")
    if channel_id == table.channel_id:
        raise Refused("same-channel")
    is_here = channel_id == visit.interaction.channel_id
    channel = visit.interaction.channel if is_here else guild.get_channel_or_thread(channel_id)
    if not isinstance(channel, discord.TextChannel | discord.Thread | discord.VoiceChannel):
        raise Refused("no-such-channel")
    granted = visit.interaction.app_permissions if is_here else channel.permissions_for(guild.me)
    if lacking := permissions.missing(granted, isinstance(channel, discord.Thread)):
        raise Refused("permissions", permissions=lacking)
    if await visit.tables.is_taken(channel_id):
        raise Refused("channel-taken")


def _named_seat(table: Table, text: str) -> int:
    """From a completion, a mention or a name."""
    digits = re.sub(r"[<@!>\s]", "", text)
    names = plain_voice(table, "en").names
    for seat in table.seats:
        if (
            digits == str(seat.user_id)
            or text.strip(" @").casefold() == names[seat.seat].casefold()
        ):
            return seat.seat
    raise Refused("not-a-player")


def _cancel(visit: Visit) -> Button:
    return Button(visit.voice("button-cancel"), Control("cancel"))
