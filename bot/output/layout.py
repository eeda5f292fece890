"""Turns a message into discord.py's objects, in Components V2: a private reply."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.messages.message import Message
from bot.output.parts import file_of, items_of


@dataclass(frozen=True)
class Layout:
    files: list[discord.File]
    view: ui.LayoutView

    @classmethod
    def of(cls, message: Message) -> "Layout":
        message = message.fitted_privately()
        files = [file_of(upload) for upload in message.uploads]
        view = ui.LayoutView(timeout=None)
        for item in _items(message, files):
            view.add_item(item)
        # discord.py keeps no stopped view, and needs none: every press is routed by its id.
        view.stop()
        return cls(files, view)


def _items(message: Message, files: list[discord.File]) -> Iterator[ui.Item[Any]]:
    if above := "\n".join((*message.head, *message.story)).strip():
        yield ui.TextDisplay(above)
    for file in files:
        # Only a picture has a description. Two in one gallery would be cropped.
        if file.description:
            yield ui.MediaGallery(discord.MediaGalleryItem(file.uri, description=file.description))
        else:
            yield ui.File(file.uri)
    if below := "\n".join((*(embed.text for embed in message.embeds), *message.foot)).strip():
        yield ui.TextDisplay(below)
    for number, row in enumerate(message.rows):
        yield ui.TextDisplay(row) if isinstance(row, str) else ui.ActionRow(*items_of(row, number))
