"""Calls the host's uptime monitor while the bot is healthy."""

import asyncio
import logging
from urllib.parse import urlsplit

import aiohttp

log = logging.getLogger(__name__)

REST = 50
PATIENCE = 10
"""Both are seconds. The first pulse after the rest comes a minute after the last call."""


def host_of(address: str) -> str:
    """All that is ever shown of it."""
    return urlsplit(address).hostname or ""


async def keep_calling(address: str, pulse: asyncio.Event) -> None:
    """Each call waits for a new sign of life. A spell of failures is logged once."""
    last_fault = None
    while True:
        await pulse.wait()
        fault = await _call(address)
        if fault and fault != last_fault:
            log.warning("HEALTH_URL, at %s, did not take the call: %s", host_of(address), fault)
        last_fault = fault
        await asyncio.sleep(REST)
        pulse.clear()


async def _call(address: str) -> str | None:
    """What went wrong. An error's own words may quote the address, so only its kind is given."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE)) as session,
            session.get(address, allow_redirects=False) as response,
        ):
            if response.status >= 400:
                cure = ", so check the address" if response.status < 500 else ""
                return f"error {response.status}{cure}"
            return "it redirects, so set the final address" if response.status >= 300 else None
    except TimeoutError:
        return f"it did not answer in {PATIENCE} s"
    except aiohttp.ClientSSLError:
        return "no secure connection could be made, so check the address and this machine's date"
    except aiohttp.ClientConnectorError:
        return "it cannot be reached, so check the address and this machine's connection"
    except (aiohttp.ClientError, OSError, ValueError) as error:
        return f"the call broke off ({type(error).__name__})"
