"""A busy bot's boards and hands are drawn in a worker process, with a core and a cache of its own.

A quiet bot draws them itself, and so needs neither the memory nor the wait for a start.
"""

import os
from typing import cast

from bot.pools import heap
from bot.pools.processes import Allowance, Worker
from render import PRESENTERS, Picture, gallery
from render.kit import cache, fonts
from render.kit.drawing_lock import DRAWING_LOCK
from render.presenter import AnyPresenter
from render.voice import LOCALES, Voice
from rules import GAMES

WORKER_CACHE_BYTES = 64 * 2**20

_last_drawn_by = os.getpid()


def paint(presenter: AnyPresenter, kind: gallery.Kind, *arguments: object) -> Picture | None:
    """For the gallery. It blocks."""
    global _last_drawn_by
    if not gallery.is_built_in(presenter):
        # A worker has no plug-in's pictures or words.
        return gallery.paint_here(presenter, kind, *arguments)

    with DRAWING_LOCK.released():
        picture, drawn_by = WORKER.run(_draw, (presenter.key, kind, arguments))
    if drawn_by not in (_last_drawn_by, os.getpid()):
        cache.forget()
        fonts.close_faces()
    _last_drawn_by = drawn_by
    return cast(Picture | None, picture)


def _draw(key: str, kind: gallery.Kind, arguments: tuple[object]) -> tuple[Picture | None, int]:
    with DRAWING_LOCK:
        heap.trim_now_and_then()
        return gallery.paint_here(PRESENTERS[key], kind, *arguments), os.getpid()


def _warm_up() -> None:
    """The maps, the fonts and the words, while the bot still draws for itself."""
    cache.allow(WORKER_CACHE_BYTES)
    for key, presenter in PRESENTERS.items():
        game = GAMES[key]
        view = game.view(game.start(game.players[0], "warm-up", {}), None)
        for locale in LOCALES:
            presenter.board(view, Voice(locale), ())


WORKER = Worker(niceness=1, allowance=Allowance(seconds=3, share=0.15), warm_up=_warm_up)
