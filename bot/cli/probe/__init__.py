"""`pesthouse doctor --channel`: tries each kind of message on Discord itself.

Its report is for sharing, so no line has a token, an id, a name or a path. It opens neither the
gateway nor the database, and so disturbs no running bot.
"""

import asyncio
import logging

import discord
import typer

from bot.cli import login, pasted, process
from bot.cli.output import VOICE, Problem, console, problems_are_fatal
from bot.cli.probe import access
from bot.cli.probe.checks import Checks
from bot.cli.probe.visit import PATIENCE, Visit
from bot.cli.report import Report, versions
from bot.settings import Settings


def examine(typed: str) -> None:
    with problems_are_fatal():
        channel_id, token = pasted.channel_id(typed), Settings().token
        login.require_token(token)
        # Its warnings about rate limits quote addresses, which hold ids.
        logging.getLogger("discord").setLevel(logging.CRITICAL)
        report = Report()
        with login.explained(token):
            asyncio.run(process.until_stopped(_examine(report, token, channel_id)))
    if report.problems:
        raise typer.Exit(1)


async def _examine(report: Report, token: str, channel_id: int) -> None:
    quiet = discord.AllowedMentions.none()
    closing = "probe-untried"
    async with discord.Client(
        intents=discord.Intents(guilds=True), allowed_mentions=quiet
    ) as client:
        try:
            # A refused token ends the command before the report, since its cure names a path.
            async with asyncio.timeout(PATIENCE):
                await client.login(token)
            console.print(f"{versions()}, discord.py {discord.__version__}")
            with report.checking(), login.explained(token), access.explained():
                async with asyncio.timeout(PATIENCE):
                    await access.check(report, client, channel_id)
                closing = "probe-unchecked"
                await _visit(report, Visit(client, channel_id))
        except asyncio.CancelledError:
            report.problem(VOICE("probe-stopped"))
    console.print(f"\n{VOICE(closing)}")
    console.print(f"\n{VOICE('probe-verdict', count=report.problems)}")


async def _visit(report: Report, visit: Visit) -> None:
    try:
        await Checks(report, visit).run()
    finally:
        clearing = asyncio.ensure_future(_clear_up(report, visit))
        try:
            await asyncio.shield(clearing)
        finally:
            # Ctrl+C may come during the clearing too.
            await clearing


async def _clear_up(report: Report, visit: Visit) -> None:
    with report.checking():
        if not await visit.clear_up():
            raise Problem(VOICE("probe-left", heading=visit.heading))
        report.ok("probe-cleared")
