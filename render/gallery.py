"""The latest pictures, so that a panel's next step, a post and a DM need not draw them again."""

from collections.abc import Callable, Hashable
from contextlib import nullcontext
from typing import TypeAlias, cast

from render.kit import png
from render.kit.cache import Latest, Store
from render.menu import Focus
from render.picture import Picture
from render.presenter import AnyPresenter
from render.voice import Voice
from rules.values import Outcome, View

_COMPACT = ("decision", "hand")
"""These are made to be read at 300 px. Any scale but a half doubles the time to encode."""

Kind: TypeAlias = str | Callable[..., Picture]
"""The name of a presenter's method, or a function that uses its game's words."""

# A board lasts for one move, and a hand often for a whole turn.
_BOARDS, _HANDS = Latest(6 * 2**20), Latest(6 * 2**20)


def is_built_in(presenter: AnyPresenter) -> bool:
    return type(presenter).__module__.startswith("render.")


def paint_here(presenter: AnyPresenter, kind: Kind, *arguments: object) -> Picture | None:
    draw = getattr(presenter, kind) if isinstance(kind, str) else kind
    # Nothing says how small a plug-in's lettering is.
    is_compact = kind in _COMPACT and is_built_in(presenter)
    with png.halved() if is_compact else nullcontext():
        return cast(Picture | None, draw(*arguments))


paint: Callable[..., Picture | None] = paint_here
"""The bot sets it, to have pictures drawn in another process."""


def board(presenter: AnyPresenter, view: View, voice: Voice, focus: Focus = ()) -> Picture:
    key = presenter.board, presenter.board_key(view, focus), voice.language, voice.names
    return cast(Picture, _kept(_BOARDS, key, presenter, "board", view, voice, focus))


def last_board(presenter: AnyPresenter, view: View, voice: Voice, outcome: Outcome) -> Picture:
    key = presenter.last_board, presenter.board_key(view, ()), outcome, voice.language, voice.names
    return cast(Picture, _kept(_BOARDS, key, presenter, "last_board", view, voice, outcome))


def decision(
    presenter: AnyPresenter, view: View, voice: Voice, focus: Focus = ()
) -> Picture | None:
    key = presenter.decision, presenter.decision_key(view, focus), voice.language, voice.names
    return _kept(_BOARDS, key, presenter, "decision", view, voice, focus)


def hand(presenter: AnyPresenter, view: View, voice: Voice) -> Picture | None:
    key = presenter.hand, presenter.hand_key(view), voice.language, voice.names
    return _kept(_HANDS, key, presenter, "hand", view, voice)


def once(presenter: AnyPresenter, draw: Callable[..., Picture], *arguments: object) -> Picture:
    """A picture of the presenter's game that is not worth keeping."""
    return cast(Picture, paint(presenter, draw, *arguments))


def _kept(store: Store, key: Hashable, *job: object) -> Picture | None:
    return store.get(key, lambda: paint(*job))
