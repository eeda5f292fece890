"""Who waits for whom when pictures are drawn."""

import asyncio
import io
import threading
import time

from PIL import Image

from bot.pools import drawing, heap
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


async def test_panels_come_back_in_the_order_in_which_they_were_asked_for():
    second_made, order = threading.Event(), []

    def slow():
        with DRAWING_LOCK.released():
            assert second_made.wait(60)
            time.sleep(0.05)

    async def ask(work):
        await drawing.make(work)
        order.append(work)

    await asyncio.gather(ask(slow), ask(second_made.set))
    assert order == [slow, second_made.set]
