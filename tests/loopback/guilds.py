"""The loopback Discord's servers, channels and threads. Each request gets a status and JSON."""

from dataclasses import dataclass

import discord

from bot.output import permissions
from tests.loopback import payloads
from tests.loopback.payloads import Channel


@dataclass
class Thread(Channel):
    """One that the bot has made."""

    name: str = ""

    def json(self):
        return super().json() | {"name": self.name}


class Guilds:
    def __init__(self, channels):
        self._channels = channels

    @property
    def routes(self):
        return {
            ("GET", "/guilds/{id}"): lambda guild_id, _: (200, payloads.guild(guild_id, [])),
            ("GET", "/guilds/{id}/members/{user}"): lambda *_: (200, payloads.member(payloads.BOT)),
            ("GET", "/guilds/{id}/threads/active"): self._active_threads,
            ("GET", "/channels/{id}"): self._channel,
            ("PATCH", "/channels/{id}"): self._edit_thread,
            ("POST", "/channels/{id}/threads"): self._make_thread,
        }

    def _channel(self, channel_id, _):
        channel = self._channels.get(channel_id)
        if channel is None or channel.deleted:
            return 404, {"code": 10003, "message": "Unknown Channel"}
        if not channel.granted.view_channel:
            return 403, {"code": 50001, "message": "Missing Access"}
        denied = permissions.INVITE.value & ~channel.granted.value
        everyone = {"id": str(channel.guild_id), "type": 0, "allow": "0", "deny": str(denied)}
        return 200, channel.json() | {"permission_overwrites": [everyone]}

    def _active_threads(self, guild_id, _):
        threads = [c for c in self._channels.values() if c.parent and c.guild_id == guild_id]
        return 200, {"threads": [c.json() for c in threads if not c.archived], "members": []}

    def _make_thread(self, channel_id, body):
        parent = self._channels[channel_id]
        # The bot reads the time in its id, to tell it from an older thread of the same name.
        made_at = discord.utils.time_snowflake(discord.utils.utcnow())
        number = made_at + payloads.new_id() % 2**22
        thread = Thread(parent.guild_id, parent, id=number, name=body["name"])
        self._channels[thread.id] = thread
        return 200, thread.json()

    def _edit_thread(self, channel_id, body):
        thread = self._channels[channel_id]
        vars(thread).update(body)
        return 200, thread.json()
