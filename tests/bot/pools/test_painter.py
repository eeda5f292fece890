import os
from types import SimpleNamespace

import pytest

from bot.pools import painter, processes
from bot.pools.processes import Allowance, Worker
from render import PRESENTERS
from render.kit import cache
from render.voice import Voice
from rules import GAMES


@pytest.fixture
def clocks(monkeypatch):
    clocks = SimpleNamespace(wall=0.0, cpu=0.0)
    fake = SimpleNamespace(monotonic=lambda: clocks.wall, thread_time=lambda: clocks.cpu)
    monkeypatch.setattr(processes, "time", fake)
    return clocks


@pytest.mark.parametrize(("seconds_each", "is_spent"), [(0.1, False), (0.3, True)])
def test_an_allowance_runs_out_only_above_its_share(clocks, seconds_each, is_spent):
    allowance = Allowance(seconds=3, share=0.15)
    for _ in range(100):
        with allowance.spending():
            clocks.cpu += seconds_each
        clocks.wall += 1
    assert allowance.is_spent is is_spent
    clocks.wall += 200
    assert not allowance.is_spent


def test_a_busy_bot_gets_the_same_pictures_from_a_worker_and_gives_up_its_cache(monkeypatch):
    monkeypatch.setattr(processes, "ARE_USED", True)
    monkeypatch.setattr(painter, "WORKER", worker := Worker(0, Allowance(-1, 0)))
    monkeypatch.setattr(cache, "_STORE", cache.Store(cache.MOST_BYTES))
    game, presenter = GAMES["pathogen"], PRESENTERS["pathogen"]
    job = presenter, "board", game.view(game.start(2, "seed", {}), 0), Voice("ja", ("雪", "B")), ()
    try:
        while_starting = painter.paint(*job)
        worker._process.prepared.result(120)
        assert painter.paint(*job) == while_starting == presenter.board(*job[2:])
        assert painter._last_drawn_by != os.getpid()
        monkeypatch.setattr(painter, "_last_drawn_by", os.getpid())
        assert cache._STORE.bytes
        painter.paint(*job)
        assert not cache._STORE.bytes
    finally:
        worker.dismiss()


def test_a_plug_in_draws_in_the_bot(monkeypatch):
    class Foreign:
        def board(self, view):
            return view

    monkeypatch.setattr(painter, "WORKER", None)
    assert painter.paint(Foreign(), "board", "a picture") == "a picture"
