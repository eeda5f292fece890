"""The call to an uptime monitor, against a server of the test's own."""

import asyncio
import socket

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli import monitor


async def answer(request):
    how = request.match_info["how"]
    if how == "never":
        await asyncio.Event().wait()
    return web.Response(status=int(how), headers={"Location": "/200"})


@pytest.fixture
async def server():
    app = web.Application()
    app.router.add_get("/{how}", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        yield server


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (200, None),
        (302, "it redirects, so set the final address"),
        (404, "error 404, so check the address"),
        (503, "error 503"),
    ],
)
async def test_a_monitors_answer_is_put_in_a_hosts_words(server, status, said):
    assert await monitor._call(str(server.make_url(f"/{status}"))) == said


async def test_a_silent_monitor_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(monitor, "PATIENCE", 0.05)
    assert "did not answer" in await monitor._call(str(server.make_url("/never")))


async def test_a_monitor_without_https_is_told_from_one_that_is_down(server):
    said = await monitor._call(str(server.make_url("/200").with_scheme("https")))
    assert "no secure connection" in said
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        said = await monitor._call(f"http://127.0.0.1:{deaf.getsockname()[1]}/secret")
    assert "cannot be reached" in said
    assert "secret" not in said
