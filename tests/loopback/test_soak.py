"""A very short soak. `make soak` runs the long one."""

import sys

import pytest

from tests.loopback.soak import SHARES, soaking


@pytest.mark.skipif(sys.platform != "linux", reason="it forks the bot")
async def test_a_kill_in_each_kind_of_work_loses_and_doubles_nothing(tmp_path):
    # test_workers.py kills a bot that has a worker.
    aims = [kind for kind in SHARES if kind != "a worker's thinking"]
    async with soaking(tmp_path, seed=1) as soak:
        await soak.run(aims)
    assert soak.kills == dict.fromkeys(aims, 1)
    assert soak.counts["posts"]
