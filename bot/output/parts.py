"""Turns a message into discord.py's objects."""

import io
from dataclasses import dataclass

import discord

from bot.messages.message import Button, DropDown, Message, Upload, clipped

_STYLES = {
    "main": discord.ButtonStyle.primary,
    "plain": discord.ButtonStyle.secondary,
    "danger": discord.ButtonStyle.danger,
    "go": discord.ButtonStyle.success,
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
        uploads, embeds = list(message.uploads), []
        for number, source in enumerate(message.embeds):
            embed = discord.Embed(description=source.text, colour=source.colour)
            if source.picture:
                uploads.append(Upload(f"cards{number}.png", source.picture.png, source.picture.alt))
                embed.set_image(url=f"attachment://{uploads[-1].name}")
            embeds.append(embed)
        files = [
            discord.File(io.BytesIO(up.data), up.name, description=up.alt and clipped(up.alt, 1024))
            for up in uploads
        ]
        users = [discord.Object(user) for user in message.pings]
        mentions = discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        )
        return cls(message.content, embeds, files, _view(message), mentions)


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(message.rows):
        if isinstance(row, DropDown):
            view.add_item(_list(row, number))
        else:
            for button in row:
                view.add_item(_button(button, number))
    # discord.py keeps no stopped view, and needs none: every press is routed by its id.
    view.stop()
    return view


def _button(button: Button, row: int) -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(
        label=clipped(button.label, 80),
        custom_id=str(button.control),
        style=_STYLES[button.look],
        emoji=button.emoji,
        disabled=button.disabled,
        row=row,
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
        custom_id=f"{LIST_PREFIX}{row}", placeholder=placeholder, options=options, row=row
    )
