"""`pesthouse doctor --channel`, against the loopback Discord only."""

import asyncio
import re

import discord as library
import pytest

from bot.cli import pasted, probe
from bot.cli.output import Problem
from bot.cli.report import Report
from tests.bot import limits
from tests.loopback import payloads
from tests.loopback.launcher import HOST
from tests.loopback.process import until
from tests.loopback.server import TOKEN, Discord


@pytest.fixture
async def discord(monkeypatch):
    async with Discord().serving() as server:
        monkeypatch.setattr(library.http.Route, "BASE", f"http://{HOST}:{server.port}/api")
        yield server


@pytest.fixture
def examine(discord, capsys):
    async def problems(channel_id):
        await probe._examine(Report(), TOKEN, channel_id)
        said = capsys.readouterr().out
        assert not re.search(r"\d{10}|Player|A server|this-token", said)
        was_tried = "every permission" in said
        assert ("Not checked" in said, "No sample was sent" in said) == (was_tried, not was_tried)
        return [line for line in said.splitlines() if line.startswith("PROBLEM")]

    return problems


async def test_every_sample_is_valid_pings_nobody_and_is_deleted(discord, examine):
    channel = discord.channel()
    channel.messages.append(post := payloads.Message(channel.id, {"content": "A game's post"}))
    assert await examine(channel.id) == []
    assert channel.messages == [post]
    assert len(channel.sent) == 5
    for sample in channel.sent:
        limits.check("POST", channel.path, sample.body)
        assert not sample.body["allowed_mentions"].get("users")
        assert library.MessageFlags._from_value(sample.body["flags"]).suppress_notifications


async def test_each_way_in_which_discord_may_differ_is_named(discord, examine, monkeypatch):
    as_assumed = payloads.Message.json

    def otherwise(message):
        discord.forget_nonces()
        made = as_assumed(message) | {"attachments": [], "mentions": [payloads.user(payloads.BOT)]}
        parts = [part for part in made["components"] if part["type"] != limits.GALLERY]
        return made | {"content": made["content"][:1500], "components": parts}

    monkeypatch.setattr(payloads.Message, "json", otherwise)
    channel = discord.channel()
    said = "\n".join(await examine(channel.id))
    for assumption in ("nonce", "listed as", "no ping", "limits on text, embeds", "attachment id"):
        assert assumption in said
    assert "words, buttons and lists" not in said
    assert channel.messages == []


async def test_a_refused_sample_leaves_the_other_checks(discord, examine):
    channel = discord.channel()
    discord.fail(channel.path, 400, method="POST", code=50035, message=f"Player {channel.id}")
    [problem] = await examine(channel.id)
    assert "400 50035" in problem
    assert (len(channel.sent), channel.messages) == (4, [])


async def test_a_sample_whose_answer_was_lost_is_found_and_deleted(discord, examine):
    channel = discord.channel()
    discord.fail(channel.path, "cut-reply", method="POST")
    [problem] = await examine(channel.id)
    assert "cannot reach Discord" in problem
    assert (len(channel.sent), channel.messages) == (1, [])


async def test_ctrl_c_waits_for_a_sample_on_its_way_and_deletes_it(discord, examine):
    channel = discord.channel()
    slow = discord.fail(channel.path, "hang", method="POST")
    examining = asyncio.create_task(examine(channel.id))
    await until(lambda: slow.struck)
    examining.cancel()
    await asyncio.sleep(0.05)
    slow.end()
    assert "stopped" in (await examining)[0]
    assert (len(channel.sent), channel.messages) == (1, [])


async def test_samples_that_could_not_be_deleted_go_with_the_next_run(discord, examine):
    channel = discord.channel()
    discord.fail(channel.path, 503, times=99, method="DELETE")
    assert "may be left" in (await examine(channel.id))[0]
    discord.mend()
    # With no network between, two runs would pass the global rate limit together.
    await asyncio.sleep(1)
    assert (await examine(channel.id), channel.messages) == ([], [])


async def test_a_channel_that_cannot_be_used_gets_its_cause_and_cure(discord, examine):
    hidden, bare, parent = discord.channel(), discord.channel(), discord.channel()
    hidden.granted.view_channel = False
    bare.granted.update(attach_files=False, read_message_history=False)
    parent.granted.send_messages_in_threads = False
    for channel_id, cure in [
        (hidden.guild_id, "knows no such channel"),
        (hidden.id, "View Channel"),
        (bare.id, "lacks Attach Files and Read Message History here"),
        (discord.channel(parent=parent).id, "lacks Send Messages in Threads here"),
        (discord.channel(parent=discord.channel(), locked=True).id, "unlock it"),
        (discord.dm(payloads.new_id()).id, "a server's text channel"),
    ]:
        [problem] = await examine(channel_id)
        assert cure in problem
    assert not any(channel.sent for channel in discord.channels.values())


ID = 123456789012345678
LINK = "https://discord.com/channels/223456789012345678/{}"


@pytest.mark.parametrize("form", ["{}", " '{}' ", "<#{}>", "#{}", LINK, f"<{LINK}/{ID + 1}>"])
def test_a_channel_is_read_however_it_is_pasted(form):
    assert pasted.channel_id(form.format(ID)) == ID


@pytest.mark.parametrize(
    "typed", ["", "#games", "12", f"<@{ID}>", f"https://a.b/channels/@me/{ID}"]
)
def test_what_is_no_channels_id_is_refused(typed):
    with pytest.raises(Problem, match="Copy Link"):
        pasted.channel_id(typed)
