"""Runs the `pesthouse` command against a loopback Discord, and lets it reach nothing else.

Usage: python -m tests.loopback.launcher PORT ARGUMENTS...
"""

import sys

HOST = "127.0.0.1"


def guard(port):
    """An audit hook. On Windows asyncio connects to a port of its own, so there any will do."""

    def hook(event, args):
        if event in ("socket.connect", "socket.sendto", "socket.sendmsg") and args[1] is not None:
            allowed = args[1][0] == HOST and (args[1][1] == port or sys.platform == "win32")
        elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
            allowed = args[0] == HOST
        else:
            return
        if not allowed:
            raise PermissionError(f"only the loopback Discord may be reached: {event} {args}")

    return hook


def prepare(port):
    """Returns the command."""
    sys.addaudithook(guard(port))

    import discord
    import yarl

    import bot.app
    from bot.cli import app

    async def identify_at_once(*_, **__):
        pass

    discord.http.Route.BASE = f"http://{HOST}:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    discord.Client.before_identify_hook = identify_at_once
    # A busy machine must not run out of time for a clean stop.
    bot.app.GRACE = 60
    return app


if __name__ == "__main__":
    prepare(int(sys.argv.pop(1)))(prog_name="pesthouse")
