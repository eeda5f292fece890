"""The picture of the table: every town in its landscape, over the dice and the cards."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import ASH, BILE, GOLD, HEADING, INK, NUMBER, PARCHMENT, STRONG
from render.picture import Picture
from render.popes import symbols, tray
from render.popes.alt import describe
from render.popes.cards import badge, mood_of, phase_icon
from render.popes.scenes import look_of, sea_scene, town_scene
from render.voice import Voice
from rules.popes.state import WINDOWS, Board
from rules.popes.view import PopesView
from rules.values import Seat

_HEIGHT = 1200
_GAP = 16
_BADGE = 50


def draw_board(view: PopesView, voice: Voice) -> Picture:
    board, mood = view.board, mood_of(view.board)
    outcome, awaited = board.outcome, _awaited(board)
    canvas = kit.page(theme.WIDTH, _HEIGHT, mood)
    area = kit.header(
        canvas,
        voice,
        voice("popes-name"),
        voice("popes-picture-plague" if board.plague else "popes-picture-prosperity"),
        phase_icon(board),
        mood,
        turn=awaited,
        winners=outcome.winners if outcome else None,
        caption=None if outcome or awaited == board.active else voice("popes-picture-choosing"),
    )
    foot, table = area.cut_bottom(tray.HEIGHT, _GAP)
    players = len(board.towns)
    cells = table.grid(1, 2, _GAP) if players == 2 else table.grid(2, (players + 1) // 2, _GAP)
    lit = outcome.winners if outcome else (awaited,)
    for seat in range(players):
        _town(canvas, cells[seat], view, seat, voice, lit=seat in lit)
    if players % 2:
        _sea(canvas, cells[-1], board, voice)
    tray.draw_tray(canvas, foot, view, voice)
    return canvas.picture(describe(view, voice))


def _awaited(board: Board) -> Seat:
    """Who must decide. A window names nobody, since that would show who holds a response."""
    task = board.task
    return board.active if task is None or task.kind in WINDOWS else task.seat


def _town(
    canvas: Canvas, box: Box, view: PopesView, seat: Seat, voice: Voice, *, lit: bool
) -> None:
    board, town = view.board, view.board.towns[seat]
    look = look_of(seat, town, plague=board.plague, accused=board.inquisition == seat)
    canvas.place(town_scene(look, round(box.w), round(box.h)), (box.x, box.y))
    kit.edge(canvas, box, lit=lit)
    large = box.h > 300
    top = box.inset(16, 8).cut_top(76 if large else 60)[0]
    ink = PARCHMENT if town.alive else ASH
    number = NUMBER.sized(80 if large else 64).inked(GOLD if lit else ink)
    used = canvas.label(str(town.population), top.at(1, 0.54), number, "right")
    crowned = lit and board.task is None
    icon = "crown" if crowned else "users" if town.alive else "skull"
    canvas.icon(icon, (used.x - 27, top.at(0, 0.54)[1]), 40, GOLD if crowned else ink)
    name = top._replace(w=used.x - 60 - top.x)
    kit.player(canvas, voice, seat, name, HEADING.sized(46 if large else 38).inked(ink))
    row = box.inset(12, 8).cut_bottom(_BADGE)[0]
    if town.alive:
        _belongings(canvas, row, view, seat)
    else:
        canvas.text(voice("popes-picture-eliminated"), row, HEADING.sized(34).inked(ASH), "centre")


def _belongings(canvas: Canvas, row: Box, view: PopesView, seat: Seat) -> None:
    """From the right the hand and the afflictions, and from the left the Improvements."""
    town = view.board.towns[seat]
    hand, row = row.cut_right(62, 6)
    kit.card_back(canvas, (hand.x + 16, hand.centre[1]), 44)
    canvas.text(str(view.hand_sizes[seat]), hand.cut_left(36)[1], STRONG.sized(36), "centre")
    if town.pestilence:
        pill, row = row.cut_right(88, 4)
        canvas.panel(pill.inset(0, 2), BILE, INK, radius=_BADGE / 2)
        symbols.black_rat(canvas, (pill.x + 32, pill.centre[1] - 3), 48)
        canvas.label(str(town.pestilence), pill.at(0.79, 0.5), STRONG.sized(36).inked(INK))
    if view.board.inquisition == seat:
        mark, row = row.cut_right(_BADGE, 4)
        badge(canvas, "inquisition", mark.centre, _BADGE)
    step = min(_BADGE + 4, (row.w - _BADGE) / max(1, len(town.improvements) - 1))
    for i, name in enumerate(town.improvements):
        badge(canvas, name, (row.x + _BADGE / 2 + i * step, row.centre[1]), _BADGE)


def _sea(canvas: Canvas, box: Box, board: Board, voice: Voice) -> None:
    """With an odd number of towns, the spare place says what the phase means."""
    canvas.place(sea_scene(round(box.w), round(box.h), plague=board.plague), (box.x, box.y))
    kit.edge(canvas, box)
    words = voice("popes-picture-ship-landed" if board.plague else "popes-picture-ship-coming")
    canvas.text(words, box.inset(16, 6).cut_bottom(72)[0], theme.BODY.sized(30), "centre", lines=2)
