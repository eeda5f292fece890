"""A picture goes up the host's line once."""

from types import SimpleNamespace
from unittest import mock

import discord
import pytest

from bot.delivery.sender import Sender
from bot.messages.commands import CommandLinks
from bot.messages.message import Message, Upload
from render.voice import Voice
from tests.bot.tables.test_computers import solo

LIVE = SimpleNamespace(channel_id=1, message_id=2)


def showing(picture):
    return Message(Voice(), ["Your hand"], uploads=[Upload("hand.png", picture, "A hand")])


class Channel:
    """Like Discord at its worst, it lists no attachments unless told to."""

    def __init__(self, listed=()):
        sent = SimpleNamespace(id=LIVE.message_id, content="Your hand", attachments=listed)
        self.edit, self.send = mock.AsyncMock(), mock.AsyncMock(return_value=sent)
        self.sender = Sender(mock.Mock(get_partial_messageable=lambda _: self), CommandLinks({}))

    def get_partial_message(self, _):
        return self

    async def uploads(self, picture):
        await self.sender.edit(LIVE, showing(picture), keeps_files=False)
        return self.edit.call_args.kwargs["attachments"] is not discord.utils.MISSING


async def test_an_edit_uploads_only_a_picture_that_has_changed():
    channel = Channel()
    await channel.sender.send(1, showing(b"old"), "nonce")
    uploads = [await channel.uploads(each) for each in (b"old", b"new", b"new", b"old")]
    assert uploads == [False, True, False, True]


async def test_it_uploads_again_whenever_the_message_may_show_something_else():
    after_a_restart = Channel()
    assert await after_a_restart.uploads(b"old")

    repeated = Channel(listed=[SimpleNamespace(size=99)])
    await repeated.sender.send(1, showing(b"old"), "nonce")
    assert await repeated.uploads(b"old")

    repeated.edit.side_effect = ConnectionError
    with pytest.raises(ConnectionError):
        await repeated.uploads(b"new")
    repeated.edit.side_effect = None
    assert await repeated.uploads(b"old")


async def test_a_panel_is_drawn_once_after_a_quick_computers_turn(world, monkeypatch, dice):
    monkeypatch.setattr("bot.tables.computers._QUICK_SECONDS", 120)
    agnes = await solo(world, monkeypatch, 1, hands={0: ["trade", "fire"]})
    before = len(world.env.http_requests)
    assert (await agnes.play("discard trade")).find("act:roll")
    assert sum("@original" in each.path for each in world.env.http_requests[before:]) == 1
