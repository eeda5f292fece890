"""A game's board with its parts numbered and named, for somebody who has never seen it."""

import io

from PIL import Image

from render import kit
from render.kit import theme
from render.picture import Picture
from render.presenter import AnyPresenter
from render.voice import Voice
from rules.values import View

_ROW = 92
_MARGIN = 24
_BADGE = 30


def guide(presenter: AnyPresenter, view: View, voice: Voice) -> Picture:
    if not presenter.callouts:
        return presenter.board(view, voice)
    board = Image.open(io.BytesIO(presenter.board(view, voice).png)).convert("RGB")
    labels = [voice(f"{presenter.key}-guide.{name}") for name in presenter.callouts]
    rows = (len(labels) + 1) // 2
    canvas = kit.Canvas(board.width, board.height + rows * _ROW + 2 * _MARGIN, theme.INK)
    canvas.image.paste(board)
    key = kit.Box(_MARGIN, board.height + _MARGIN, board.width - 2 * _MARGIN, rows * _ROW)
    for index, (label, point) in enumerate(zip(labels, presenter.callouts.values(), strict=True)):
        cell = kit.Box(
            key.x + index // rows * key.w / 2, key.y + index % rows * _ROW, key.w / 2, _ROW
        )
        badge, words = cell.cut_left(2 * _BADGE + 8, gap=10)
        for centre in (point, badge.centre):
            canvas.circle(centre, _BADGE + 4, theme.INK)
            canvas.circle(centre, _BADGE, theme.WHITE)
            canvas.label(str(index + 1), centre, theme.STRONG.sized(40).inked(theme.OXBLOOD))
        canvas.text(label, words.inset(4), theme.BODY, align="left", lines=2)
    numbered = " ".join(f"{number}. {label}" for number, label in enumerate(labels, start=1))
    return canvas.picture(voice("guide-alt", labels=numbered))
