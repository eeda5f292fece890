"""The statistics' controls: paging, one player's record, and showing either to the channel."""

from dataclasses import replace

import discord

from bot.controls.request import Request
from bot.messages.control import Control
from bot.messages.message import Message
from bot.messages.stats import Page, PlayerRecord, Standings
from bot.output.parts import Parts
from bot.pools import drawing
from bot.tables.clock import MINUTE
from bot.tables.refused import Refused
from db.rows import UserId

SHARING_COOLDOWN = MINUTE


async def show(request: Request, control: Control) -> None:
    await request.show(await _message(request, Page.parse(control.arg)))


async def share(request: Request, control: Control) -> None:
    interaction, now = request.interaction, request.tables.clock.now()
    in_thread = isinstance(interaction.channel, discord.Thread)
    granted = interaction.permissions
    if not (granted.send_messages_in_threads if in_thread else granted.send_messages):
        raise Refused("cannot-share")
    shared_at = request.services.shared_at
    for user in [user for user, at in shared_at.items() if abs(now - at) >= SHARING_COOLDOWN]:
        del shared_at[user]
    if request.caller.id in shared_at:
        raise Refused("shared-lately", at=shared_at[request.caller.id] + SHARING_COOLDOWN)
    shared_at[request.caller.id] = now
    message = await _message(request, Page.parse(control.arg))
    byline = request.voice("stats-shared-by", user=f"<@{request.caller.id}>")
    parts = Parts.of(replace(message, foot=[*message.foot, byline], rows=()))
    await interaction.followup.send(
        parts.content,
        embeds=parts.embeds,
        files=parts.files,
        allowed_mentions=parts.mentions,
        silent=True,
    )
    await request.show(message.noting(request.voice("stats-shared")))


async def _message(request: Request, page: Page) -> Message:
    guild_id, reader = request.interaction.guild_id, request.person
    if guild_id is None:
        raise Refused("server-only")
    ledger = await request.services.ledgers.of(guild_id)
    careers = ledger.careers
    if not page.user:
        standings = Standings(careers, ledger.places, page, reader)
        return standings.message(await request.store.conduct.of(guild_id, standings.users))
    user = UserId(page.user)
    if not any(user in players for players in careers.values()):
        raise Refused("no-record", user=user)
    conducts = await request.store.conduct.of(guild_id, [user])
    record = PlayerRecord.of(careers, page, conducts.get(user), reader)
    return await drawing.make(record.charted, reader.text_only)
