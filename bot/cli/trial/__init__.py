"""`pesthouse try`: the real bot on a simulated Discord, played in a browser on this machine."""

import asyncio
import contextlib
import webbrowser
from collections.abc import AsyncIterator

from bot.cli.output import VOICE, console
from bot.cli.trial.page import TrialPage
from bot.cli.trial.simulation import PLAYERS, simulate
from render.voice import Voice


@contextlib.asynccontextmanager
async def open_trial(
    players: int, port: int | None = None, voice: Voice = VOICE
) -> AsyncIterator[TrialPage]:
    async with simulate(players, voice) as simulation:
        page = TrialPage(simulation, voice, port)
        async with page, simulation.running_clock(page.catch_up):
            yield page


@contextlib.asynccontextmanager
async def playable_page(players: int, port: int | None) -> AsyncIterator[str]:
    """Serve the page on loopback, and give its address."""
    async with open_trial(players, port) as page:
        yield page.url


async def serve(players: int, port: int | None, opens_browser: bool) -> None:
    async with playable_page(players, port) as url:
        console.print(VOICE("trial-ready", url=url, players=VOICE.all_of(PLAYERS[:players])))
        if opens_browser:
            await asyncio.to_thread(_open, url)
        await asyncio.Event().wait()


def _open(url: str) -> None:
    # Without a desktop, Python would start a text browser, which takes over the terminal.
    with contextlib.suppress(webbrowser.Error):
        browser = webbrowser.get()
        if type(browser) not in (webbrowser.GenericBrowser, webbrowser.Elinks):
            browser.open(url)
