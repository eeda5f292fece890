"""Keeps track of the work that Discord starts, so that a shutdown can wait for it."""

import asyncio
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from render.voice import Voice


class Door:
    def __init__(self) -> None:
        self.is_open = True
        self._inside: set[asyncio.Task[Any]] = set()

    def enter(self) -> bool:
        """Whether the current task may use the store. It counts as inside until it ends."""
        task = asyncio.current_task()
        if self.is_open and task:
            self._inside.add(task)
            task.add_done_callback(self._inside.discard)
        return self.is_open

    async def admits(self, interaction: discord.Interaction) -> bool:
        if self.enter():
            return True
        if interaction.type is not discord.InteractionType.autocomplete:
            # The connection may close under this reply, which aiohttp calls a RuntimeError.
            with suppress(discord.HTTPException, aiohttp.ClientError, OSError, RuntimeError):
                text = Voice(interaction.locale.value)("shutting-down")
                await interaction.response.send_message(text, ephemeral=True)
        return False

    async def close(self, seconds: float) -> None:
        """Admit nobody else, wait a while for those inside, and then cancel them."""
        self.is_open = False
        if self._inside:
            _, late = await asyncio.wait(self._inside, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)
