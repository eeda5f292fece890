"""The real process, with the real worker processes in which `hard` thinks."""

import os
import signal
import sys
from pathlib import Path

import pytest

from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party
from tests.loopback.process import until

pytestmark = [
    *sharing_a_bot(__name__),
    pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc"),
]


def workers_of(bot):
    lists = Path(f"/proc/{bot.process.pid}/task").glob("*/children")
    children = [int(pid) for each in lists for pid in each.read_text().split()]
    return [pid for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/cmdline").read_text() != ""
    except OSError:
        return False


async def play_to_a_reply(party):
    def replies():
        rows = "SELECT 1 FROM log JOIN seats USING (table_id, seat) WHERE table_id = ? AND level"
        return len(party.bot.sql(f"{rows} NOT NULL AND cause = 'choice'", party.id))

    before = replies()
    await party.play_until(lambda: replies() > before)


async def test_a_worker_yields_ignores_ctrl_c_is_replaced_and_dies_with_the_bot(bot):
    party = await Party(bot, "pathogen", people=1, computers=1, level="hard").begin()
    await play_to_a_reply(party)
    [first] = workers_of(bot)
    own_priority = os.getpriority(os.PRIO_PROCESS, bot.process.pid)
    assert os.getpriority(os.PRIO_PROCESS, first) == min(own_priority + 10, 19)

    os.kill(first, signal.SIGINT)
    await play_to_a_reply(party)
    assert workers_of(bot) == [first]

    os.kill(first, signal.SIGKILL)
    await play_to_a_reply(party)
    [second] = workers_of(bot)
    assert second != first
    party.check_moves()

    await bot.kill()
    await until(lambda: not is_running(second), "the worker to end")
