"""Turns a message into discord.py's objects, as a classic message: a post or a DM."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord

from bot.messages.message import Button, DropDown, Message, Picker, Upload, clipped

_STYLES = {
    "main": discord.ButtonStyle.primary,
    "plain": discord.ButtonStyle.secondary,
    "danger": discord.ButtonStyle.danger,
    "go": discord.ButtonStyle.success,
}
_CHANNEL_TYPES = {
    "channels": [discord.ChannelType.text, discord.ChannelType.forum],
    "places": [discord.ChannelType.text, discord.ChannelType.public_thread],
}
LIST_PREFIX = "ph-list:"
"""A drop-down list's own id means nothing: the value of each entry is a control."""


@dataclass(frozen=True)
class Parts:
    content: str
    embeds: list[discord.Embed]
    files: list[discord.File]
    view: discord.ui.View
    mentions: discord.AllowedMentions

    @classmethod
    def of(cls, message: Message) -> "Parts":
        message = message.fitted()
        embeds = [discord.Embed(description=e.text, colour=e.colour) for e in message.embeds]
        files = [file_of(upload) for upload in message.uploads]
        users = [discord.Object(user) for user in message.pings]
        mentions = discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        )
        return cls(message.content, embeds, files, _view(message), mentions)


def file_of(upload: Upload) -> discord.File:
    alt = upload.alt and clipped(upload.alt, 1024)
    return discord.File(io.BytesIO(upload.data), upload.name, description=alt)


def items_of(row: Sequence[Button] | DropDown | Picker, number: int) -> list[discord.ui.Item[Any]]:
    """The controls of a message's row with that number."""
    if isinstance(row, Picker):
        return [_picker(row)]
    return [_list(row, number)] if isinstance(row, DropDown) else [*map(_button, row)]


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(row for row in message.rows if not isinstance(row, str)):
        for item in items_of(row, number):
            item.row = number
            view.add_item(item)
    # discord.py keeps no stopped view, and needs none: every press is routed by its id.
    view.stop()
    return view


def _button(button: Button) -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(
        label=clipped(button.label, 80) or None,
        custom_id=str(button.control),
        style=_STYLES[button.look],
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _list(drop_down: DropDown, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clipped(entry.label, 100),
            value=str(entry.control),
            description=clipped(entry.detail, 100) or None,
            emoji=entry.emoji,
        )
        for entry in drop_down.entries
    ]
    placeholder = clipped(drop_down.placeholder, 150)
    return discord.ui.Select(
        custom_id=f"{LIST_PREFIX}{row}", placeholder=placeholder, options=options
    )


def _picker(picker: Picker) -> discord.ui.Item[Any]:
    common: dict[str, Any] = {
        "custom_id": str(picker.control),
        "placeholder": clipped(picker.placeholder, 150),
        "min_values": 1 if picker.chosen is None else 0,
        "max_values": picker.most,
        "default_values": [discord.Object(each) for each in picker.chosen or ()],
    }
    if picker.of in _CHANNEL_TYPES:
        return discord.ui.ChannelSelect(channel_types=_CHANNEL_TYPES[picker.of], **common)
    return (
        discord.ui.UserSelect(**common) if picker.of == "users" else discord.ui.RoleSelect(**common)
    )
