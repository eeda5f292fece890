"""Real worker processes. Each start takes most of a second, so the tests share what they can."""

import functools
import multiprocessing
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bot.pools import processes
from bot.pools.processes import Allowance, Worker, WorkerDied
from rules import GAMES, computer_move
from rules.errors import IllegalAction
from tests.bot.pools import jobs

ROOT = Path(__file__).parents[3]


@pytest.fixture
def worker(monkeypatch):
    monkeypatch.setattr(processes, "ARE_USED", True)
    worker = Worker(niceness=0)
    yield worker
    worker.dismiss()


def test_a_worker_has_every_game_and_gives_the_same_answers_as_the_bot(worker, monkeypatch):
    monkeypatch.setitem(GAMES, "borrowed", jobs.Borrowed("from another package"))
    assert worker.run(os.getpid, ()) != os.getpid()
    assert worker.run(jobs.motto_of, ("borrowed",)) == "from another package"
    for game in GAMES.values():
        state = game.start(2, "seed", {})
        job = game, game.view(state, game.waiting(state)[0]), "seed", "normal"
        assert worker.run(computer_move, job) == computer_move(*job)
    with pytest.raises(IllegalAction) as raised:
        worker.run(jobs.refuse, ())
    assert (raised.value.rule, raised.value.facts) == ("not-now", {"text": "roll"})
    assert "In a worker" in raised.value.__notes__[0]
    assert worker.run(jobs.loaded, ()) & {"discord", "PIL", "pytest"} == set()
    assert not worker._has_warned


def test_work_outlives_one_death_and_is_given_up_after_two(worker, tmp_path):
    assert worker.run(jobs.die_once, (tmp_path / "died",)) != os.getpid()
    with pytest.raises(WorkerDied):
        worker.run(os._exit, (1,))


def test_an_idle_worker_ends_its_process(worker, monkeypatch):
    monkeypatch.setattr(processes, "IDLE_SECONDS", 0.2)
    before = set(multiprocessing.active_children())
    worker.run(os.getpid, ())
    assert worker._process is None or worker._process.has_ended.wait(60)
    assert set(multiprocessing.active_children()) <= before


def test_a_little_quick_work_starts_no_process(monkeypatch):
    monkeypatch.setattr(processes, "ARE_USED", True)
    monkeypatch.setattr(processes, "_Process", None)
    assert Worker(niceness=0, allowance=Allowance(60, 0)).run(os.getpid, ()) == os.getpid()


def test_the_bot_does_the_work_where_no_process_can_start(worker, monkeypatch, caplog):
    def no_semaphores(*_):
        raise OSError("Function not implemented")

    monkeypatch.setattr(processes, "ProcessPoolExecutor", no_semaphores)
    assert [worker.run(os.getpid, ()) for _ in range(2)] == [os.getpid()] * 2
    assert caplog.text.count("Function not implemented") == 1


def test_the_bot_does_the_work_while_processes_die_as_they_start(monkeypatch):
    monkeypatch.setattr(processes, "ARE_USED", True)
    worker = Worker(niceness=0, warm_up=functools.partial(os._exit, 1))
    assert worker.run(os.getpid, ()) == os.getpid()
    monkeypatch.setattr(processes, "_Process", None)
    assert worker.run(os.getpid, ()) == os.getpid()


UNGUARDED = """
import asyncio, os
from bot.pools import lanes

def of_main():
    return os.getpid()

async def main():
    print("started")
    print(await lanes.HEAVY.run(1, os.getpid) != os.getpid())
    print(await lanes.HEAVY.run(1, of_main) == os.getpid())

asyncio.run(main())
"""


def test_a_program_without_a_main_guard_runs_once_and_can_end(tmp_path):
    (program := tmp_path / "program.py").write_text(UNGUARDED)
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    ended = subprocess.run(
        [sys.executable, program], env=environment, capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stdout.split()) == (0, ["started", "True", "True"])
