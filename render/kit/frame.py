"""The border and the header that make four games one product."""

from collections.abc import Sequence

from render.kit.cache import cached
from render.kit.canvas import Canvas
from render.kit.geometry import Box, Point, regular, star
from render.kit.pieces import medallion, player, token
from render.kit.theme import (
    BRASS,
    CANDLE,
    CAPTION,
    GOLD,
    HEADING,
    INK,
    NIGHT,
    OXBLOOD,
    PARCHMENT,
    TITLE,
    VELLUM,
    WIDTH,
    Colour,
    Mood,
    faded,
    mix,
)
from render.voice import Voice
from rules.values import Seat

MARGIN = 24
HEADER = 152
"""Where the body of a framed picture starts."""

_BAND = 136
_RIBBON = 410
_LEAF = "M0 0C4-8 14-9 24 0C14 9 4 8 0 0Z"


def page(w: int = WIDTH, h: int = WIDTH, mood: Mood = CANDLE) -> Canvas:
    """A new picture with its border, and a band for `header` to write on."""
    canvas = Canvas(w, h, mood.ground)
    canvas.place(_band(w, mood), (0, 0))
    draw_border(canvas, mood)
    return canvas


def draw_border(canvas: Canvas, mood: Mood) -> None:
    _, _, w, h = canvas.box
    border = mix(BRASS, mood.accent, 0.25)
    for x, y, across, down in [(0, 0, w, 4), (0, h - 4, w, 4), (0, 0, 4, h), (w - 4, 0, 4, h)]:
        canvas.panel(Box(x, y, across, down), border, radius=0)
    for x, turn in [(4, 0), (w - 4, -90)]:
        canvas.path("M0 0V-30Q3-3 30 0Z", border, at=(x, h - 4), turn=turn)


def body(canvas: Canvas) -> Box:
    """The space under the header and inside the border."""
    return Box(MARGIN, HEADER, canvas.box.w - 2 * MARGIN, canvas.box.h - HEADER - MARGIN)


@cached
def _band(w: int, mood: Mood) -> Canvas:
    band = Canvas(w, _BAND + 4, mood.ground)
    band.panel(Box(0, 0, w, _BAND), mood.band, radius=0)
    # The diapered ground of a miniature.
    for row in range(4):
        for x in range(row % 2 * 34, w + 34, 68):
            band.polygon(regular((x, 17 + 34 * row), 17, 4), mix(mood.band, INK, 0.13))
    band.panel(Box(0, _BAND - 2, w, 4), mix(BRASS, mood.accent, 0.6), radius=0)
    band.polygon(star((78, 69), 60, 49, 16), mood.accent, INK, 2)
    return band


def header(
    canvas: Canvas,
    voice: Voice,
    title: str,
    phase: str,
    icon: str,
    mood: Mood = CANDLE,
    *,
    turn: Seat | None = None,
    winners: Sequence[Seat] | None = None,
    caption: str | None = None,
) -> Box:
    """The game's title over its phase, and a ribbon with whose turn it is. Returns the body.

    Once the game is over, pass `winners`, even if empty. `caption` replaces the ribbon's own.
    """
    medallion(canvas, icon, (78, 69), 94, mix(mood.band, INK, 0.6), mood.accent)
    ribbon = Box(canvas.box.w - MARGIN - _RIBBON, 20, _RIBBON, 98)
    bare = turn is None and winners is None
    w = (ribbon.right if bare else ribbon.x - 10) - 154
    canvas.text(title, Box(154, 20, w, 38), CAPTION.sized(30).inked(mood.accent))
    canvas.text(phase, Box(152, 56, w, 64), TITLE)
    if winners is not None:
        _ribbon(
            canvas, voice, ribbon, winners, caption or voice("kit-won", count=len(winners)), True
        )
    elif turn is not None:
        _ribbon(canvas, voice, ribbon, [turn], caption or voice("kit-turn"), False)
    return body(canvas)


def _ribbon(
    canvas: Canvas, voice: Voice, box: Box, seats: Sequence[Seat], caption: str, won: bool
) -> None:
    crowned = won and bool(seats)
    canvas.place(scroll(box.w, box.h, crowned), (box.x, box.y))
    inner = box.inset(0, 8).cut_left(84 if crowned else 40)[1].cut_right(20)[1]
    if not seats:
        canvas.text(caption, inner, HEADING.inked(INK), "centre", lines=2)
        return
    above, below = inner.cut_top(32)
    canvas.text(caption, above, CAPTION.inked(OXBLOOD), "centre")
    if len(seats) == 1:
        player(canvas, voice, seats[0], below, HEADING.inked(INK), "centre")
        return
    row = Box.around(below.centre, 50 * len(seats), below.h)
    for seat, cell in zip(seats, row.grid(len(seats)), strict=True):
        token(canvas, seat, cell.centre, 44)


@cached
def scroll(w: float, h: float, won: bool) -> Canvas:
    """A ribbon to write on. A winner's is gold, with a crown."""
    sprite = Canvas(w, h)
    shape = [(2, 2), (w - 2, 2), (w - 2, h - 2), (2, h - 2), (26, h / 2)]
    sprite.polygon(shape, GOLD if won else PARCHMENT, INK, 3)
    sprite.panel(Box(w - 14, 0, 14, h), BRASS if won else VELLUM, INK, 3, radius=6)
    if won:
        sprite.icon("crown", (60, h / 2), 48, OXBLOOD)
    return sprite


def plate(canvas: Canvas, box: Box, fill: Colour = NIGHT, *, lit: bool = False) -> None:
    """The standard panel. A lit one has a gold edge, for whoever is to play or has won."""
    canvas.panel(box, fill)
    edge(canvas, box, lit=lit)


def edge(canvas: Canvas, box: Box, *, lit: bool = False) -> None:
    """A plate's edge alone, to frame a drawing."""
    if lit:
        canvas.panel(box.inset(-7), None, faded(GOLD, 0.35), 8, radius=23)
    canvas.panel(box, None, GOLD if lit else mix(BRASS, NIGHT, 0.4), 5 if lit else 2)


def flourish(canvas: Canvas, centre: Point, w: float, colour: Colour = BRASS) -> None:
    """A rule with leaves at its middle, to set under a heading."""
    x, y = centre
    for side, turn in [(1, 0), (-1, 180)]:
        canvas.line([(x + side * 36, y), (x + side * w / 2, y)], colour, 2)
        canvas.path(_LEAF, colour, at=(x + side * 9, y), turn=turn)
    canvas.polygon(regular(centre, 6, 4), colour)
