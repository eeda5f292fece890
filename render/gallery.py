"""The latest pictures, so that a panel's next step, a post and a DM need not draw them again."""

from render.kit.cache import Store
from render.menu import Focus
from render.picture import Picture
from render.presenter import AnyPresenter
from render.voice import Voice
from rules.values import Outcome, View

# A board lasts for one move, and a hand often for a whole turn.
_BOARDS, _HANDS = Store(3 * 2**20), Store(12 * 2**20)


def board(presenter: AnyPresenter, view: View, voice: Voice, focus: Focus = ()) -> Picture:
    key = presenter.board, presenter.board_key(view, focus), voice.language, voice.names
    return _BOARDS.get(key, lambda: presenter.board(view, voice, focus))


def last_board(presenter: AnyPresenter, view: View, voice: Voice, outcome: Outcome) -> Picture:
    key = presenter.last_board, presenter.board_key(view, ()), outcome, voice.language, voice.names
    return _BOARDS.get(key, lambda: presenter.last_board(view, voice, outcome))


def decision(
    presenter: AnyPresenter, view: View, voice: Voice, focus: Focus = ()
) -> Picture | None:
    key = presenter.decision, presenter.decision_key(view, focus), voice.language, voice.names
    return _BOARDS.get(key, lambda: presenter.decision(view, voice, focus))


def hand(presenter: AnyPresenter, view: View, voice: Voice) -> Picture | None:
    key = presenter.hand, presenter.hand_key(view), voice.language, voice.names
    return _HANDS.get(key, lambda: presenter.hand(view, voice))
