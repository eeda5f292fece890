"""Pictures that are shared, between readers and between the steps of a panel."""

import io
from collections import defaultdict
from types import SimpleNamespace

import pytest
from PIL import Image

from render import PRESENTERS, gallery
from render.kit import Canvas
from render.kit.cache import Latest
from render.voice import Voice
from rules import GAMES
from tests.playouts import playout
from tests.render.showing import menus

VOICE = Voice("en", ("Agnes", "Bertram", "Cecily"))
MOST_COMPARED = 25


def alike(cases):
    """Of the cases that share a key, an even sample of the first with each later one."""
    groups = defaultdict(list)
    for key, case in cases:
        groups[key] += [] if case in groups[key] else [case]
    pairs = [(first, other) for first, *others in groups.values() for other in others]
    return pairs[:: len(pairs) // MOST_COMPARED + 1]


@pytest.mark.parametrize("key", GAMES)
def test_views_that_share_a_key_have_the_same_picture(key, monkeypatch):
    monkeypatch.setattr(Canvas, "picture", lambda canvas, alt: (hash(canvas.image.tobytes()), alt))
    game, presenter, boards, hands = GAMES[key], PRESENTERS[key], [], []
    players = min(3, game.players[-1])
    for number, (state, awaited, *_) in enumerate(playout(game, players, "gallery")):
        views = [game.view(state, seat) for seat in (awaited, (awaited + 1) % players, None)]
        hands += [(presenter.hand_key(view), (view,)) for view in views[:2]]
        if number % 7 == 0:
            opened = menus(presenter, views[0], game.actions(state, awaited), VOICE)
            shown = [(views[0], focus) for focus, _ in opened] + [(v, ()) for v in views[1:]]
            boards += [(presenter.board_key(*each), each) for each in shown]
    assert alike(boards)
    for (view, focus), (other, its_focus) in alike(boards):
        assert presenter.board(view, VOICE, focus) == presenter.board(other, VOICE, its_focus)
    for (view,), (other,) in alike(hands):
        assert presenter.hand(view, VOICE) == presenter.hand(other, VOICE)


def test_a_picture_is_drawn_again_only_for_another_key_or_voice():
    drawn = []
    presenter = SimpleNamespace(
        board=lambda *asked: drawn.append(asked), board_key=lambda view, focus: view
    )
    for view, voice, focus in [
        (1, VOICE, ()),
        (1, VOICE, ("a",)),
        (2, VOICE, ()),
        (1, Voice(), ()),
    ]:
        gallery.board(presenter, view, voice, focus)
    assert drawn == [(1, VOICE, ()), (2, VOICE, ()), (1, Voice(), ())]


def test_a_large_new_picture_outlasts_small_old_ones():
    store = Latest(100_000)
    for number in range(100):
        store.get(number, lambda: b"small")
    large = store.get("large", lambda: bytes(40_000))
    assert store.get("large", lambda: b"drawn again") is large


@pytest.mark.parametrize("key", GAMES)
def test_a_post_and_a_panel_in_one_language_share_their_board(key):
    game = GAMES[key]
    view = game.view(game.start(2, "shared", {}), None)

    def board(locale, names=("Ann", "Bo")):
        return gallery.board(PRESENTERS[key], view, Voice(locale, names))

    assert board("en") is board("en-US") is board("fr")
    assert board("ja").png != board("en").png != board("en", ("Ann", "Cy")).png


def test_a_hand_is_sent_smaller_than_its_presenter_draws_it_and_a_board_whole():
    game, presenter = GAMES["popes"], PRESENTERS["popes"]
    view = game.view(game.start(3, "seed", {}), 0)
    pictures = (
        gallery.hand(presenter, view, VOICE),
        presenter.hand(view, VOICE),
        gallery.board(presenter, view, VOICE),
    )
    sent, drawn, board = (Image.open(io.BytesIO(picture.png)) for picture in pictures)
    assert (sent.width, drawn.width, board.width) == (540, 1080, 1080)
    assert sent.height / sent.width == pytest.approx(drawn.height / drawn.width, abs=0.01)
