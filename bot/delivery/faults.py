"""What Discord's refusals mean."""

import aiohttp
import discord

from db.kinds import Trouble

UNKNOWN_MESSAGE = 10008
NETWORK_ERRORS = (aiohttp.ClientError, OSError, discord.RateLimited)

_SLOW_DOWN = (20016, 20028, 20029, 30046, 40003)
_BLOCKED_BY_CLOUDFLARE = 40333
_CLOSED_DMS = (50007, 50278)
_TROUBLES = {
    50001: Trouble.ACCESS,
    50013: Trouble.PERMISSION,
    400001: Trouble.UPLOADS,
    **dict.fromkeys((10003, 10004), Trouble.GONE),
    **dict.fromkeys((50083, 160005, 160006), Trouble.LOCKED),
    **dict.fromkeys((200000, 240000), Trouble.BLOCKED),
}


def may_pass(error: discord.HTTPException) -> bool:
    is_slowed = error.code in (*_SLOW_DOWN, _BLOCKED_BY_CLOUDFLARE)
    return is_slowed or error.status >= 500 or error.status in (401, 429)


def trouble_of(error: discord.HTTPException) -> Trouble | None:
    """What is wrong with the destination, or `None` if the message was at fault."""
    is_shut_out = error.status in (403, 404) or error.code in _CLOSED_DMS
    return _TROUBLES.get(error.code, Trouble.PERMISSION if is_shut_out else None)


def reason(error: discord.HTTPException) -> str:
    return f"{error.status} {error.code}: {error.text}"
