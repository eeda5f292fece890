"""Who waits for whom when pictures are drawn."""

import asyncio
import io
import threading

from PIL import Image

from bot.pools import drawing, heap
from bot.pools.turnstile import Turnstile
from render import Picture, replay
from render.kit.drawing_lock import DRAWING_LOCK


async def test_panels_and_posts_are_made_while_a_replay_is_encoded():
    begun, others_made, file = threading.Event(), threading.Event(), io.BytesIO()
    Image.new("RGB", (4, 4)).save(file, "PNG")

    def frames():
        begun.set()
        assert others_made.wait(60)
        yield Picture(file.getvalue(), "A frame")

    animation = asyncio.create_task(drawing.make_replay(replay.animation, frames()))
    await asyncio.to_thread(begun.wait)
    assert await drawing.make(str, "panel") == "panel"
    assert await drawing.make_post(str, "post") == "post"
    others_made.set()
    assert (await animation).startswith(b"GIF")


async def test_pictures_are_made_without_glibc(monkeypatch):
    monkeypatch.setattr(heap, "_libc", lambda: None)
    monkeypatch.setattr(heap, "_trimmed_at", -float("inf"))
    heap.share_between_threads()
    assert await drawing.make(str, "panel") == "panel"


async def test_one_persons_panels_keep_their_order_and_hold_up_nobody_else():
    others_made, order = threading.Event(), []

    def slow():
        with DRAWING_LOCK.released():
            assert others_made.wait(60)

    async def ask(user, work, name):
        drawing.asker.set(user)
        await drawing.make(work)
        order.append(name)
        others_made.set()

    await asyncio.gather(ask(1, slow, "first"), ask(1, str, "second"), ask(2, str, "other"))
    assert order == ["other", "first", "second"]


async def test_somebody_who_presses_all_the_time_gives_way_and_a_cancelled_wait_keeps_no_place():
    turnstile, order = Turnstile(1), []

    async def visit(name):
        async with turnstile.place_for(name):
            order.append(name)

    for _ in range(40):
        await visit("hasty")
    async with turnstile.place_for("inside"):
        waiting = [asyncio.create_task(visit(name)) for name in ("hasty", "leaver", "calm")]
        await asyncio.sleep(0)
        waiting[1].cancel()
    await asyncio.wait(waiting, timeout=60)
    assert order[40:] == ["calm", "hasty"]
