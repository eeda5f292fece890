"""`pesthouse`, in a process that can reach one port on loopback and nothing else."""

import os
import sys

import discord


def confine(port):
    def audit(event, arguments):
        if event == "socket.connect":
            target = arguments[1]
        elif event == "socket.getaddrinfo":
            target = (arguments[0], port)
        else:
            return
        # Windows makes each event loop a pair of sockets on loopback.
        if target[0] != "127.0.0.1" or (target[1] != port and os.name != "nt"):
            os.write(2, f"FORBIDDEN: {event} {target}\n".encode())
            os._exit(99)

    sys.addaudithook(audit)
    # With port 0 nothing can be reached, and simcord finds the address that it expects.
    if port:
        discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"


if __name__ == "__main__":
    confine(int(sys.argv.pop(1)))
    from bot.cli import app

    app(prog_name="pesthouse")
