"""The loopback Discord's objects, and the JSON that Discord makes of them."""

import asyncio
import itertools
import time
from dataclasses import dataclass, field

import discord

from bot.output import permissions
from tests.bot.limits import BUTTON, GALLERY, LIST, TEXT, V2, of_type
from tests.clients import listed_attachments, unlinked

_IDS = itertools.count(10**18)
BOT = next(_IDS)
_EPOCH = "2026-01-01T00:00:00+00:00"
EPHEMERAL = 64


def new_id():
    return next(_IDS)


def user(user_id):
    name = f"Player {user_id % 10**6}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def member(user_id, granted=0):
    fixed = {"roles": [], "joined_at": _EPOCH, "flags": 0, "deaf": False, "mute": False}
    return fixed | {"user": user(user_id), "permissions": str(granted)}


def application():
    fixed = {"name": "Pesthouse", "description": "", "icon": None, "verify_key": "", "flags": 0}
    flags = {"bot_public": False, "bot_require_code_grant": False}
    return fixed | flags | {"id": str(BOT), "owner": user(BOT + 1)}


def guild(guild_id, channels):
    everyone = {
        "id": str(guild_id),
        "name": "@everyone",
        "permissions": str(permissions.INVITE.value),
    }
    return {
        "id": str(guild_id),
        "name": "A server",
        "unavailable": False,
        "member_count": 1,
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [channel.json() for channel in channels if not channel.parent],
        "threads": [channel.json() for channel in channels if channel.parent],
    }


@dataclass
class Channel:
    """A text channel, a thread if it has a `parent`, or a DM if it has a `recipient`."""

    guild_id: int | None = None
    parent: "Channel | None" = None
    recipient: int | None = None
    id: int = field(default_factory=new_id)
    messages: list = field(default_factory=list)
    sent: list = field(default_factory=list)
    """Every message as it was before any edit or deletion."""
    granted: discord.Permissions = field(
        default_factory=lambda: discord.Permissions(permissions.INVITE.value)
    )
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    closed: bool = False
    """The recipient takes no DMs."""

    @property
    def path(self):
        return f"/channels/{self.id}/messages"

    def refusal(self, editing=False):
        """The status and code with which Discord would refuse a message here."""
        if self.deleted:
            return 404, 10003
        if self.closed:
            return 403, 50007
        if not self.granted.view_channel:
            return 403, 50001
        if permissions.missing(self.granted, bool(self.parent)):
            return 403, 50013
        if self.locked:
            return 403, 160005
        return (400, 50083) if self.archived and editing else None

    def json(self):
        if self.recipient:
            return {"id": str(self.id), "type": 1, "recipients": [user(self.recipient)]}
        shared = {"id": str(self.id), "guild_id": str(self.guild_id), "name": "games"}
        if not self.parent:
            return shared | {"type": 0, "position": 0, "permission_overwrites": []}
        state = {"archived": self.archived, "locked": self.locked}
        times = {"auto_archive_duration": 10080, "archive_timestamp": _EPOCH}
        counts = {"message_count": 0, "member_count": 1}
        ids = {"parent_id": str(self.parent.id), "owner_id": str(BOT)}
        return shared | counts | ids | {"type": 11, "thread_metadata": state | times}


@dataclass
class Message:
    channel_id: int
    body: dict = field(default_factory=dict)
    attachments: list = field(default_factory=list)
    id: int = field(default_factory=new_id)
    at: float = field(default_factory=time.monotonic)
    selected: set = field(default_factory=set)
    """The entry that each list shows as picked."""

    def write(self, body, files):
        """`files` holds the size of each upload. Attachments left out of the body are dropped."""
        if "attachments" in body:
            earlier = {attachment["id"]: attachment for attachment in self.attachments}
            self.attachments = [
                _attachment(named, files[number])
                if (number := int(named["id"])) in files
                else earlier[str(number)]
                for named in body["attachments"]
            ]
        if "flags" in body:
            # An edit cannot make a private message public.
            body = body | {"flags": body["flags"] | self.body.get("flags", 0) & EPHEMERAL}
        if "flags" in body:
            # No edit makes a private message public.
            body = body | {"flags": body["flags"] | self.body.get("flags", 0) & EPHEMERAL}
        self.body, self.selected = self.body | body, set()
        return self

    @property
    def text(self):
        return unlinked(self.markup)

    @property
    def markup(self):
        cards = (embed["description"] for embed in self.body.get("embeds") or ())
        texts = [each["content"] for each in of_type(self.body.get("components"), TEXT)]
        return "\n".join(texts or [self.body.get("content") or "", *cards])

    @property
    def nonce(self):
        return self.body.get("nonce")

    @property
    def controls(self):
        """Every button's id and every list entry's value."""
        items = of_type(self.body.get("components"), BUTTON, LIST)
        values = [option["value"] for item in items for option in item.get("options", ())]
        return [item["custom_id"] for item in items if item["type"] == 2] + values

    def json(self):
        listed = listed_attachments(self.attachments, self.body.get("embeds"))
        return {
            "id": str(self.id),
            "channel_id": str(self.channel_id),
            "type": 0,
            "author": user(BOT),
            "timestamp": _EPOCH,
            "edited_timestamp": None,
            "mentions": [
                user(int(n)) for n in self.body.get("allowed_mentions", {}).get("users", ())
            ],
            "content": self.body.get("content") or "",
            "embeds": self.body.get("embeds") or [],
            "components": [self._resolved(each) for each in self.body.get("components") or ()],
            "flags": self.body.get("flags") or 0,
            # What a component shows is named only there.
            "attachments": [] if self.body.get("flags", 0) & V2 else listed,
        }

    def _resolved(self, component):
        if component["type"] != GALLERY:
            return component
        ids = {f"attachment://{each['filename']}": each["id"] for each in self.attachments}
        items = [
            item | {"media": item["media"] | {"attachment_id": ids.get(item["media"]["url"])}}
            for item in component["items"]
        ]
        return component | {"items": items}


def _attachment(named, size):
    return named | {"id": str(new_id()), "size": size, "url": "", "proxy_url": ""}


@dataclass
class Interaction:
    user_id: int
    channel: Channel
    data: dict
    message: Message | None = None
    """The message that was pressed. Without one, this is a slash command."""
    is_admin: bool = False
    is_typing: bool = False
    """It asks for suggestions."""
    expired: bool = False
    locale: str = "en-US"
    name: str | None = None
    """The member's nickname."""
    id: int = field(default_factory=new_id)
    at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    answered_at: float | None = None
    original: Message | None = None
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    """The first reply, or `None` if there will be none."""

    def settle(self, reply):
        if not self.answer.done():
            self.answered_at = reply and time.monotonic()
            self.answer.set_result(reply)

    def json(self):
        made = {
            "id": str(self.id),
            "token": str(self.id),
            "application_id": str(BOT),
            "version": 1,
            "type": 4 if self.is_typing else 3 if self.message else 2,
            "data": self.data,
            "channel": self.channel.json(),
            "locale": self.locale,
            "app_permissions": str(self.channel.granted.value),
            "attachment_size_limit": 10 * 2**20,
        }
        if self.message:
            made["message"] = self.message.json()
        if self.channel.recipient:
            return made | {"user": user(self.user_id)}
        granted = discord.Permissions(manage_guild=self.is_admin).value
        return made | {
            "guild_id": str(self.channel.guild_id),
            "member": member(self.user_id, granted) | {"nick": self.name},
        }
