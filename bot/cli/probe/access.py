"""Whether the bot may use a channel, and if not, what to do about it."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.cli.output import VOICE, Problem
from bot.cli.report import Report
from bot.delivery import faults
from bot.output import permissions


async def check(report: Report, client: discord.Client, channel_id: int) -> None:
    try:
        found = await client.fetch_channel(channel_id)
    except discord.InvalidData:
        raise Problem(VOICE("probe-wrong-kind")) from None
    if not isinstance(found, discord.TextChannel | discord.Thread | discord.VoiceChannel):
        raise Problem(VOICE("probe-wrong-kind"))
    in_thread = isinstance(found, discord.Thread)
    # Without the gateway, a channel knows nothing of its server's roles until they are fetched.
    guild = await client.fetch_guild(found.guild.id)
    home = await guild.fetch_channel(
        found.parent_id if isinstance(found, discord.Thread) else found.id
    )
    assert client.user is not None
    assert not isinstance(home, discord.Thread)
    member = await guild.fetch_member(client.user.id)
    # The base class, since a channel's own drops all that depends on sending in that channel.
    granted = discord.abc.GuildChannel.permissions_for(home, member)
    if lacking := permissions.missing(granted, in_thread):
        raise Problem(VOICE("probe-permissions", permissions=_named(lacking)))
    report.ok("probe-permitted")
    if not in_thread and (lacking := permissions.missing(granted, False, permissions.FOR_THREADS)):
        report.note("probe-no-threads", permissions=_named(lacking))


@contextmanager
def explained() -> Iterator[None]:
    """Turn a refusal of the channel into a `Problem`."""
    try:
        yield
    except discord.HTTPException as error:
        if trouble := faults.trouble_of(error):
            raise Problem(VOICE(f"probe-trouble.{trouble}")) from None
        if error.status == 400:
            raise Problem(VOICE("probe-trouble.gone")) from None
        raise


def _named(lacking: list[str]) -> str:
    return VOICE.all_of(VOICE(f"permission-{name}").replace("**", "") for name in lacking)
