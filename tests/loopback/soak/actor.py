"""People who do one thing after another, and know at each moment what must be stored."""

import asyncio
from abc import ABC, abstractmethod
from functools import partial

from bot.messages.control import Control
from tests.loopback.party import Party
from tests.loopback.payloads import new_id

_NOTHING = object()


class Actor(ABC):
    kind = ""
    reach = 150
    """The longest fuse, in statements: a step or two, with the messages that follow."""

    def __init__(self, bot, random, counts):
        self.bot, self.random, self.counts = bot, random, counts
        self.has_turn = asyncio.Event()
        self.doing = None
        self._stored, self._expected = lambda: None, None
        self._attempted = _NOTHING

    @abstractmethod
    async def episode(self):
        """One game, or one league."""

    async def act(self):
        while True:
            await self.episode()

    def check(self):
        """After a kill: all that was answered is stored, and the rest whole or not at all."""
        stored = self._stored()
        assert stored in (self._expected, self._attempted), (self.doing, stored, self._expected)

    @property
    def is_unanswered(self):
        return self._attempted is not _NOTHING

    @property
    def stage(self):
        if not self.is_unanswered:
            return "after an answer"
        is_saved = self._stored() == self._attempted
        return "between a commit and its answer" if is_saved else "before a commit"

    def watch(self, stored):
        """From here on, `stored` tells what the steps change."""
        self._stored, self._expected = stored, stored()

    async def step(self, press, result, kind=None, is_repeated=True):
        """Press until there is an answer, as a person would. A second press must change nothing."""
        self.doing = kind or self.kind
        await self._turn()
        self._attempted = result
        reply = None
        while not reply:
            await self._turn()
            if not is_repeated and self._stored() == result:
                break
            reply = await press()
        assert self._stored() == result, (self.doing, self._stored(), result, reply and reply.text)
        self._expected, self._attempted = result, _NOTHING
        self.counts[f"steps in {self.doing}"] += 1
        return reply

    async def look(self, press):
        """A press that changes nothing."""
        return await self.step(press, self._expected, self.doing)

    async def wait_for(self, condition):
        await self._turn()
        while not (met := condition()):
            await asyncio.sleep(0.01)
            await self._turn()
        return met

    def pressing(self, party, user, op, arg="", stamp=None):
        return partial(party.press, user, Control(op, party.id or 0, arg, stamp))

    def new_party(self, key, people, **options):
        """On a server of its own, which has no limit to reach."""
        return Party(self.bot, key, people, self.bot.discord.channel(new_id()), **options)

    async def begin(self, party, leaver=None):
        """Open a lobby, fill it and start its game."""
        host, *guests = party.users
        is_solo = "computers" in party.options
        self.watch(partial(self._lobby, party))
        step = partial(self.step, kind="lobbies")
        opening = partial(party.slash, host, "new", game=party.game.key, **party.options)
        await step(opening, [("playing" if is_solo else "lobby", {host})])
        seated = {host}
        if leaver:
            await step(partial(party.slash, leaver, "join"), [("lobby", {host, leaver})])
            await step(self.pressing(party, leaver, "leave"), [("lobby", {host})])
        for guest in guests:
            seated = seated | {guest}
            await step(partial(party.slash, guest, "join"), [("lobby", seated)])
        if not is_solo:
            await step(partial(party.slash, host, "start"), [("playing", seated)])
        return party

    async def retire(self, *parties):
        """Once all is delivered their servers go, so that each start is told of few."""
        for party in parties:
            await self.wait_for(lambda: not party.owed)  # noqa: B023
            party.channel.deleted = True

    def _lobby(self, party):
        guild_id = party.channel.guild_id
        tables = self.bot.sql("SELECT id, status FROM tables WHERE guild_id = ?", guild_id)
        party.id = tables[0]["id"] if tables else None
        seated = [seat["user_id"] for seat in party.seats if seat["user_id"]]
        assert len(seated) == len(set(seated))
        return [(table["status"], set(seated)) for table in tables]

    async def _turn(self):
        while not self.has_turn.is_set():
            await self.has_turn.wait()
        if self.doing == self.kind:
            self.bot.prime_fuse()
