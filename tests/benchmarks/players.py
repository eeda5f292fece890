"""People who tap through a stocked game: by its script, or as fast as a computer answers."""

import asyncio
import contextlib
import time
from collections import deque
from itertools import chain, repeat

from bot.messages.control import Control
from bot.messages.place import Place
from bot.tables.moves import Stamp
from tests.benchmarks import stock
from tests.loopback.party import Party, answer
from tests.loopback.process import PATIENCE


class Stocked(Party):
    def __init__(self, bot, table_id, original):
        channel = bot.discord.channels[stock.channel_id(table_id)]
        super().__init__(bot, original.table.game, 0, channel)
        self.id, self.original = table_id, original
        self._panel = None

    async def tap(self, user, controls, run):
        """Each in turn, and then any confirmation. Returns the last click."""
        locale = self.original.locale
        while controls:
            control, name = controls.pop(0), stock.user_name(user, locale)
            click = await self.click(user, control, self._panel, locale=locale, name=name)
            self._panel = await answer(click)
            controls += [each for each in self._panel.controls if each.startswith("ph:confirm:")]
            run.acknowledgements.append(click.acknowledged_at - click.at)
            run.panels.append(click.answered_at - click.at)
        return click

    @property
    def is_asked(self):
        moves = (each for each in self._panel.controls if each.startswith(("ph:act:", "ph:open:")))
        return any(Control.parse(each).stamp for each in moves)


class Scripted(Stocked):
    """Opens the panel from a post, and clicks through its menus to each move."""

    def __init__(self, bot, table_id, original):
        super().__init__(bot, table_id, original)
        self.script = deque(original.script)
        self.handed_off_at = []

    async def play(self, run):
        step = self.script.popleft()
        user, stamp = stock.user_id(self.id, step.seat), Stamp(step.seat, step.counter)
        controls = [] if self._panel else [Control("turn", self.id)]
        controls += [Control("open", self.id, str(Place(menu)), stamp) for menu in step.menus]
        click = await self.tap(user, [*controls, Control("act", self.id, step.action, stamp)], run)
        self.account.append(step.action)
        if step.awaits_computers:
            async with asyncio.timeout(PATIENCE):
                while not self.is_asked:
                    await self.discord.edited(self._panel)
            run.computers.append(time.monotonic() - click.at)
        if step.posts:
            self.handed_off_at.append(click.at)
            # Against computers, the same panel goes on.
            self._panel = self._panel if step.awaits_computers else None
        return step

    def post_times(self, since):
        """Against computers a post is edited, and calls nobody."""
        if self.original.is_solo:
            return []
        # One that has not come has taken at least until now.
        sent = chain((post.at for post in self.posts), repeat(time.monotonic()))
        pairs = zip(sent, self.handed_off_at, strict=False)
        return [posted - at for posted, at in pairs if at > since]

    def kept_to_script(self):
        made = self.bot.sql(
            "SELECT action FROM log JOIN seats USING (table_id, seat) WHERE table_id = ?"
            " AND number >= ? AND cause = 'choice' AND level IS NULL ORDER BY number",
            *(self.id, self.original.table.log_length),
        )
        return [row["action"] for row in made] == self.account


class Hasty(Stocked):
    """One person against computers, who moves as soon as the panel asks."""

    async def play(self, run, pause=0):
        """To the end of the game, or of the person's part in it."""
        while decision := self.decide():
            turn = self.table["turn"]
            click = await self.tap(decision.user, [decision.control], run)
            run.moves += 1
            while not self.is_asked and self._goes_on():
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(self.discord.edited(self._panel), 1)
            waited = time.monotonic() - click.at
            if self.is_asked and self.table["turn"] > turn + 1:
                run.computers.append(waited)
            await asyncio.sleep(pause)

    def _goes_on(self):
        is_in = any(seat["user_id"] and not seat["out"] for seat in self.seats)
        return is_in and self.table["status"] == "playing"
