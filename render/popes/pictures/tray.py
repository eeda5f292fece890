"""The foot of the board: the last dice and card or a War, the draw pile, and the badges' key."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import ASH, GOLD, INK, OXBLOOD, PHONE_SMALL, PHONE_STRONG
from render.popes import words
from render.popes.pictures.cards import badge, emblem
from render.popes.text_board import war_roll
from render.voice import Voice
from rules.popes.box import BUILDINGS, KNIGHTS
from rules.popes.state import Board, Conflict, Roll
from rules.popes.view import View
from rules.popes.war import totals

HEIGHT = 260
_GAP = 12
_DIE = 84
_LASTING_CARDS = ("pestilence", "inquisition", *KNIGHTS)
_SHIFT = PHONE_STRONG.sized(42).inked(GOLD)


def draw_tray(canvas: Canvas, box: Box, view: View, voice: Voice) -> None:
    board = view.board
    supply, above = box.cut_bottom(124, _GAP)
    _key(canvas, supply, board, voice)
    pile, latest = above.cut_right(150, _GAP)
    _pile(canvas, pile, view.pile_size, voice)
    if board.conflict and board.task:
        _conflict(canvas, latest, board, board.conflict, voice)
        return
    dice, card = latest.cut_left(350, _GAP)
    _roll(canvas, dice, board.roll)
    _played(canvas, card, board, voice)


def _roll(canvas: Canvas, box: Box, roll: Roll | None) -> None:
    kit.plate(canvas, box)
    x, y = box.centre
    if roll is None:
        for dx in (-48, 48):
            canvas.panel(Box.around((x + dx, y), _DIE - 4), None, theme.EMBER, 3, radius=16)
        return
    x += 0 if roll.kind == "war" else 36
    for number, die in enumerate(roll.dice):
        kit.die(canvas, die, (x + 92 * number - 46, y), _DIE, "skull")
    for side, seat, shift in zip((-1, 1), roll.seats, roll.shifts, strict=False):
        kit.token(canvas, seat, (x + 130 * side, y - 24 * bool(shift)), 52)
        if shift:
            canvas.label(words.signed(shift), (x + 130 * side, y + 30), _SHIFT)


def _played(canvas: Canvas, box: Box, board: Board, voice: Voice) -> None:
    kit.plate(canvas, box)
    picture, beside = box.inset(10).cut_left(box.h - 20, 14)
    above, below = beside.cut_top(52)
    if (played := board.played) is None:
        canvas.panel(picture, None, theme.EMBER, 3, radius=10)
        canvas.text(voice("popes-picture-no-card"), beside, PHONE_SMALL.inked(ASH), "centre")
        return
    emblem(canvas, board.box, played.card, picture)
    canvas.text(words.name(played.card, voice), above, PHONE_STRONG.sized(44, 40))
    if played.target is None and not played.discarded:
        kit.player(canvas, voice, played.seat, below, PHONE_SMALL)
        return
    mark, rest = below.cut_left(48, 8)
    kit.token(canvas, played.seat, mark.centre, 46)
    if played.target is None:
        canvas.text(voice("popes-picture-discarded"), rest, PHONE_SMALL.inked(ASH))
        return
    arrow, rest = rest.cut_left(44, 10)
    canvas.arrow([arrow.at(0.05, 0.5), arrow.at(1, 0.5)], GOLD, 6)
    kit.player(canvas, voice, played.target, rest, PHONE_SMALL)


def _conflict(canvas: Canvas, box: Box, board: Board, conflict: Conflict, voice: Voice) -> None:
    canvas.panel(box, theme.mix(OXBLOOD, INK, 0.25), theme.VERMILION, 3)
    roll = war_roll(board)
    picture, rest = box.inset(10).cut_left(box.h - 20, 14)
    emblem(canvas, board.box, conflict.card, picture)
    above, below = rest.cut_top(48)
    title = words.name(conflict.card, voice)
    canvas.text(title, above, theme.PHONE_HEADING.sized(42, 40).inked(GOLD), "centre")
    if board.box.faces[conflict.card].kind == "crusade" or len(board.living) == 2:
        kit.player(canvas, voice, conflict.sides[0], below, PHONE_SMALL, "centre")
        return
    canvas.label(voice("popes-picture-versus"), below.centre, PHONE_SMALL.inked(GOLD))
    halves = below.grid(2, gap=68)
    if len(conflict.sides) == 1:
        canvas.text("?", halves[1], PHONE_STRONG)
    for i, (seat, half) in enumerate(zip(conflict.sides, halves, strict=False)):
        if roll:
            bonus = totals(board, roll)[i] - roll.dice[i]
            w = 120 if bonus else 58
            dice, half = half.cut_left(w, 8) if i else half.cut_right(w, 8)
            kit.die(canvas, roll.dice[i], (dice.x + 29, dice.centre[1]), 56, "skull")
            if bonus:
                canvas.label(words.signed(bonus), dice.cut_left(60)[1].centre, _SHIFT)
        kit.player(canvas, voice, seat, half, PHONE_SMALL, "left" if i else "right")


def _pile(canvas: Canvas, box: Box, size: int, voice: Voice) -> None:
    kit.plate(canvas, box)
    caption, count = box.inset(8).cut_top(48)
    canvas.text(voice("popes-picture-pile"), caption, PHONE_SMALL.inked(GOLD), "centre")
    canvas.text(str(size), count, theme.PHONE_NUMBER.sized(56, 48), "centre")


def _key(canvas: Canvas, box: Box, board: Board, voice: Voice) -> None:
    """Names every badge: above, what can still be built, and below, the cards that stay out."""
    kit.plate(canvas, box)
    names = {name: words.short_name(name, voice) for name in (*BUILDINGS, *_LASTING_CARDS)}
    for name in BUILDINGS:
        count = board.supply.count(name)
        names[name] = voice("popes-picture-supply", improvement=names[name], count=count)
    for row, line in zip((BUILDINGS, _LASTING_CARDS), box.inset(12, 6).grid(1, 2), strict=True):
        widths = [kit.measure(names[name], PHONE_SMALL) for name in row]
        stretch = (line.w - 4 * 56 - 3 * 12) / sum(widths)
        rest = line
        for name, width in zip(row, widths, strict=True):
            cell, rest = rest.cut_left(56 + width * stretch, 12)
            mark, caption = cell.cut_left(50, 6)
            badge(canvas, name, mark.centre, 50)
            is_gone = name in BUILDINGS and name not in board.supply
            if is_gone:
                canvas.circle(mark.centre, 26, theme.faded(theme.NIGHT, 0.65))
            canvas.text(
                names[name], caption, PHONE_SMALL.inked(ASH if is_gone else theme.PARCHMENT)
            )
