"""`pesthouse try`."""

from urllib.parse import urlsplit

import aiohttp

from bot.cli import trial


async def test_try_serves_its_page_on_loopback():
    async with trial.playable_page(3, None) as url, aiohttp.ClientSession() as session:
        assert urlsplit(url).hostname in ("127.0.0.1", "localhost")
        async with session.get(url) as response:
            assert (response.status, response.content_type) == (200, "text/html")
