"""A whole game as a short animation."""

import io
from collections.abc import Iterable

from PIL import Image

from render.kit.drawing_lock import DRAWING_LOCK
from render.kit.theme import INK
from render.picture import Picture

MOST_FRAMES = 20
_FRAME_MS = 700
_LAST_FRAME_MS = 4000


def spread(count: int) -> list[int]:
    """Which of `count` moments, numbered from 1, become frames: evenly, and both ends."""
    return sorted({1 + (count - 1) * frame // (MOST_FRAMES - 1) for frame in range(MOST_FRAMES)})


def animation(boards: Iterable[Picture]) -> bytes:
    """A GIF at half size. Even as noise, its frames would fit Discord's 10 MiB."""
    with DRAWING_LOCK.released():
        return _gif(boards)


def _gif(boards: Iterable[Picture]) -> bytes:
    pngs = [Image.open(io.BytesIO(board.png)) for board in boards]
    # A board may grow during a game, and stretching it would distort it.
    size = max(png.width for png in pngs), max(png.height for png in pngs)
    frames: list[Image.Image] = []
    while pngs:
        page = Image.new("RGB", size, INK)
        page.paste(pngs.pop(0))
        image = page.reduce(2)
        frames.append(image.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    gif = io.BytesIO()
    durations = [_FRAME_MS] * (len(frames) - 1) + [_LAST_FRAME_MS]
    frames[0].save(
        gif,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        optimize=False,
    )
    return gif.getvalue()
