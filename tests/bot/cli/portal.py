"""Just enough of Discord, on loopback, to accept or refuse a login."""

import asyncio
import base64
import json

from aiohttp import web

BOT_ID = 123456789012345678
TOKEN = f"{base64.b64encode(str(BOT_ID).encode()).decode().rstrip('=')}.made-up.only-for-tests"
USER = {"id": str(BOT_ID), "username": "Pesthouse", "discriminator": "0", "avatar": None}


def reply(body, status=200):
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


class Portal:
    def __init__(self):
        self.requests = []
        self.application = {}
        self.commands = []
        self.refusals = {}
        """The status with which to answer a request, by its method and its path's last part."""
        self.hangs_up_with = None
        self.closed_with = asyncio.get_running_loop().create_future()

    async def start(self):
        app = web.Application()
        app.router.add_get("/", self._gateway)
        app.router.add_route("*", "/api/{path:.*}", self._api)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self._address = f"ws://127.0.0.1:{self.port}/"

    async def stop(self):
        await self._runner.cleanup()

    async def _api(self, request):
        path, authorization = request.match_info["path"], request.headers["Authorization"]
        self.requests.append((request.method, path))
        if authorization != f"Bot {TOKEN}":
            return reply({"code": 0, "message": "401: Unauthorized"}, 401)
        if status := self.refusals.get((request.method, path.rpartition("/")[2])):
            return reply({"code": 0, "message": f"Not for {authorization}"}, status)
        if request.method == "PUT" and path.endswith("/commands"):
            self.commands = [
                command | {"id": str(number), "application_id": str(BOT_ID)}
                for number, command in enumerate(await request.json(), 1)
            ]
        application = {
            **dict.fromkeys(("name", "description", "verify_key"), ""),
            **dict.fromkeys(("bot_public", "bot_require_code_grant"), False),
            "id": str(BOT_ID),
            "icon": None,
            "owner": USER,
        }
        answers = {
            "users/@me": USER,
            "oauth2/applications/@me": application | self.application,
            "gateway/bot": {"url": self._address, "shards": 1, "session_start_limit": {}},
            f"applications/{BOT_ID}/commands": self.commands,
        }
        return reply(answers[path])

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for message in socket:
            if message.json()["op"] == 1:
                await socket.send_json({"op": 11})
            elif self.hangs_up_with:
                await socket.close(code=self.hangs_up_with)
            else:
                ready = {"user": USER, "guilds": [], "shard": [0, 1], "session_id": "session"}
                ready["resume_gateway_url"] = self._address
                await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
        if not self.closed_with.done():
            self.closed_with.set_result(socket.close_code)
        return socket
