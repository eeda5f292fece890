"""People who play a game in one channel, and keep their own account of every move."""

import asyncio
import json
from collections import Counter
from typing import NamedTuple

from bot.messages.control import Control
from bot.output.parts import LIST_PREFIX
from bot.tables.moves import Stamp
from render import PRESENTERS
from render.voice import Voice
from rules import GAMES
from rules import record as records
from rules.chance import Chance
from tests.loopback.payloads import EPHEMERAL, Message, new_id
from tests.loopback.process import PATIENCE, until


class Decision(NamedTuple):
    user: int
    control: Control
    number: int
    """The row of the log that it should become."""

    @property
    def row(self):
        return self.number, self.control.stamp.seat, self.control.arg


class Party:
    def __init__(self, bot, key, people=2, channel=None, **options):
        self.bot, self.discord, self.game = bot, bot.discord, GAMES[key]
        self.channel = channel or self.discord.channel()
        self.users = [new_id() for _ in range(people)]
        self.options = options
        self.id = None
        self.account = []
        """The row of the log for each move that the bot has answered."""
        self.counts = Counter()

    # Clicks

    async def slash(self, user, name, channel=None, is_admin=False, **options):
        """The reply, or `None` if the bot died first."""
        name, _, subcommand = name.partition(" ")
        listed = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value}
            for key, value in options.items()
        ]
        if subcommand:
            listed = [{"name": subcommand, "type": 1, "options": listed}]
        data = {"id": "1", "type": 1, "name": name, "options": listed}
        asked = await self.discord.interact(user, channel or self.channel, data, is_admin=is_admin)
        return await answer(asked)

    async def click(self, user, control, message=None, **settings):
        """Press a control, on an old panel unless a message is given, without waiting."""
        message = message or Message(self.channel.id, {"flags": EPHEMERAL})
        data = {"custom_id": str(control), "component_type": 2}
        channel = self.discord.channels[message.channel_id]
        return await self.discord.interact(user, channel, data, message, **settings)

    async def press(self, user, control, message=None, **settings):
        return await answer(await self.click(user, control, message, **settings))

    async def pick(self, user, message, value):
        """An entry of a list. `None` if it still shows as picked, since then nothing is sent."""
        if value in message.selected:
            return None
        message.selected = {value}
        data = {"custom_id": LIST_PREFIX, "component_type": 3, "values": [value]}
        channel = self.discord.channels[message.channel_id]
        return await answer(await self.discord.interact(user, channel, data, message))

    async def play_suggestion(self, user, action):
        """Type an action and pick its suggestion, of which a client sends the name."""
        typing = {"name": "action", "type": 3, "value": action, "focused": True}
        data = {"id": "1", "type": 1, "name": "play", "options": [typing]}
        offered = await answer(
            await self.discord.interact(user, self.channel, data, is_typing=True)
        )
        (name,) = (each["name"] for each in offered.body["choices"] if each["value"] == action)
        return await self.slash(user, "play", action=name)

    # Playing

    async def gather(self):
        """Open a lobby and fill it, going on from wherever a kill left it."""
        host, *guests = self.users
        while True:
            await self.bot.is_up.wait()
            found = self.bot.sql("SELECT id FROM tables WHERE channel_id = ?", self.channel.id)
            self.id = found[0]["id"] if found else None
            seated = [seat["user_id"] for seat in self.seats]
            if not found:
                # With computers and no invitation, a game starts at once.
                await self.slash(host, "new", game=self.game.key, **self.options)
            elif absent := [guest for guest in guests if guest not in seated]:
                await self.slash(absent[0], "join")
            else:
                return self

    async def begin(self):
        await self.gather()
        while await self.bot.is_up.wait() and self.table["status"] == "lobby":
            await self.slash(self.users[0], "start")
        return self

    def decide(self):
        """A sensible move for an awaited person, or `None` if no person is awaited."""
        found = self.bot.sql(
            "SELECT * FROM tables JOIN seats ON table_id = id"
            " WHERE id = ? AND awaited_since NOT NULL AND level IS NULL ORDER BY seat",
            self.id,
        )
        if not found:
            return None
        row, game = found[0], self.game
        state, seat = game.load(row["state"]), row["seat"]
        chance = Chance(f"party:{row['log_length']}")
        view = game.view(state, seat)
        action = game.suggest(view, game.actions(state, seat), chance)
        op = "confirm" if PRESENTERS[game.key].label(view, action, Voice()).harm else "act"
        control = Control(op, self.id, str(action), Stamp(seat, row["counter"]))
        return Decision(row["user_id"], control, row["log_length"])

    async def insist(self, decision):
        """Press until there is an answer, as a person would. Stale presses must change nothing."""
        while not (reply := await self.press(decision.user, decision.control)):
            await self.bot.is_up.wait()
            was_saved = self.table["log_length"] != decision.number
            self.counts["unanswered and saved" if was_saved else "unanswered and not saved"] += 1
        return reply

    async def move(self, decision=None):
        decision = decision or await until(self.decide, "a person's turn")
        reply = await self.insist(decision)
        self.account.append(decision.row)
        self.counts["moves"] += 1
        return reply

    async def undo(self, decision):
        await self.insist(
            decision._replace(control=Control("undo", self.id, "", decision.control.stamp))
        )
        self.account.pop()
        self.counts["undos"] += 1

    async def play_until(self, condition):
        while not condition():
            await self.move()

    async def hand_off(self):
        before = self.table["shown_moment"]
        await self.play_until(lambda: self.table["shown_moment"] > before)

    # What is stored, and what was posted

    @property
    def table(self):
        return self.bot.sql("SELECT * FROM tables WHERE id = ?", self.id)[0]

    @property
    def seats(self):
        return self.bot.sql("SELECT * FROM seats WHERE table_id = ? ORDER BY seat", self.id)

    @property
    def owed(self):
        return self.bot.sql("SELECT * FROM outbox WHERE table_id = ? AND failure IS NULL", self.id)

    @property
    def posts(self):
        """Every post that was sent, as it was sent."""
        return _with_boards(self.channel.sent)

    @property
    def live_posts(self):
        return _with_boards(self.channel.messages)

    async def delivered(self):
        await until(lambda: not self.owed, "the outbox to empty")

    def check_moves(self):
        """The log has each answered move once and nothing else, and leads to the stored state."""
        table, seats = self.table, self.seats
        log = self.bot.sql("SELECT * FROM log WHERE table_id = ? ORDER BY number", self.id)
        chosen = [r for r in log if r["cause"] == "choice" and seats[r["seat"]]["user_id"]]
        assert [(r["number"], r["seat"], r["action"]) for r in chosen] == self.account
        state = self.game.load(table["state"])
        record = records.Record.of(
            self.game,
            state,
            players=len(seats),
            seed=table["seed"],
            options=json.loads(table["options"]),
            actions=tuple((row["seat"], row["action"]) for row in log),
        )
        assert records.replay(self.game, record) == state

    async def check(self):
        """Between people, each stored moment is a hand-off, and has its one post."""
        await self.delivered()
        self.check_moves()
        assert len(self.posts) == self.table["moments"]
        self.check_tidy()

    def check_tidy(self):
        assert [post.id for post in self.live_posts] == [self.posts[-1].id]
        awaited = {seat["user_id"] for seat in self.seats if seat["awaited_since"]}
        for user in self.users:
            dms = self.discord.dm(user).messages
            assert len(dms) <= (self.table["status"] == "playing")
            assert user in awaited or not any("Your move" in dm.text for dm in dms)


def _with_boards(messages):
    return [m for m in messages if any(each["filename"] == "board.png" for each in m.attachments)]


async def answer(interaction):
    return await asyncio.wait_for(asyncio.shield(interaction.answer), PATIENCE)
