"""The picture of the table: every town in its landscape, over the dice and the cards."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import ASH, BILE, GOLD, HEADING, INK, NUMBER, PARCHMENT, STRONG
from render.picture import Picture
from render.popes import symbols, tray
from render.popes.alt import awaited, describe
from render.popes.cards import badge, mood_of, phase_icon
from render.popes.scenes import TALL, look_of, sea_scene, town_scene
from render.voice import Voice
from rules.popes.cards import CARDS
from rules.popes.state import Board
from rules.popes.view import PopesView
from rules.values import Seat

_HEIGHT = 1200
_GAP = 16


def draw_board(view: PopesView, voice: Voice) -> Picture:
    board = view.board
    outcome, turn = board.outcome, awaited(board)
    mood = theme.CANDLE if outcome else mood_of(board)
    phase = "over" if outcome else "plague" if board.plague else "prosperity"
    canvas = kit.page(theme.WIDTH, _HEIGHT, mood)
    area = kit.header(
        canvas,
        voice,
        voice("popes-name"),
        voice("popes-picture-phase", phase=phase),
        "bell" if outcome else phase_icon(board),
        mood,
        turn=turn,
        winners=outcome.winners if outcome else None,
        caption=None if outcome or turn == board.active else voice("popes-picture-choosing"),
    )
    foot, table = area.cut_bottom(tray.HEIGHT, _GAP)
    players = len(board.towns)
    cells = table.grid(1, 2, _GAP) if players == 2 else table.grid(2, (players + 1) // 2, _GAP)
    lit = outcome.winners if outcome else (turn,)
    for seat in range(players):
        _town(canvas, cells[seat], view, seat, voice, lit=seat in lit)
    if players % 2:
        _sea(canvas, cells[-1], board, voice)
    tray.draw_tray(canvas, foot, view, voice)
    return canvas.picture(describe(view, voice))


def _town(
    canvas: Canvas, box: Box, view: PopesView, seat: Seat, voice: Voice, *, lit: bool
) -> None:
    board, town = view.board, view.board.towns[seat]
    won = lit and board.task is None
    look = look_of(seat, town, plague=board.plague, accused=board.inquisition == seat, won=won)
    canvas.place(town_scene(look, round(box.w), round(box.h)), (box.x, box.y))
    kit.edge(canvas, box, lit=lit)
    large = box.h > TALL
    top = box.inset(16, 8).cut_top(76 if large else 60)[0]
    ink = PARCHMENT if town.alive else ASH
    number = NUMBER.sized(80 if large else 64).inked(GOLD if lit else ink)
    used = canvas.label(str(town.population), top.at(1, 0.54), number, "right")
    icon = "crown" if won else "users" if town.alive else "skull"
    canvas.icon(icon, (used.x - 27, top.at(0, 0.54)[1]), 40, GOLD if won else ink)
    name = top._replace(w=used.x - 64 - top.x)
    kit.player(canvas, voice, seat, name, HEADING.sized(46 if large else 38).inked(ink))
    row = box.inset(12, 8).cut_bottom(62 if large else 50)[0]
    if board.task and board.conflict and seat in board.conflict.sides:
        _embattled(canvas, box, top.bottom, board.conflict.card)
    if town.alive:
        _belongings(canvas, row, view, seat)
    else:
        canvas.text(voice("popes-picture-eliminated"), row, HEADING.sized(34).inked(ASH), "centre")


def _embattled(canvas: Canvas, box: Box, top: float, card: str) -> None:
    centre = (box.right - 48, top + 38)
    canvas.circle(centre, 34, theme.OXBLOOD, theme.VERMILION, 3)
    (symbols.banner if CARDS[card].kind == "crusade" else symbols.swords)(canvas, centre, 48)


def _belongings(canvas: Canvas, row: Box, view: PopesView, seat: Seat) -> None:
    """From the right the hand and the afflictions, and from the left the Improvements."""
    town, size = view.board.towns[seat], row.h
    figure = STRONG.sized(round(size * 0.72))
    hand, row = row.cut_right(size * 1.24, 6)
    kit.card_back(canvas, hand.at(0.26, 0.5), size * 0.88)
    canvas.label(str(view.hand_sizes[seat]), hand.at(0.79, 0.5), figure)
    if town.pestilence:
        pill, row = row.cut_right(size * 1.76, 4)
        canvas.panel(pill.inset(0, 2), BILE, INK, radius=size / 2)
        symbols.black_rat(canvas, pill.at(0.36, 0.44), size * 0.96)
        canvas.label(str(town.pestilence), pill.at(0.79, 0.5), figure.inked(INK))
    if view.board.inquisition == seat:
        mark, row = row.cut_right(size, 4)
        badge(canvas, "inquisition", mark.centre, size)
    # A town that has nearly everything gets smaller badges, which overlap a little.
    count = len(town.improvements)
    size = min(size, 1.15 * row.w / max(1, count))
    step = min(size + 4, (row.w - size) / max(1, count - 1))
    for i, name in enumerate(town.improvements):
        badge(canvas, name, (row.x + size / 2 + i * step, row.centre[1]), size)


def _sea(canvas: Canvas, box: Box, board: Board, voice: Voice) -> None:
    """With an odd number of towns, the spare place says what the phase means."""
    canvas.place(sea_scene(round(box.w), round(box.h), plague=board.plague), (box.x, box.y))
    kit.edge(canvas, box)
    if board.task:
        words = voice("popes-picture-ship-landed" if board.plague else "popes-picture-ship-coming")
        foot = box.inset(16, 10).cut_bottom(72)[0]
        canvas.text(words, foot, theme.BODY.sized(30), "centre", lines=2)
