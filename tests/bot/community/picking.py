"""Discord's own lists of users, roles and channels, hidden channels, and a home channel."""

import discord
from simcord.backend import serializers
from simcord.interactions import base_payload, resolve_handle
from simcord.results import InteractionResult

from tests.bot import limits

_PICKERS = (5, 6, 8)


async def pick(player, message, op, *handles):
    world, backend = player.world, player.world.env.backend
    pickers = limits.of_type(message.rows, *_PICKERS)
    (picker,) = (each for each in pickers if each["custom_id"].startswith(f"ph:{op}:"))
    assert picker["min_values"] <= len(handles) <= picker["max_values"]
    resolved = {}
    for handle in handles:
        resolve_handle(player.member, handle, resolved, channel_id=message.channel_id)
    data = {"custom_id": picker["custom_id"], "component_type": picker["type"]}
    data |= {"values": [str(handle.id) for handle in handles], "resolved": resolved}
    record, payload = base_payload(
        backend,
        type=3,
        channel_id=message.channel_id,
        guild_id=world.guild.id,
        user_id=player.id,
        data=data,
    )
    record.source_message_id = message.id
    stored = backend.get_message(message.channel_id, message.id)
    payload["message"] = serializers.message_payload(backend, stored)
    backend.emit("INTERACTION_CREATE", payload)
    await world.env.settle()
    return player.reply_to(InteractionResult(world.env, record))


def hidden_channel(world, *members):
    shown = {m.member: discord.PermissionOverwrite(view_channel=True) for m in members}
    shown[world.guild.default_role] = discord.PermissionOverwrite(view_channel=False)
    shown[world.guild.me] = discord.PermissionOverwrite(view_channel=True)
    return world.guild.create_text_channel("secret", overwrites=shown)


async def make_home(world, kind="text", **settings):
    admin = world.person("Admin", admin=True)
    home = getattr(world.guild, f"create_{kind}_channel")(f"home-{len(world.people)}", **settings)
    return admin, home, await pick(admin, await admin.slash("server setup"), "home", home)


def home_messages(world, home):
    everything = (m for place in (home, *home.threads) for m in world.messages(place))
    return [message for message in everything if message.find("new:")]


def lobby_in(world, channel=None):
    return next(m for m in reversed(world.messages(channel)) if m.find("seating:"))
