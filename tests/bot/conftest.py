import contextlib
import hashlib
import io
import itertools
from unittest import mock

import discord
import pytest
import simcord
from discord import app_commands
from PIL import Image
from simcord.backend import Backend, serializers

from bot.delivery import sender
from bot.tables import computers, lobby
from render import PRESENTERS, Picture
from rules.chance import Chance
from tests import clients
from tests.bot.world import World, late_ready, new_bot
from tests.rules.popes.positions import POPES, position

ONE_PICTURE_IN = 12


@pytest.fixture(autouse=True)
def no_beat(monkeypatch):
    monkeypatch.setattr(computers, "_sleep", mock.AsyncMock())


@pytest.fixture
def open_world(tmp_path, monkeypatch):
    numbers = itertools.count()
    _be_no_kinder_than_discord(monkeypatch)
    _translate_into_few_locales(monkeypatch)
    # A wait for the rate would move the simulated clock. tests/loopback holds the bot to it.
    monkeypatch.setattr(sender, "REQUESTS_A_SECOND", 10_000)

    @contextlib.asynccontextmanager
    async def opened(path=None):
        path = path or tmp_path / f"{next(numbers)}.sqlite3"
        env = simcord.Env(new_bot(path), shard_count=1, settle_timeout=300)
        async with late_ready(env):
            await env.start()
        world = World(env, path)
        monkeypatch.setattr(lobby, "new_seed", lambda: world.seed)
        _send_locales(monkeypatch, world)
        try:
            await env.settle()
            yield world
            world.check()
            env.raise_errors()
        finally:
            await world.stop()
            await env.shutdown()

    return opened


@pytest.fixture
async def world(open_world, sketches):
    async with open_world() as world:
        yield world


@pytest.fixture
def sketches(monkeypatch):
    """Drawing is most of a game's cost, so most pictures become a dot in their view's colour."""
    for presenter in PRESENTERS.values():
        for name in ("board", "hand", "decision"):
            monkeypatch.setattr(presenter, name, _mostly_sketched(presenter, name))


def _mostly_sketched(presenter, name):
    calls, draw = itertools.count(1), getattr(presenter, name)

    def sketch(view, voice, *more):
        if next(calls) % ONE_PICTURE_IN == 0:
            return draw(view, voice, *more)
        png = io.BytesIO()
        Image.new("RGB", (4, 3), tuple(hashlib.sha256(repr(view).encode()).digest()[:3])).save(
            png, "PNG"
        )
        cards = presenter.hand_lines(view, voice) if name == "hand" else ()
        return Picture(png.getvalue(), "\n".join(cards) or "A sketch")

    return sketch


def _translate_into_few_locales(monkeypatch):
    """Asking for all 32 is a third of each start. The real process, on loopback, does that."""
    few = [discord.Locale.american_english, discord.Locale.japanese, discord.Locale.french]
    for module in (app_commands.commands, app_commands.transformers):
        monkeypatch.setattr(module, "Locale", few)


def _be_no_kinder_than_discord(monkeypatch):
    payload_of, edit = serializers.message_payload, Backend.edit_message

    def hiding_attachments(*arguments, **more):
        payload = payload_of(*arguments, **more)
        listed = clients.listed_attachments(payload["attachments"], payload["embeds"])
        return payload | {"attachments": listed}

    def resetting_lists(backend, channel_id, message_id, *arguments, **more):
        getattr(backend, "selected", {}).pop(message_id, None)
        return edit(backend, channel_id, message_id, *arguments, **more)

    monkeypatch.setattr(serializers, "message_payload", hiding_attachments)
    monkeypatch.setattr(Backend, "edit_message", resetting_lists)


def _send_locales(monkeypatch, world):
    """simcord always says en-US."""

    def from_data(interaction, data):
        _FROM_DATA(interaction, data)
        locales = {person.id: person.locale for person in world.people}
        interaction.locale = discord.Locale(locales.get(interaction.user.id, "en-US"))

    monkeypatch.setattr(discord.Interaction, "_from_data", from_data)


_FROM_DATA = discord.Interaction._from_data


@pytest.fixture
def dice(monkeypatch):
    """The next dice. When they run out, the dice come up 3, 4, 3, 4."""
    queue, rest = [], itertools.cycle((3, 4))
    monkeypatch.setattr(Chance, "die", lambda _: queue.pop(0) if queue else next(rest))
    return queue


@pytest.fixture
def popes(monkeypatch, dice):
    """Starts Of Popes & Plagues from a position, at the first seat's roll unless told otherwise."""

    async def start(world, players=2, options="", **given):
        count = players if isinstance(players, int) else len(players)
        state = position(count, **{"step": "roll"} | given)
        with monkeypatch.context() as patch:
            patch.setattr(POPES, "set_up", lambda *_: state)
            return await world.start("popes", players, options)

    return start
