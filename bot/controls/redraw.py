"""Edits private messages, without uploading again a picture that they already show."""

import hashlib
from collections import OrderedDict
from collections.abc import Mapping
from typing import Any

import discord

from bot.output.layout import Layout

_MOST_MESSAGES = 500
_UPDATE = discord.InteractionResponseType.deferred_message_update


class Redrawer:
    def __init__(self) -> None:
        self._shown: OrderedDict[int, dict[bytes, int]] = OrderedDict()
        """The ids of each message's pictures by their digests, as of its latest edit."""

    async def edit(self, interaction: discord.Interaction, layout: Layout) -> None:
        pressed = interaction.message if interaction.response.type is _UPDATE else None
        shown = self._shown.pop(pressed.id, {}) if pressed else {}
        digests = {file.filename: _digest(file) for file in layout.files if file.description}
        kept = {name: shown[digest] for name, digest in digests.items() if digest in shown}
        try:
            message = await _edit(interaction, layout, kept)
        except discord.HTTPException as error:
            if not kept or error.status != 400:
                raise
            message = None
        # The answer to a second press may have replaced what was to be kept.
        if message is None or set(kept.values()).difference(picture_ids(message)):
            message = await _edit(interaction, layout, {})
        pictures = zip(digests.values(), picture_ids(message), strict=False)
        self._shown[message.id] = {digest: number for digest, number in pictures if number}
        if len(self._shown) > _MOST_MESSAGES:
            self._shown.popitem(last=False)


class _Kept(discord.Attachment):
    """All that an edit needs to keep a picture, which Discord names only in its gallery."""

    def __init__(self, number: int, file: discord.File) -> None:
        self.id, self.filename, self.description = number, file.filename, file.description

    def to_dict(self) -> Any:
        return {"id": self.id, "filename": self.filename, "description": self.description}


async def _edit(
    interaction: discord.Interaction, layout: Layout, kept: Mapping[str, int]
) -> discord.InteractionMessage:
    return await interaction.edit_original_response(**changes_for(layout, kept))


def changes_for(layout: Layout, kept: Mapping[str, int]) -> dict[str, Any]:
    """An edit's arguments. `kept` has the id of each picture that the message already shows."""
    for file in layout.files:
        file.reset()
    attachments = [
        _Kept(kept[file.filename], file) if file.filename in kept else file for file in layout.files
    ]
    # What was pressed may be a classic message, which must lose its text to become V2.
    return {"content": None, "embeds": [], "attachments": attachments, "view": layout.view}


def picture_ids(message: discord.Message) -> list[int | None]:
    galleries = (c for c in message.components if isinstance(c, discord.MediaGalleryComponent))
    return [item.media.attachment_id for gallery in galleries for item in gallery.items]


def _digest(file: discord.File) -> bytes:
    return hashlib.sha256(f"{file.filename} {file.description} ".encode() + file.fp.read()).digest()
