"""The real bot on a simulated Discord. Every request is checked against Discord's limits."""

import asyncio
import contextlib
import copy
import sqlite3
from dataclasses import dataclass
from unittest import mock

import discord
from discord.state import AutoShardedConnectionState
from simcord.backend import serializers
from simcord.interactions import base_payload
from simcord.results import InteractionResult

from bot.app import create_bot
from bot.messages.control import Control
from bot.messages.place import line_and_focus
from bot.settings import Settings
from rules import GAMES
from tests.bot import limits
from tests.clients import unlinked

HOUR, DAY = 3600, 86400
NAMES = ("Agnes", "Bertram", "Cecily", "Dunstan", "Edith", "Fulke")


def new_bot(path):
    return create_bot(Settings(_env_file=None, database_path=path))


@contextlib.asynccontextmanager
async def late_ready(env):
    """A bot that starts in here does all that it can before it hears READY."""
    gate, announce = asyncio.Event(), AutoShardedConnectionState._delay_ready

    async def held_back(state):
        await env.external_wait(gate.wait(), reason="READY is late")
        await announce(state)

    with mock.patch.object(AutoShardedConnectionState, "_delay_ready", held_back):
        yield
    await env.settle()
    gate.set()
    await env.settle()
    assert env.bot.is_ready()


@dataclass(frozen=True)
class Tap:
    """A button, or an entry of a list."""

    label: str
    control: Control
    list_id: str | None = None
    detail: str = ""


class NothingSent(Exception):
    """A list keeps its pick until its message is edited, and the same pick sends nothing."""


class Message:
    """A message as it was when the test looked at it."""

    def __init__(self, world, stored):
        self.id, self.channel_id = stored.id, stored.channel_id
        self.content, self.embeds = stored.content, list(stored.embeds)
        self.rows = list(stored.components)
        self.flags = discord.MessageFlags._from_value(stored.flags)
        self.pings = set(stored.allowed_mentions.users or ())
        self.attachments = list(stored.attachments)
        cdn = world.env.backend.cdn
        self.files = {file["filename"]: cdn.get(file["url"]) for file in stored.attachments}
        assert all(len(data or b"") <= limits.LARGEST_FILE for data in self.files.values())

    def __repr__(self):
        return f"{self.text}\n{[tap.label for tap in self.taps]}"

    def __contains__(self, text):
        """In its words, or in a picture as its description tells it."""
        return text in self.text or any(text in (a["description"] or "") for a in self.attachments)

    @property
    def text(self):
        return unlinked(self.markup)

    @property
    def markup(self):
        texts = [each["content"] for each in limits.of_type(self.rows, limits.TEXT)]
        return "\n".join(texts or [self.content, *(embed["description"] for embed in self.embeds)])

    @property
    def notifies(self):
        return not self.flags.suppress_notifications

    @property
    def taps(self):
        taps = []
        for item in limits.of_type(self.rows, limits.BUTTON, limits.LIST):
            taps += [
                Tap(
                    o["label"],
                    Control.parse(o["value"]),
                    item["custom_id"],
                    o.get("description", ""),
                )
                for o in item.get("options", ())
            ]
            if item["type"] == 2 and not item.get("disabled"):
                label = item.get("label") or item["emoji"]["name"]
                taps.append(Tap(label, Control.parse(item["custom_id"])))
        return taps

    @property
    def labels(self):
        return [tap.label for tap in self.taps]

    def find(self, wanted):
        """By the start of its label, or by `op:` or `op:argument`."""
        for tap in self.taps:
            op, (arg, _) = tap.control.op, line_and_focus(tap.control.arg)
            if tap.label.startswith(wanted) or wanted in (f"{op}:", f"{op}:{arg}"):
                return tap
        return None


class Player:
    def __init__(self, world, name, admin=False):
        self.world, self.name = world, name
        self.user = world.env.create_user(f"user{len(world.people)}", global_name=name)
        self.member = world.guild.add_member(self.user, roles=[world.admins] if admin else [])
        self.id = self.user.id
        self.locale = "en-US"

    async def slash(self, name, /, channel=None, **options):
        return await self._reply(self.member.slash(channel or self.world.channel, name, **options))

    async def slash_in_dm(self, name, /, **options):
        return await self._reply(self.user.slash(name, **options))

    async def play(self, action):
        return await self.slash("play", action=action)

    async def complete(self, typed="", command="play", option="action"):
        choices = await self.member.autocomplete(self.world.channel, command, option, typed)
        self.world.check()
        return {choice["value"]: choice["name"] for choice in choices}

    async def pick(self, value, typed="", command="play", option="action"):
        """Pick a suggestion, of which a client sends the name."""
        names = await self.complete(typed, command, option)
        return await self.slash(command, **{option: names[value]})

    async def tap(self, message, wanted):
        """Press what the message showed when it was looked at, even if it has changed since."""
        tap = wanted if isinstance(wanted, Tap) else message.find(wanted)
        assert tap, f"there is no {wanted!r} in {message!r}"
        return await self._reply(self.press(message, tap))

    async def press(self, message, tap):
        if tap.list_id:
            selected = self.world.env.backend.selected.setdefault(message.id, {})
            if selected.get((self.id, tap.list_id)) == tap.control:
                raise NothingSent(tap.label)
            selected[self.id, tap.list_id] = tap.control
        result = self.send_press(message, tap)
        await self.world.env.settle()
        return result

    def send_press(self, message, tap):
        """simcord's own click waits for the bot, and finds only what a message shows now."""
        backend = self.world.env.backend
        data = {"custom_id": str(tap.control), "component_type": 2}
        if tap.list_id:
            data = {"custom_id": tap.list_id, "component_type": 3, "values": [str(tap.control)]}
        record, payload = base_payload(
            backend,
            type=3,
            channel_id=message.channel_id,
            guild_id=backend.get_channel(message.channel_id).guild_id,
            user_id=self.id,
            data=data,
        )
        record.source_message_id = message.id
        stored = backend.messages[message.channel_id].get(message.id)
        # A client can press a message in the moment before it sees that it is deleted.
        stored = stored or next(each for each in self.world._sent if each.id == message.id)
        payload["message"] = serializers.message_payload(backend, stored)
        backend.emit("INTERACTION_CREATE", payload)
        return InteractionResult(self.world.env, record)

    async def fill(self, message, wanted, text):
        shown = await self.press(message, message.find(wanted))
        return await self._reply(self.member.submit_modal(shown, {"text": text}))

    async def panel(self):
        return await self.tap(self.world.post, "turn:")

    def close_dms(self):
        path = f"/channels/{self.user.dm_channel.id}/messages"
        self.world.env.inject_error("POST", path, status=403, code=50007, times=None)

    @property
    def dms(self):
        return self.world.messages(self.user.dm_channel)

    @property
    def sent_dms(self):
        return self.world.sent(self.user.dm_channel)

    async def _reply(self, interaction):
        return self.reply_to(await interaction)

    def reply_to(self, result):
        assert result.acknowledged
        self.world.check()
        reply = (result.followups or [result.response])[-1]
        in_dm = self.world.env.backend.get_channel(reply.channel_id).guild_id is None
        assert reply.ephemeral or in_dm
        return Message(self.world, reply._message)


class World:
    def __init__(self, env, path):
        self.env, self.path = env, path
        env.backend.selected = {}
        self._sent = []
        commit = env.backend.commit_message

        def witnessed(*arguments, **more):
            self._sent.append(copy.deepcopy(stored := commit(*arguments, **more)))
            return stored

        env.backend.commit_message = witnessed
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("games")
        self.admins = self.guild.create_role(
            "admins", permissions=discord.Permissions(manage_guild=True)
        )
        self.people = []
        self.seed = "seed"
        self.table_id = None
        self._checked = 0

    def person(self, name=None, admin=False):
        self.people.append(Player(self, name or NAMES[len(self.people) % len(NAMES)], admin))
        return self.people[-1]

    def new_channel(self):
        return self.guild.create_text_channel(f"games-{len(self.guild.channels)}")

    def check(self):
        for request in self.env.http_requests[self._checked :]:
            self._checked += 1
            limits.check(request.method, request.path, request.json)

    async def start(self, game="popes", players=2, options="", channel=None):
        """A running game. Returns its players by seat."""
        if isinstance(players, int):
            players = [self.person() for _ in range(players)]
        host, *guests = players
        await host.slash("new", channel, game=game, **({"options": options} if options else {}))
        for guest in guests:
            await guest.slash("join", channel)
        assert "started" in (await host.slash("start", channel)).text or host.locale != "en-US"
        return self.seats

    async def at_once(self, *presses, then=None):
        """Presses that all reach the bot before it has answered one. `then` runs as the bot."""
        sent = [player.send_press(message, message.find(tap)) for player, message, tap in presses]
        if then:
            with self.env._bot_scope():
                then()
        await self.env.settle()
        return [press[0].reply_to(result) for press, result in zip(presses, sent, strict=True)]

    async def wait(self, seconds):
        await self.env.advance_time(seconds)
        self.check()

    async def stop(self):
        with self.env.time_context():
            await self.env.bot.close()

    async def restart(self, down_for=0):
        await self.stop()
        await self.env.advance_time(down_for)
        async with late_ready(self.env):
            await self.env.restart_bot(new_bot(self.path))
        self.check()

    def messages(self, channel=None):
        """What everybody in the channel can read."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [Message(self, message) for message in stored if not message.flags & 64]

    def sent(self, channel=None):
        """The same as each was sent, before any edit or deletion."""
        here = (m for m in self._sent if m.channel_id == (channel or self.channel).id)
        return [Message(self, message) for message in here if not message.flags & 64]

    @property
    def last(self):
        return self._latest(lambda message: True)

    @property
    def post(self):
        return self._latest(lambda message: message.attachments and message.components)

    def _latest(self, fits):
        stored = reversed(self.env.backend.messages[self.channel.id].values())
        return Message(self, next(m for m in stored if not m.flags & 64 and fits(m)))

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.path)) as connection, connection:
            connection.row_factory = sqlite3.Row
            return connection.execute(statement, values).fetchall()

    @property
    def table(self):
        """The row of the table in focus, which is the newest unless `table_id` names one."""
        rows = "SELECT * FROM tables WHERE id = ifnull(?, id) ORDER BY id DESC"
        return self.sql(rows, self.table_id)[0]

    @property
    def game(self):
        return GAMES[self.table["game"]]

    @property
    def state(self):
        stored = self.sql("SELECT text FROM boxes WHERE digest = ?", self.table["box"])
        box = self.game.box_type.from_text(stored[0]["text"]) if stored else None
        return self.game.load(self.table["state"], box=box)

    @property
    def log(self):
        rows = self.sql("SELECT * FROM log WHERE table_id = ? ORDER BY number", self.table["id"])
        return [(row["seat"], row["action"]) for row in rows]

    @property
    def seats(self):
        rows = self.sql("SELECT * FROM seats WHERE table_id = ? ORDER BY seat", self.table["id"])
        return [next((p for p in self.people if p.id == row["user_id"]), None) for row in rows]

    @property
    def awaited(self):
        rows = self.sql(
            "SELECT seat FROM seats WHERE table_id = ? AND awaited_since ORDER BY seat",
            self.table["id"],
        )
        return [row["seat"] for row in rows]

    def stored(self):
        """All that a refused request must leave as it is."""
        names = ("tables", "seats", "log", "moments", "archives", "checkpoints", "votes")
        return [[tuple(row) for row in self.sql(f"SELECT * FROM {name}")] for name in names]
