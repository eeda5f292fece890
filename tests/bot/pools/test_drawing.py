"""Who waits for whom when pictures are drawn."""

import asyncio
import io
import threading

from PIL import Image

from bot.pools import drawing, heap
from render import Picture, replay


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
