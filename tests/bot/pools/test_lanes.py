import asyncio
import threading

from bot.pools import lanes, thinking
from bot.pools.lanes import Lane
from bot.pools.processes import Worker
from rules import GAMES


async def test_owners_take_turns_however_much_one_of_them_asks():
    lane, order, go = Lane("test", [Worker(0)]), [], threading.Event()

    def work(owner):
        go.wait(60)
        order.append(owner)

    jobs = [asyncio.create_task(lane.run(owner, work, owner)) for owner in "aaaabcb"]
    await asyncio.sleep(0)
    go.set()
    await asyncio.gather(*jobs)
    assert "".join(order[:3]) == "abc"
    assert sorted(order[3:5]) == ["a", "b"]


async def test_one_owner_never_fills_the_heavy_lane():
    go = threading.Event()
    held = [asyncio.create_task(lanes.HEAVY.run("greedy", go.wait, 60)) for _ in range(9)]
    await asyncio.sleep(0)
    assert await lanes.HEAVY.run("other", go.is_set) is False
    go.set()
    await asyncio.gather(*held)


async def test_easy_and_normal_never_queue_behind_hard(monkeypatch):
    go = threading.Event()

    def think(game, view, seed, level):
        return go.wait(60) if level == "hard" else go.is_set()

    monkeypatch.setattr(thinking, "computer_move", think)
    game = GAMES["pathogen"]
    hard = [asyncio.create_task(thinking.choose(game, None, "", "hard", n)) for n in range(9)]
    await asyncio.sleep(0)
    for level in ("easy", "normal"):
        assert await thinking.choose(None, None, "", level, 0) is False
    go.set()
    await asyncio.gather(*hard)
