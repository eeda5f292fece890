"""The loopback Discord's gateway: one shard, whose session can be resumed."""

import asyncio
import contextlib
import json
from collections import defaultdict

from aiohttp import web

from tests.loopback import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, ACK = (
    0,
    1,
    2,
    6,
    7,
    9,
    10,
    11,
)


class Gateway:
    def __init__(self, channels):
        self.url = None
        self.ready_delay = 0.2
        """Seconds in which the bot is running, and does not know its servers."""
        self.identifies = self.resumes = 0
        self.socket = None
        """The connection of a bot that has identified or resumed."""
        self._channels = channels
        self._transport = None
        self._events = []
        self._joined = set()

    async def serve(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        with contextlib.suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is web.WSMsgType.TEXT:
                    await self._receive(socket, request.transport, frame.json())
        if self.socket is socket:
            self.socket = None
        return socket

    async def dispatch(self, name, data):
        """An event that finds no connection is kept for a resume."""
        self._record(name, data)
        if self.socket is not None:
            with contextlib.suppress(ConnectionError):
                await self.socket.send_str(self._events[-1])

    async def join(self, guild_id):
        """A server that a test has made since the session began."""
        if guild_id and guild_id not in self._joined:
            self._joined.add(guild_id)
            await self.dispatch("GUILD_CREATE", payloads.guild(guild_id, []))

    async def interrupt(self, how):
        socket, self.socket = self.socket, None
        match how:
            case "cut":
                self._transport.abort()
            case "reconnect":
                await socket.send_json({"op": RECONNECT, "d": None})
            case "invalid-session":
                await socket.send_json({"op": INVALID_SESSION, "d": False})
            case code:
                await socket.close(code=code)

    async def _receive(self, socket, transport, frame):
        if frame["op"] == HEARTBEAT:
            await socket.send_json({"op": ACK})
        elif frame["op"] in (IDENTIFY, RESUME):
            sent = frame["d"].get("seq") or 0
            if frame["op"] == IDENTIFY:
                await asyncio.sleep(self.ready_delay)
                self._begin()
            else:
                self._record("RESUMED", {})
            while sent < len(self._events):
                await socket.send_str(self._events[sent])
                sent += 1
            self.socket, self._transport = socket, transport
            self.identifies += frame["op"] == IDENTIFY
            self.resumes += frame["op"] == RESUME

    def _begin(self):
        guilds = defaultdict(list)
        for channel in self._channels.values():
            if channel.guild_id and not channel.deleted:
                guilds[channel.guild_id].append(channel)
        self._events, self._joined = [], set(guilds)
        ready = {
            "user": payloads.user(payloads.BOT),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": str(payloads.new_id()),
            "resume_gateway_url": self.url,
            "shard": [0, 1],
            "application": {"id": str(payloads.BOT), "flags": 0},
        }
        self._record("READY", ready)
        for guild_id, channels in guilds.items():
            self._record("GUILD_CREATE", payloads.guild(guild_id, channels))

    def _record(self, name, data):
        number = len(self._events) + 1
        self._events.append(json.dumps({"op": DISPATCH, "t": name, "s": number, "d": data}))
