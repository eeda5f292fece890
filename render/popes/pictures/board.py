"""The picture of the table: every town in its landscape, over the dice and the cards."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType

from render import kit
from render.kit import theme
from render.menu import Focus
from render.picture import Picture
from render.popes.pictures import tray
from render.popes.pictures.cards import mood_of, phase_icon, phase_name
from render.popes.pictures.towns import GAP, draw_towns
from render.popes.text_board import awaited, board_alt
from render.voice import Voice
from rules.popes import ending
from rules.popes.view import View
from rules.values import Outcome, Seat

_HEIGHT = 1200

CALLOUTS = MappingProxyType(
    {
        "phase": (540, 50),
        "turn": (650, 50),
        "population": (880, 160),
        "badges": (212, 466),
        "hand": (920, 466),
        "roll": (326, 976),
        "card": (850, 1000),
        "key": (540, 1196),
    }
)


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture:
    outcome = ending.outcome(view.board)
    return _draw(view, voice, outcome.winners if outcome else None)


def key(view: View, focus: Focus) -> object:
    return view.board, view.hand_sizes, view.pile_size


def last_board(view: View, voice: Voice, outcome: Outcome) -> Picture:
    """Whatever was still to happen when somebody resigned is dropped."""
    stopped = replace(view, board=replace(view.board, agenda=()))
    return _draw(stopped, voice, outcome.winners)


def _draw(view: View, voice: Voice, winners: Sequence[Seat] | None) -> Picture:
    board, turn = view.board, awaited(view.board)
    if winners is None:
        mood, title, icon = mood_of(board), phase_name(board, voice), phase_icon(board)
    else:
        mood, title, icon = theme.CANDLE, voice("popes-picture-phase", phase="over"), "bell"
    canvas = kit.phone_page(_HEIGHT, mood)
    area = kit.phone_header(canvas, voice, title, icon, mood, turn=turn, winners=winners)
    foot, table = area.cut_bottom(tray.HEIGHT, GAP)
    players = len(board.towns)
    cells = table.grid(1, 2, GAP) if players == 2 else table.grid(2, (players + 1) // 2, GAP)
    draw_towns(canvas, cells, view, voice, (turn,) if winners is None else winners)
    tray.draw_tray(canvas, foot, view, voice)
    return canvas.picture(board_alt(view, voice))
