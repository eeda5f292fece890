"""One examination's requests, made by the bot's own output code, and clearing up after them."""

import asyncio
import secrets
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import TypeVar

import discord

from bot.cli.output import VOICE
from bot.controls import redraw
from bot.delivery import faults
from bot.delivery.sender import Sender
from bot.messages.commands import CommandLinks
from bot.messages.message import Message
from bot.output.layout import Layout
from db.kinds import OwedKind
from db.messages import Live

T = TypeVar("T")

PATIENCE = 60
"""Seconds for one request, with discord.py's own retries."""
_SEARCHED = 50


class Visit:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        assert client.user is not None
        self.bot_id = client.user.id
        self.heading = VOICE("probe-heading")
        """Every sample begins with it."""
        self._sender = Sender(client, CommandLinks())
        self._channel = client.get_partial_messageable(channel_id)
        self._sent: set[int] = set()
        self._latest: asyncio.Future[int] | None = None
        self._is_in_doubt = False
        """Whether Discord may have a message whose id never arrived."""

    async def post(self, message: Message, nonce: str = "") -> discord.Message:
        async def send() -> int:
            number, _ = await self._sender.send(self._channel.id, message, nonce or new_nonce())
            return number

        return await self.fetch(await self._create(send()))

    async def post_layout(self, message: Message) -> discord.Message:
        async def send() -> int:
            layout = Layout.of(message)
            return (await self._channel.send(files=layout.files, view=layout.view, silent=True)).id

        return await self.fetch(await self._create(send()))

    async def edit(self, number: int, message: Message, *, keeps_files: bool) -> discord.Message:
        here = self._channel.id
        live = Live(
            message_id=number,
            channel_id=here,
            table_id=None,
            kind=OwedKind.POST,
            private=False,
            destination=here,
            nonce="",
        )
        await _in_time(self._sender.edit(live, message, keeps_files))
        return await self.fetch(number)

    async def redraw(
        self, number: int, message: Message, kept: Mapping[str, int]
    ) -> discord.Message:
        changes = redraw.changes_for(Layout.of(message), kept)
        return await _in_time(self._channel.get_partial_message(number).edit(**changes))

    async def fetch(self, number: int) -> discord.Message:
        return await _in_time(self._channel.fetch_message(number))

    async def delete(self, number: int) -> None:
        with suppress(discord.NotFound):
            await _in_time(self._sender.delete(self._channel.id, number))
        self._sent.discard(number)

    async def own_messages(self) -> list[discord.Message]:
        return await _in_time(self._sender.own_among_latest(self._channel.id, _SEARCHED))

    async def clear_up(self) -> bool:
        """Whether all is gone. The search also finds what an earlier examination has left."""
        if self._latest:
            await asyncio.gather(self._latest, return_exceptions=True)
        with suppress(discord.HTTPException, *faults.NETWORK_ERRORS):
            found = await self.own_messages()
            self._sent.update(each.id for each in found if text_of(each).startswith(self.heading))
            self._is_in_doubt = False
        for number in sorted(self._sent):
            with suppress(discord.HTTPException, *faults.NETWORK_ERRORS):
                await self.delete(number)
        return not self._sent and not self._is_in_doubt

    async def _create(self, sending: Awaitable[int]) -> int:
        """Ctrl+C lets it finish, since Discord would take a message that we had given up on."""

        async def noted() -> int:
            try:
                self._sent.add(number := await _in_time(sending))
            except (discord.DiscordServerError, *faults.NETWORK_ERRORS):
                self._is_in_doubt = True
                raise
            return number

        self._latest = asyncio.ensure_future(noted())
        return await asyncio.shield(self._latest)


def new_nonce() -> str:
    return secrets.token_hex(12)


def text_of(message: discord.Message) -> str:
    texts = (each.content for each in message.components if isinstance(each, discord.TextDisplay))
    return message.content or "".join(texts)


async def _in_time(request: Awaitable[T]) -> T:
    async with asyncio.timeout(PATIENCE):
        return await request
