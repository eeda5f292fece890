"""A league on a simulated server, run through its buttons."""

import re

from tests.bot.world import NAMES


class Club:
    def __init__(self, world):
        self.world = world
        self.organiser = world.person("Odo")
        self.players = []

    async def open(self, people, game="pathogen", **given):
        reply = await self.organiser.slash("league", game=game, **given)
        assert self.world.sql("SELECT * FROM leagues"), reply
        for number in range(people):
            await self.sign_up(NAMES[number] if number < len(NAMES) else f"Pilgrim {number}")
        return self

    async def sign_up(self, name):
        self.players.append(player := self.world.person(name))
        return await player.tap(self.bulletin, "league-join:")

    async def start(self, people, game="pathogen", **given):
        await self.open(people, game, **given)
        await self.organiser.tap(self.bulletin, "league-start:")
        return self

    @property
    def bulletin(self):
        return self._posts[0]

    @property
    def news(self):
        return self._posts[1:]

    @property
    def _posts(self):
        """Without Discord's own lines about new threads."""
        return [message for message in self.world.messages() if message.taps]

    @property
    def row(self):
        return self.world.sql("SELECT * FROM leagues ORDER BY id DESC")[0]

    @property
    def games(self):
        """Those under way."""
        rows = self.world.sql("SELECT id FROM tables WHERE status = 'playing' ORDER BY id")
        return [row["id"] for row in rows]

    def look_at(self, game):
        """Makes it the world's table, and returns its thread and its players by seat."""
        self.world.table_id = game
        wanted = self.world.table["channel_id"]
        threads = (
            thread for channel in self.world.guild.channels.values() for thread in channel.threads
        )
        return next((thread for thread in threads if thread.id == wanted), None), self.world.seats

    async def resign(self, game, seat):
        thread, seats = self.look_at(game)
        await seats[seat].tap(await seats[seat].slash("resign", thread), "resign:")

    async def screen(self, player, *taps):
        reply = await player.tap(self.bulletin, "league:")
        for tap in taps:
            reply = await player.tap(reply, tap)
        return reply

    async def points(self):
        """By name, in the order of the standings, as a spectator reads them."""
        watcher = self.world.person("Watcher")
        page = await watcher.tap(self.bulletin, "league-standings:")
        text = page.text
        while page.find("Next page"):
            page = await watcher.tap(page, "Next page")
            text += page.text
        return {name: float(n) for name, n in re.findall(r"\.\*\* (.+?) · \*\*([\d.]+)", text)}
