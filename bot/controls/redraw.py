"""Edits private messages, without uploading again a picture that they already show."""

import hashlib
from collections import OrderedDict
from collections.abc import Mapping

import discord

from bot.output.parts import Parts

_MOST_MESSAGES = 500
_UPDATE = discord.InteractionResponseType.deferred_message_update


class Redrawer:
    def __init__(self) -> None:
        self._shown: OrderedDict[int, dict[bytes, discord.Attachment]] = OrderedDict()
        """Each message's attachments by their digests, as of its latest edit."""

    async def edit(self, interaction: discord.Interaction, parts: Parts) -> None:
        pressed = interaction.message if interaction.response.type is _UPDATE else None
        shown = self._shown.pop(pressed.id, {}) if pressed else {}
        digests = {file.filename: _digest(file) for file in parts.files}
        kept = {name: shown[digest] for name, digest in digests.items() if digest in shown}
        try:
            message = await _edit(interaction, parts, kept)
        except discord.HTTPException as error:
            if not kept or error.status != 400:
                raise
            message = None
        # The answer to a second press may have replaced what was to be kept.
        if message is None or kept.keys() - {each.filename for each in message.attachments}:
            message = await _edit(interaction, parts, {})
        self._shown[message.id] = {
            digests[each.filename]: each for each in message.attachments if each.filename in digests
        }
        if len(self._shown) > _MOST_MESSAGES:
            self._shown.popitem(last=False)


async def _edit(
    interaction: discord.Interaction, parts: Parts, kept: Mapping[str, discord.Attachment]
) -> discord.InteractionMessage:
    for file in parts.files:
        file.reset()
    return await interaction.edit_original_response(
        content=parts.content,
        embeds=parts.embeds,
        attachments=[kept.get(file.filename, file) for file in parts.files],
        view=parts.view,
    )


def _digest(file: discord.File) -> bytes:
    return hashlib.sha256(f"{file.filename} {file.description} ".encode() + file.fp.read()).digest()
