"""The token, and what can go wrong between it and Discord."""

import base64
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot import envfile
from bot.cli.output import VOICE, Problem

_AUTHENTICATION_FAILED = 4004


class Unreachable(Problem):
    """Discord gave no verdict on the token."""


def require_token(token: str) -> None:
    """What can be told without asking Discord."""
    path = str(envfile.location())
    if not token and (stray := envfile.misnamed()):
        raise Problem(VOICE("token-misnamed", path=str(stray)))
    if not token:
        raise Problem(VOICE("token-missing", path=path))
    if not re.fullmatch(r"[!-~]+", token):
        raise Problem(VOICE("token-garbled"))


def application_id(token: str) -> int | None:
    """A bot's token has three parts, and the first is its id."""
    if token.count(".") == 2:
        with suppress(ValueError):
            return int(base64.urlsafe_b64decode(token.partition(".")[0] + "=="))
    return None


@contextmanager
def explained(token: str) -> Iterator[None]:
    """Turn a failed login or a lost connection into a `Problem`."""
    try:
        yield
    except discord.LoginFailure:
        raise _refusal(token) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise _refusal(token) from None
        raise Problem(VOICE("discord-hung-up", code=str(error.code))) from None
    except discord.PrivilegedIntentsRequired:
        raise Problem(VOICE("discord-hung-up", code="4014")) from None
    except discord.HTTPException as error:
        if error.status == 401:
            raise _refusal(token) from None
        if error.status == 400:
            raise
        raise Unreachable(VOICE("discord-unwell", status=str(error.status))) from None
    except aiohttp.ClientConnectorCertificateError:
        raise Unreachable(VOICE("discord-untrusted")) from None
    except (aiohttp.ClientError, discord.GatewayNotFound, ConnectionError, TimeoutError):
        raise Unreachable(VOICE("discord-unreachable")) from None


def _refusal(token: str) -> Problem:
    # The portal shows an id, a public key and a client secret before it shows the token.
    if re.fullmatch(r"\d{17,20}|[0-9a-f]{64}|[\w-]{32}", token):
        return Problem(VOICE("token-mistaken"))
    if envfile.in_environment(envfile.TOKEN):
        return Problem(VOICE("token-refused.environment"))
    return Problem(VOICE("token-refused"))
