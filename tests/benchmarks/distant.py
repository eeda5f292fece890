"""The loopback Discord as a host meets it: slow to reply, and able to run for half an hour."""

import asyncio
import random
import time

from aiohttp import web

from tests.loopback.server import Discord

DELAY = 0.1, 0.2
"""The least and the most seconds that are added to each reply."""
_TOKEN_SECONDS = 120


class Distant(Discord):
    def __init__(self, delay=DELAY):
        super().__init__()
        self.delay = delay
        self._chance = random.Random(0)
        self._edits = {}

    async def edited(self, message):
        """Returns when the bot next edits a private message."""
        await self._edits.setdefault(message.id, asyncio.Event()).wait()

    def forget(self):
        """What no test reads would fill the memory, and slow this side down."""
        old = time.monotonic() - _TOKEN_SECONDS
        for token in [token for token, each in self._interactions.items() if each.at < old]:
            del self._interactions[token]
        self.answers.clear()
        # Each keeps its place, by which the next is numbered.
        self.gateway._events[:-1] = [""] * (len(self.gateway._events) - 1)

    @web.middleware
    async def _front(self, request, handler):
        response = await super()._front(request, handler)
        if request.path.startswith("/api/") and self.delay:
            await asyncio.sleep(self._chance.uniform(*self.delay))
        return response

    async def _reply(self, request):
        response = await super()._reply(request)
        original = self._interactions[request.match_info["token"]].original
        if original and (edited := self._edits.pop(original.id, None)):
            edited.set()
        return response
