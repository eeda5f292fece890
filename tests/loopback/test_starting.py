"""The real process, as its host starts and stops it."""

import sys

import pytest

from render.voice import Voice
from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party
from tests.loopback.process import hosted, until
from tests.loopback.server import TOKEN

pytestmark = sharing_a_bot(__name__)


async def last_words(bot, **settings):
    """What a start that fails says, besides its log."""
    await bot.launch("run", **settings)
    assert await bot.exit_code() == 1
    assert "Traceback" not in bot.output
    return [line for line in bot.output.splitlines() if " INFO " not in line]


async def test_a_wrong_token_gets_one_sentence_and_one_request(discord, tmp_path):
    wrong = TOKEN.replace("opens", "shuts")
    async with hosted(discord, tmp_path) as bot:
        assert await last_words(bot, DISCORD_TOKEN=wrong) == [Voice()("token-refused.environment")]
    assert wrong not in bot.output
    assert discord.statuses().count(401) == 1


async def test_a_second_start_gets_one_sentence_and_leaves_the_first_running(bot, discord):
    logins = len(discord.statuses("/oauth2"))
    async with hosted(discord, bot.folder) as second:
        assert await last_words(second) == [Voice()("file-in-use", path=str(bot.database))]
    assert len(discord.statuses("/oauth2")) == logins
    await Party(bot, "pathogen").gather()


async def test_a_missing_permission_is_named_before_a_lobby_opens(bot):
    party = Party(bot, "popes")
    party.channel.granted.embed_links = False
    refusal = await party.slash(party.users[0], "new", game="popes")
    assert refusal.text == Voice()("refused-permissions", permissions="**Embed Links**")
    assert not bot.sql("SELECT * FROM tables WHERE channel_id = ?", party.channel.id)


async def test_the_token_never_reaches_the_log_even_if_discord_repeats_it(bot, discord):
    party = Party(bot, "pathogen")
    discord.fail(party.channel.path, 503).message = f"No upstream for Bot {TOKEN}"
    await party.gather()
    await until(lambda: "No upstream for Bot" in bot.output)
    assert all(part not in bot.output for part in TOKEN.split(".")[1:])


@pytest.mark.skipif(sys.platform == "win32", reason="there, terminating is a kill")
async def test_sigterm_finishes_the_post_in_flight_and_a_restart_syncs_nothing(bot, discord):
    party = await Party(bot, "pathogen").begin()
    await party.delivered()
    fault = discord.fail(party.channel.path, "hang")
    await party.hand_off()
    await until(lambda: fault.struck)

    bot.process.terminate()
    while (await party.slash(party.users[0], "games")).text != Voice()("shutting-down"):
        pass
    fault.end()
    assert await bot.exit_code() == 0
    assert not bot.database.with_name(f"{bot.database.name}-wal").exists()
    assert not party.owed

    commands = discord.commands
    await bot.kill()
    await bot.start()
    assert discord.commands is commands
    await party.hand_off()
    await party.check()
