"""Several users who do anything at all, in a seeded order.

Commands come from the bot's own tree and controls from its messages, so new ones are covered.
"""

import itertools
import random
from collections import defaultdict
from contextlib import suppress

import discord
from discord import app_commands

from bot.messages.control import Control
from bot.messages.op import Op
from db.rows import NO_SERVER
from render import box_file
from render.voice import Voice
from rules import GAMES
from tests.bot import limits
from tests.bot.driving import confirmed, decision
from tests.bot.world import DAY, HOUR, NothingSent, Tap
from tests.rules.test_playing_on import begun, continued

NAMES = ("Agnes", "agnes", "Bertram", "**@everyone", "セシリー", "Dunstan")
OPTIONS = {
    "popes": ("short, reactions=ask", "short, turn_limit=day"),
    "pathogen": ("setup=quick, turn_limit=day", "setup=quick"),
    "plagueinc": ("reactions=ask, turn_limit=day", "virus, turn_limit=day"),
    "pandemonium": ("turn_limit=day", "lenient"),
}
TEXTS = ("", "me", "Roll.", "end", "3", "Tokyo", "turn_limit=day", "@everyone `;", "ペスト", *NAMES)
IN_A_DM = ("new", "play", "log", "undo", "resign", "table pause", "table resume", "table end")
WAITS = (30, 700, 5 * HOUR, DAY + 60, 2 * DAY, 8 * DAY)
OPTIONAL_GIVEN = 0.3
BY_THE_ADMIN = 0.2
COMMANDS_APART = 11
_TYPES = discord.AppCommandOptionType
_FORM_TEXT = 4


class Monkey:
    def __init__(self, world, seed):
        self.world, self.rng = world, random.Random(seed)
        self.channels = [world.channel, world.new_channel()]
        self.people = [world.person(name, admin=name == "Dunstan") for name in NAMES]
        self.onlooker = world.person("Onlooker")
        self.people[4].locale = "ja"
        self.replies = defaultdict(list)
        """What each person was shown, as it was then: its buttons may be stale by now."""
        self.trail = [["start_game"]]
        self._turns = itertools.count(seed * COMMANDS_APART)

    async def step(self):
        """Do one thing, and return who did it and what kind of thing it was."""
        weights = {
            self.move: 40,
            self.tap_reply: 22,
            self.tap_message: 14,
            self.command: 18,
            self.in_private: 5,
            self.play_on: 4,
            self.wait: 5,
            self.restart: 1,
        }
        (doing,) = self.rng.choices(list(weights), list(weights.values()))
        if not self._running():
            doing = self.start_game
        self.trail.append([doing.__name__])
        return await doing(), self.trail[-1][0]

    async def start_game(self, key=None):
        key = key or self.rng.choice(list(OPTIONS))
        self.channels.append(channel := self.world.new_channel())
        host, *guests = self.rng.sample(self.people, self.rng.choice(GAMES[key].players[:3]))
        self._note(host, key)
        await host.slash("new", channel, game=key, options=self.rng.choice(OPTIONS[key]))
        for guest in guests:
            await guest.slash("join", channel)
        await host.slash("start", channel)
        return host

    async def move(self):
        world, table = self.world, self.rng.choice(self._running())
        world.table_id = table["id"]
        seat, action = decision(world)
        who = world.seats[seat]
        self._note(who, table["id"], str(action))
        if channel := self.channel_with(table["channel_id"]):
            reply = await confirmed(who, await who.slash("play", channel, action=str(action)))
            assert world.table["log_length"] > table["log_length"] or table["paused"], reply
            self._keep(who, reply)
        elif table["guild_id"] == NO_SERVER:
            typed = Tap("", Control(Op.TYPE, table["id"], str(action)))
            self._keep(
                who, await confirmed(who, await who.tap(await who.slash_in_dm("games"), typed))
            )
        return who

    async def in_private(self):
        """A lesson, a game against the computer, or a command that finds one, all in a DM."""
        who, game = self.rng.choice(self.people), self.rng.choice(list(OPTIONS))
        name, options = self.rng.choice(
            (
                ("learn", {"game": game}),
                ("new", {"game": game, "level": "easy", "options": self.rng.choice(OPTIONS[game])}),
                (self.rng.choice(IN_A_DM), {}),
            )
        )
        self._note(who, name, options)
        self._keep(who, await who.slash_in_dm(name, **options))
        return who

    async def play_on(self):
        """From a finished game or else a file, which taps at random would seldom reach."""
        who, channel = self.rng.choice(self.people), self.rng.choice(self.channels)
        self._keep(who, reply := await who.slash("history", channel))
        ops = [Op.FINISHED, Op.PLAY_ON, Op.PLAY_ON, Op.PLAY_ON_START]
        if not reply.taps:
            reply, ops = await who.slash("new", channel, record=self._record()), ops[2:]
        for op in ops:
            # A whole turn of `hard` is too slow for a test.
            taps = [t for t in reply.taps if t.control.op == op and "hard" not in t.control.arg]
            if taps:
                self._note(who, str((tap := self.rng.choice(taps)).control))
                self._keep(who, reply := await who.tap(reply, tap))
        return who

    async def command(self):
        """In turn, and each seed from its own place, so that a few short runs try them all."""
        commands = self.commands
        command, who = commands[next(self._turns) % len(commands)], self.rng.choice(self.people)
        root = command.root_parent or command
        if root.default_permissions or self.rng.random() < BY_THE_ADMIN:
            who = self.people[-1]
        channel = self._somewhere()
        options = {
            parameter.display_name: await self._value(who, channel, command, parameter)
            for parameter in command.parameters
            if parameter.required or self.rng.random() < OPTIONAL_GIVEN
        }
        self._note(who, command.qualified_name, options)
        self._keep(who, await who.slash(command.qualified_name, channel, **options))
        return who

    async def tap_reply(self):
        who = self.rng.choice([p for p in self.people if self.replies[p.id]] or self.people)
        shown = self.replies[who.id]
        return await self._tap(who, shown[-1:] if self.rng.random() < 0.7 else shown)

    async def tap_message(self):
        who, world = self.rng.choice(self.people), self.world
        place = who.user.dm_channel if self.rng.random() < 0.3 else self._somewhere()
        current = world.messages(place)[-4:]
        return await self._tap(who, current if self.rng.random() < 0.7 else world.sent(place))

    async def resign_everywhere(self):
        while running := self._running():
            self.world.table_id = running[0]["id"]
            who = self.world.seats[self.world.awaited[0]]
            self.trail.append(["resign", who.name, running[0]["id"]])
            await who.tap(await who.slash("games"), Tap("", Control(Op.RESIGN, running[0]["id"])))
            yield who

    async def wait(self):
        self._note(None, seconds := self.rng.choice(WAITS))
        await self.world.wait(seconds)

    async def restart(self):
        await self.world.restart(self.rng.choice((0, DAY)))

    @property
    def commands(self):
        """One verb stands for all of a game's, since they are one function."""
        every = self.world.env.bot.tree.walk_commands()
        verbs = {f"{key} {verb}" for key, game in GAMES.items() for verb in game.verbs[1:]}
        commands = (each for each in every if isinstance(each, app_commands.Command))
        return [command for command in commands if command.qualified_name not in verbs]

    async def _tap(self, who, messages):
        if not (messages := [message for message in messages if message.taps]):
            return who
        message = self.rng.choice(messages)
        tap = self.rng.choice(message.taps)
        self._note(who, str(tap.control))
        with suppress(NothingSent):
            result = await who.press(message, tap)
            if result.modal:
                boxes = limits.of_type([row["component"] for row in result.modal["components"]])
                typed = {
                    b["custom_id"]: self.rng.choice(TEXTS) for b in boxes if b["type"] == _FORM_TEXT
                }
                result = await who.member.submit_modal(result, typed)
            self._keep(who, who.reply_to(result))
        return who

    async def _value(self, who, channel, command, parameter):
        rng = self.rng
        if parameter.choices:
            return rng.choice(parameter.choices).value
        if parameter.autocomplete and rng.random() < 0.7:
            name = command.qualified_name
            offered = await who.member.autocomplete(channel, name, parameter.display_name, "")
            if offered:
                return rng.choice(offered)["name"]
        match parameter.type:
            case _TYPES.integer:
                least = parameter.min_value or 0
                return rng.randint(least, min(parameter.max_value or 9, least + 9))
            case _TYPES.boolean:
                return rng.random() < 0.5
            case _TYPES.user:
                return rng.choice(self.people).member
            case _TYPES.channel:
                return rng.choice(self.channels)
            case _TYPES.attachment if parameter.name == "record":
                return self._record()
            case _TYPES.attachment:
                game = GAMES[rng.choice(("popes", "pathogen"))]
                return "box.toml", box_file.write(game, game.house_box(1), Voice()).encode()
        return rng.choice([text for text in TEXTS if len(text) >= (parameter.min_value or 0)])

    def _record(self):
        game = GAMES[self.rng.choice(list(OPTIONS))]
        record, _ = continued(game, begun(game), self.rng.randint(1, 40))
        return "record.json", record.write().encode()

    def _running(self):
        return self.world.sql("SELECT * FROM tables WHERE status = 'playing'")

    def _somewhere(self):
        """Mostly where a game is being played."""
        playing = [self.channel_with(table["channel_id"]) for table in self._running()]
        return self.rng.choice([*filter(None, playing * 6), *self.channels[:2], self.channels[-1]])

    def channel_with(self, channel_id):
        stored = self.world.env.backend.channels.get(channel_id)
        return stored and type(self.world.channel)(self.world.env, self.world.guild, stored)

    def _keep(self, who, reply):
        self.replies[who.id] = [*self.replies[who.id][-19:], reply]

    def _note(self, who, *details):
        self.trail[-1] += [who and who.name, *details]
