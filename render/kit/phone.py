"""A compact frame, for a picture that is read at 300 px wide."""

from collections.abc import Sequence

from render.kit.cache import cached
from render.kit.canvas import Canvas
from render.kit.frame import MARGIN, draw_border, scroll
from render.kit.geometry import Box, regular
from render.kit.pieces import player, token
from render.kit.text import measure
from render.kit.theme import BRASS, CANDLE, INK, PHONE_HEADING, PHONE_TITLE, WIDTH, Mood, mix
from render.voice import Voice
from rules.values import Seat

PHONE_HEADER = 112
"""Where the body of a compact picture starts."""

_BAND = 96
_RIBBON = 420
_ON_RIBBON = PHONE_HEADING.inked(INK)


def phone_page(h: int, mood: Mood = CANDLE) -> Canvas:
    """A new picture with its border, and a low band for `phone_header` to write on."""
    canvas = Canvas(WIDTH, h, mood.ground)
    canvas.place(_band(mood), (0, 0))
    draw_border(canvas, mood)
    return canvas


@cached
def _band(mood: Mood) -> Canvas:
    band = Canvas(WIDTH, _BAND + 2, mood.band)
    for row in range(3):
        for x in range(row % 2 * 32, WIDTH + 32, 64):
            band.polygon(regular((x, 16 + 32 * row), 16, 4), mix(mood.band, INK, 0.13))
    band.panel(Box(0, _BAND - 2, WIDTH, 4), mix(BRASS, mood.accent, 0.6), radius=0)
    return band


def phone_header(
    canvas: Canvas,
    voice: Voice,
    title: str,
    icon: str,
    mood: Mood = CANDLE,
    *,
    turn: Seat | None = None,
    winners: Sequence[Seat] | None = None,
    note: str = "",
) -> Box:
    """A title, and at its right the result, or else whose turn it is, or else a few words.

    Once the game is over, pass `winners`, even if empty. Returns the body.
    """
    canvas.icon(icon, (60, 50), 56, mood.accent)
    line = Box(104, 12, WIDTH - 104 - MARGIN, 76)
    ribbon, rest = line.cut_right(_RIBBON, gap=12)
    if winners is not None:
        result_ribbon(canvas, voice, ribbon, winners)
    elif turn is not None:
        canvas.place(scroll(ribbon.w, ribbon.h, False), (ribbon.x, ribbon.y))
        player(canvas, voice, turn, _writable(ribbon, 36), _ON_RIBBON, "centre")
    elif note:
        style = PHONE_HEADING.inked(mood.accent)
        corner, rest = line.cut_right(min(_RIBBON, measure(note, style) + 1), gap=24)
        canvas.text(note, corner, style, "right")
    else:
        rest = line
    canvas.text(title, rest, PHONE_TITLE)
    return Box(MARGIN, PHONE_HEADER, WIDTH - 2 * MARGIN, canvas.box.h - PHONE_HEADER - MARGIN)


def result_ribbon(canvas: Canvas, voice: Voice, box: Box, winners: Sequence[Seat]) -> None:
    """A crown with the winner's name or the winners' tokens, or with none "Game over"."""
    canvas.place(scroll(box.w, box.h, bool(winners)), (box.x, box.y))
    inner = _writable(box, 92 if winners else 36)
    if not winners:
        canvas.text(voice("kit-over"), inner, _ON_RIBBON, "centre")
    elif len(winners) == 1:
        player(canvas, voice, winners[0], inner, _ON_RIBBON, "centre")
    else:
        step = min(64, inner.w / len(winners))
        row = Box.around(inner.centre, step * len(winners), inner.h)
        for seat, cell in zip(winners, row.grid(len(winners)), strict=True):
            token(canvas, seat, cell.centre, step - 4)


def _writable(ribbon: Box, indent: float) -> Box:
    return Box(ribbon.x + indent, ribbon.y + 6, ribbon.w - indent - 22, ribbon.h - 12)
