"""A Discord on 127.0.0.1, with the requests that the bot makes and faults to order."""

import asyncio
import contextlib
import json
import time
from collections import deque
from dataclasses import dataclass, field, replace

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.gateway import Gateway
from tests.loopback.guilds import Guilds
from tests.loopback.launcher import HOST
from tests.loopback.payloads import Channel, Interaction, Message

TOKEN = "MTAwMDAwMDAwMDAwMDAwMDAwMA.loopbk.this-token-opens-only-the-loopback-Discord"
REQUESTS_A_SECOND = 50


@dataclass
class Fault:
    path: str
    """It strikes the requests whose path begins so."""
    how: int | str
    """A status; `cut` or `hang` before it takes effect; or `cut-reply` or `hang-reply` after."""
    times: float = 1
    method: str | None = None
    code: int = 0
    message: str = "An error"
    struck: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def strikes(self, method, path):
        is_meant = path.startswith(self.path) and self.method in (None, method)
        return is_meant and self.struck < self.times

    def end(self):
        self.times = 0
        self.released.set()


class Discord:
    def __init__(self):
        self.port = None
        self.channels = {}
        self.gateway = Gateway(self.channels)
        self.answers = []
        """The path, status and time of every request that was answered."""
        self.commands = []
        self.repeats = 0
        """How many messages were sent again, and dropped for their nonce."""
        self.uploaded = 0
        self._faults = []
        self._interactions = {}
        self._nonces = {}
        self._dms = {}
        self._latest = deque()

    @contextlib.asynccontextmanager
    async def serving(self):
        app = web.Application(middlewares=[self._front], client_max_size=25 * 2**20)
        original = "/api/webhooks/{app}/{token}/messages/@original"
        app.add_routes(
            [
                web.get("/gateway", self.gateway.serve),
                web.get("/api/gateway/bot", self._gateway),
                web.get("/api/users/@me", _always(payloads.user(payloads.BOT))),
                web.get("/api/oauth2/applications/@me", _always(payloads.application())),
                web.route("*", "/api/applications/{app}/commands", self._commands),
                web.post("/api/users/@me/channels", self._open_dm),
                web.post("/api/channels/{channel}/messages", self._send),
                web.get("/api/channels/{channel}/messages", self._latest_messages),
                web.route("*", "/api/channels/{channel}/messages/{message}", self._one_message),
                web.post("/api/interactions/{id}/{token}/callback", self._acknowledge),
                web.patch(original, self._reply),
                web.post("/api/webhooks/{app}/{token}", self._reply),
            ]
        )
        for (method, path), answer in Guilds(self.channels).routes.items():
            app.router.add_route(method, f"/api{path}", _about_one(answer))
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        await web.TCPSite(runner, HOST, 0).start()
        self.port = runner.addresses[0][1]
        self.gateway.url = f"ws://{HOST}:{self.port}/gateway"
        try:
            yield self
        finally:
            self.mend()
            await runner.cleanup()

    def channel(self, guild_id=payloads.BOT + 2, **settings):
        channel = Channel(guild_id, **settings)
        self.channels[channel.id] = channel
        return channel

    def dm(self, user_id):
        if user_id not in self._dms:
            self._dms[user_id] = self.channel(None, recipient=user_id)
        return self._dms[user_id]

    def fail(self, path, how, times=1, **details):
        self._faults.append(Fault(path, how, times, **details))
        return self._faults[-1]

    def mend(self):
        while self._faults:
            self._faults.pop().end()

    def forget_nonces(self):
        """As Discord does after a few minutes."""
        self._nonces.clear()

    def statuses(self, path=""):
        return [status for asked, status, _ in self.answers if asked.startswith(path)]

    async def interact(self, *args, **settings):
        interaction = Interaction(*args, **settings)
        self._interactions[str(interaction.id)] = interaction
        await self.gateway.join(interaction.channel.guild_id)
        await self.gateway.dispatch("INTERACTION_CREATE", interaction.json())
        return interaction

    def abandon(self):
        """The bot has died, so what it has not answered it never will."""
        self.gateway.socket = None
        for interaction in self._interactions.values():
            interaction.settle(None)

    @web.middleware
    async def _front(self, request, handler):
        if not request.path.startswith("/api/"):
            return await handler(request)
        path = request.path.removeprefix("/api")
        try:
            request[_BODY] = await _read(request)
        except (ConnectionError, ValueError):
            # The bot was killed in mid-request.
            return _error(400, 50035)
        self.uploaded += sum(request[_BODY][1].values())
        fault = next((f for f in self._faults if f.strikes(request.method, path)), None)
        how = fault and fault.how
        if fault:
            fault.struck += 1
        if how == "hang":
            await fault.released.wait()
        if how == "cut" or isinstance(how, int):
            response = _error(500 if how == "cut" else how, fault.code, fault.message)
        else:
            response = self._turned_away(request, path) or await handler(request)
        if how == "hang-reply":
            await fault.released.wait()
        if how in ("cut", "cut-reply") and request.transport:
            request.transport.abort()
        self.answers.append((path, response.status, time.monotonic()))
        return response

    def _turned_away(self, request, path):
        """Interactions need no token, and are free of the global rate limit."""
        if path.startswith(("/interactions", "/webhooks")):
            return None
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _error(401, 0)
        now = time.monotonic()
        while self._latest and self._latest[0] < now - 1:
            self._latest.popleft()
        if len(self._latest) >= REQUESTS_A_SECOND:
            return _error(429, 0, is_global=True)
        self._latest.append(now)
        return None

    async def _gateway(self, request):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": self.gateway.url, "shards": 1, "session_start_limit": limit})

    async def _commands(self, request):
        if request.method == "PUT":
            ids = {"id": str(payloads.new_id()), "application_id": str(payloads.BOT)}
            self.commands = [command | ids for command in request[_BODY][0]]
        return _json(self.commands)

    async def _open_dm(self, request):
        return _json(self.dm(int(request[_BODY][0]["recipient_id"])).json())

    async def _send(self, request):
        channel, (body, files) = self.channels[int(request.match_info["channel"])], request[_BODY]
        if refusal := channel.refusal():
            return _error(*refusal)
        if body.get("enforce_nonce") and body["nonce"] in self._nonces:
            self.repeats += 1
            return _json(self._nonces[body["nonce"]].json())
        message = self._nonces[body["nonce"]] = Message(channel.id).write(body, files)
        channel.archived = False
        channel.messages.append(message)
        channel.sent.append(replace(message))
        return _json(message.json())

    async def _latest_messages(self, request):
        channel = self.channels[int(request.match_info["channel"])]
        if refusal := channel.refusal():
            return _error(*refusal)
        latest = channel.messages[::-1][: int(request.query["limit"])]
        return _json([message.json() for message in latest])

    async def _one_message(self, request):
        channel = self.channels[int(request.match_info["channel"])]
        if refusal := channel.refusal(editing=request.method != "GET"):
            return _error(*refusal)
        wanted = int(request.match_info["message"])
        message = next((each for each in channel.messages if each.id == wanted), None)
        if message is None:
            return _error(404, 10008)
        if request.method == "DELETE":
            channel.messages.remove(message)
            return web.Response(status=204)
        if request.method == "PATCH":
            message.write(*request[_BODY])
        return _json(message.json())

    async def _acknowledge(self, request):
        interaction, (body, files) = self._interactions[request.match_info["token"]], request[_BODY]
        if interaction.expired:
            interaction.settle(None)
            return _error(404, 10062)
        if interaction.acknowledged_at:
            return _error(400, 40060)
        interaction.acknowledged_at = time.monotonic()
        if body["type"] == 6:
            interaction.original = interaction.message
        else:
            interaction.original = Message(interaction.channel.id).write(body["data"], files)
        if body["type"] in (4, 8):
            interaction.settle(interaction.original)
        return _json({"interaction": {"id": str(interaction.id), "type": body["type"]}})

    async def _reply(self, request):
        interaction = self._interactions[request.match_info["token"]]
        if not interaction.acknowledged_at:
            return _error(404, 10015)
        is_edit = request.method == "PATCH"
        message = interaction.original if is_edit else Message(interaction.channel.id)
        try:
            interaction.settle(message.write(*request[_BODY]))
        except KeyError:
            # It was to keep an attachment that the message does not have.
            return _error(400, 50035)
        return _json(message.json())


_BODY = web.RequestKey("body", tuple)


async def _read(request):
    """A request's JSON, and the size of each file by its number."""
    if request.content_type != "multipart/form-data":
        return json.loads(await request.read() or "{}"), {}
    body, files = {}, {}
    async for part in await request.multipart():
        if part.name == "payload_json":
            body = json.loads(await part.read())
        else:
            files[int(part.name.removeprefix("files[")[:-1])] = len(await part.read())
    return body, files


def _json(data, status=200):
    # discord.py takes a reply for JSON only without a charset, and a 429 for Discord's by its Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


def _error(status, code, message="An error", is_global=False):
    limit = {"retry_after": 0.2, "global": is_global} if status == 429 else {}
    return _json({"code": code, "message": message} | limit, status)


def _about_one(answer):
    async def handler(request):
        status, data = answer(int(request.match_info["id"]), request[_BODY][0])
        return _json(data, status)

    return handler


def _always(data):
    async def handler(request):
        return _json(data)

    return handler
