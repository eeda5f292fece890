"""The real process, with a full disk or a corrupt game."""

import contextlib
import sys

import pytest

from bot.messages.control import Control
from render.voice import Voice
from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party
from tests.loopback.process import until

pytestmark = sharing_a_bot(__name__)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it limits another process's files")

SETBACK = "The database cannot be used"


@contextlib.contextmanager
def full_disk(bot):
    """Every write to a file fails. The log is a pipe, and so goes on."""
    import resource

    soft, hard = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (soft, hard))


@on_linux
async def test_a_full_disk_refuses_a_move_and_takes_it_later(bot):
    party = await Party(bot, "popes").begin()
    await party.delivered()
    decision, before = party.decide(), tuple(party.table)
    with full_disk(bot):
        refusal = await party.press(decision.user, decision.control)
        assert (refusal.text, refusal.attachments) == (Voice()("database-error"), [])
        assert (await party.slash(decision.user, "board")).attachments
    assert tuple(party.table) == before
    await party.move(decision)
    await party.check()
    assert bot.sql("PRAGMA integrity_check")[0][0] == "ok"


@on_linux
async def test_a_post_that_a_full_disk_cannot_tick_off_is_not_sent_again(bot, discord):
    party = await Party(bot, "pathogen").begin()
    await party.delivered()
    fault = discord.fail(party.channel.path, "hang")
    await party.hand_off()
    await until(lambda: fault.struck)
    with full_disk(bot):
        fault.end()
        await until(lambda: len(party.posts) == 2 and SETBACK in bot.output)
        discord.forget_nonces()
    await party.check()


@on_linux
async def test_a_computer_that_met_a_full_disk_moves_once_there_is_room(bot, discord):
    party = await Party(bot, "pathogen").begin()
    await party.delivered()
    bot.tamper("UPDATE seats SET level = 'easy' WHERE table_id = ? AND awaited_since", party.id)
    with full_disk(bot):
        # A resumed session looks for computers that are awaited.
        await discord.gateway.interrupt("reconnect")
        await until(lambda: bot.output.count(SETBACK) >= 2)
        assert party.table["log_length"] == 0
    await until(party.decide)
    assert party.table["log_length"]


@pytest.mark.parametrize("column", ["state", "house"])
async def test_a_corrupt_game_stops_no_other_and_can_be_ended(bot, discord, column):
    broken, sound = [await Party(bot, "pathogen").begin() for _ in range(2)]
    await broken.delivered()
    decision = broken.decide()
    await bot.kill()
    bot.tamper(f"UPDATE tables SET {column} = '{{\"torn' WHERE id = ?", broken.id)
    bot.tamper("UPDATE timers SET due_at = 0 WHERE table_id = ?", broken.id)
    await bot.start()

    refusal = await broken.press(decision.user, decision.control)
    assert refusal.text == Voice()("unexpected-error")
    await sound.hand_off()
    await sound.check()
    assert f"Game {broken.id}" in bot.output

    asking = await broken.slash(decision.user, "table end", is_admin=True)
    assert str(Control("end", broken.id)) in asking.controls
    await broken.press(decision.user, Control("end", broken.id), asking, is_admin=True)
    await broken.delivered()
    assert broken.table["status"] == "over"
    assert broken.channel.messages[-1].text == Voice()("notice-ended")
    bot.output = ""
