"""The latest pictures, so that a panel's next step, a post and a DM need not draw them again."""

from collections.abc import Callable, Hashable
from typing import cast

from render.kit.cache import Store
from render.menu import Focus
from render.picture import Picture
from render.presenter import AnyPresenter
from render.voice import Voice
from rules.values import Outcome, View

# A board lasts for one move, and a hand often for a whole turn. With a clock that stands still,
# where a picture was drawn does not decide how long it is kept.
_BOARDS, _HANDS = Store(6 * 2**20, clock=float), Store(6 * 2**20, clock=float)


def paint_here(presenter: AnyPresenter, kind: str, *arguments: object) -> Picture | None:
    return cast(Picture | None, getattr(presenter, kind)(*arguments))


paint: Callable[..., Picture | None] = paint_here
"""Calls the presenter's method of that name. The bot sets it, to have that done elsewhere."""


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


def _kept(store: Store, key: Hashable, *job: object) -> Picture | None:
    return store.get(key, lambda: paint(*job))
