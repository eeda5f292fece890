"""The real process, with a full disk or a corrupt game."""

import contextlib
import sys

import pytest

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


async def test_corrupt_games_stop_no_other_and_can_be_ended(bot, discord):
    sound, *broken = [await Party(bot, "pathogen").begin() for _ in range(3)]
    decisions = [party.decide() for party in broken]
    for party in broken:
        await party.delivered()
    await bot.kill()
    for party, column in zip(broken, ("state", "house"), strict=True):
        bot.tamper(f"UPDATE tables SET {column} = '{{\"torn' WHERE id = ?", party.id)
        bot.tamper("UPDATE timers SET due_at = 0 WHERE table_id = ?", party.id)
    await bot.start()

    await sound.hand_off()
    await sound.check()
    for party, (user, control, _) in zip(broken, decisions, strict=True):
        assert (await party.press(user, control)).text == Voice()("unexpected-error")
        await until(lambda: f"Game {party.id}: an interaction failed" in bot.output)  # noqa: B023
        asking = await party.slash(user, "table end", is_admin=True)
        await party.press(user, asking.controls[0], asking, is_admin=True)
        await party.delivered()
        assert party.table["status"] == "over"
        assert party.channel.messages[-1].text == Voice()("notice-ended")
    await bot.kill()
    bot.output = ""
