"""The picture of the table: the map beside the bag, over the two lists and the players."""

from dataclasses import replace
from types import MappingProxyType

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import GOLD, PARCHMENT, PHONE_SMALL, PHONE_STRONG, VERMILION
from render.menu import Focus
from render.pandemonium import offers, words
from render.pandemonium.pictures import portraits, tiles
from render.pandemonium.pictures.chart import Chart, stripes
from render.pandemonium.pictures.tags import Tags
from render.pandemonium.sites import is_last_round
from render.pandemonium.text_board import board_alt
from render.picture import Picture
from render.voice import Voice
from rules.pandemonium import ending
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import Spaces
from rules.pandemonium.view import View
from rules.values import Outcome

_HEIGHT = 1200
_MAP = Box(4, 98, 893, 612)
_LEDGER = Box(_MAP.right + 8, _MAP.y + 6, 165, _MAP.h - 12)
_TRAY = Box(14, _MAP.bottom + 10, theme.WIDTH - 28, 466)
_CAPTION = PHONE_SMALL.sized(40, 36).inked(GOLD)

CALLOUTS = MappingProxyType(
    {
        "map": (44, 142),
        "bag": (866, 150),
        "penalty": (866, 492),
        "due": (300, 738),
        "waiting": (660, 846),
        "characters": (1046, 976),
        "players": (400, 1110),
    }
)


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture:
    return _draw(view, voice, ending.outcome(view.table), _offered(view, focus))


def last_board(view: View, voice: Voice, outcome: Outcome) -> Picture:
    # After a resignation nothing is about to spread either, which any ending makes so.
    stopped = view.table._replace(ending=view.table.ending or "one-epidemic")
    return _draw(replace(view, table=stopped), voice, outcome)


def key(view: View, focus: Focus) -> object:
    return view.table, view.hand_sizes, view.box, _offered(view, focus)


def _offered(view: View, focus: Focus) -> Spaces:
    """The spaces that an open menu names, on which the map zooms in."""
    return offers.offered(view, offers.current(view, focus)) if focus else 0


def round_title(view: View, voice: Voice) -> str:
    last = words.yes_or_no(is_last_round(view))
    return voice("pandemonium-picture-round", round=view.table.round, last=last)


def _draw(view: View, voice: Voice, outcome: Outcome | None, offered: Spaces = 0) -> Picture:
    canvas = kit.phone_page(_HEIGHT)
    if outcome:
        kit.phone_header(canvas, voice, voice("pandemonium-name"), "bell", winners=outcome.winners)
    else:
        kit.phone_header(
            canvas, voice, round_title(view, voice), "cross", turn=view.table.turn.seat
        )
    chart = Chart(view, (_MAP.w, _MAP.h), offered, offered)
    chart.draw()
    if offered:
        Tags(chart).name_offers()
    canvas.place(chart.overlay, (_MAP.x, _MAP.y))
    canvas.panel(Box(0, _MAP.bottom, theme.WIDTH, 3), theme.BRASS, radius=0)
    canvas.panel(Box(_MAP.right, _MAP.y, 3, _MAP.h), theme.BRASS, radius=0)
    _ledger(canvas, view, voice)
    epidemics, rest = _TRAY.cut_top(212, tiles.GAP)
    characters, players = rest.cut_top(128, tiles.GAP + 2)
    tiles.epidemics(canvas, epidemics, view, voice)
    tiles.characters(canvas, characters, view, voice)
    tiles.players(canvas, players, view, voice, outcome)
    return canvas.picture(board_alt(view, voice, outcome))


def _ledger(canvas: Canvas, view: View, voice: Voice) -> None:
    """What hangs over everybody: the bag, the country deck, the penalty and the next spread."""
    table = view.table
    title, rest = _LEDGER.cut_top(54)
    style = _CAPTION.inked(VERMILION) if is_last_round(view) else _CAPTION
    canvas.text(voice("pandemonium-picture-bag", count=sum(table.bag)), title, style, "centre")
    full = view.box.bag(len(table.seats), table.length, lenient=table.lenient)
    for kind, count, at_first in zip(CHIPS, table.bag, full, strict=True):
        if at_first:
            row, rest = rest.cut_top(50)
            portraits.chip(canvas, kind, (row.x + 42, row.centre[1]), 44)
            canvas.label(str(count), (row.x + 76, row.centre[1]), PHONE_SMALL, "left")
    to_come, penalty, legend = rest.cut_top(8)[1].grid(1, 3)
    figures = [
        (to_come, "to-come", countries_to_come(view.box, table), PARCHMENT),
        (penalty, "penalty", -ending.penalty(table), VERMILION),
    ]
    for cell, name, figure, colour in figures:
        number = _captioned(canvas, cell, voice(f"pandemonium-picture-{name}"))
        canvas.text(
            words.signed(figure), number, PHONE_STRONG.sized(54, 40).inked(colour), "centre"
        )
    if not table.ending:
        swatch = _captioned(canvas, legend, voice("pandemonium-picture-spread"))
        canvas.circle(swatch.centre, 24, PARCHMENT)
        stripes(canvas, swatch.centre)


def _captioned(canvas: Canvas, cell: Box, caption: str) -> Box:
    canvas.line([(cell.x + 6, cell.y), (cell.right - 6, cell.y)], theme.SEPIA)
    above, below = cell.inset(0, 3).cut_top(48)
    canvas.text(caption, above, _CAPTION, "centre")
    return below
