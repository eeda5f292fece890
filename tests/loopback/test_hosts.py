"""What a host does beside the real running process."""

import os
import signal

import pytest

from tests.loopback.conftest import sharing_a_bot
from tests.loopback.launcher import HOST
from tests.loopback.party import Party
from tests.loopback.process import hosted, until

pytestmark = sharing_a_bot(__name__)


async def test_somebody_is_deleted_while_the_others_play_on(bot, discord):
    left, busy = [await Party(bot, "popes", people=3).begin() for _ in range(2)]
    await left.delivered()
    leaver = left.users[0]
    assert discord.dm(leaver).messages
    await busy.move()
    async with hosted(discord, bot.folder) as command:
        await command.launch("forget", f"<@{leaver}>")
        await until(lambda: bot.sql("SELECT 1 FROM facts WHERE name GLOB 'deletion *'"))
        await busy.move()
        assert (await command.exit_code(), command.output[:5]) == (0, "Done.")
    assert discord.dm(leaver).messages == []
    assert [seat["status"] for seat in left.seats].count("left") == 1
    assert not bot.sql("SELECT 1 FROM people WHERE id = ?", leaver)
    await busy.check()


@pytest.mark.skipif(os.name != "posix", reason="it sends Ctrl+C as a signal")
async def test_the_doctor_clears_up_after_ctrl_c_and_leaves_a_game_alone(bot, discord):
    party = await Party(bot, "pathogen").begin()
    await party.delivered()
    before, sessions = list(party.channel.messages), discord.gateway.identifies
    async with hosted(discord, bot.folder) as command:
        slow = discord.fail(party.channel.path, "hang", method="PATCH")
        await command.launch("doctor", "--channel", f"<#{party.channel.id}>")
        await until(lambda: slow.struck)
        command.process.send_signal(signal.SIGINT)
        assert await command.exit_code() == 1
    assert "No sample is left" in command.output
    assert str(bot.folder) not in command.output
    assert (party.channel.messages, discord.gateway.identifies) == (before, sessions)


async def test_the_monitor_is_called_and_its_address_is_not_logged(bot, discord):
    await bot.kill()
    discord.fail("/secret", 404)
    await bot.start(HEALTH_URL=f"http://{HOST}:{discord.port}/api/secret?key=secret")
    await until(lambda: "error 404" in bot.output)
    assert discord.statuses("/secret") == [404]
    assert "secret" not in bot.output
