"""The foot of the board: the last dice and card or a War, the draw pile, and the badges' key."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import ASH, CAPTION, GOLD, HEADING, INK, OXBLOOD, SMALL, STRONG
from render.popes.cards import badge, face
from render.voice import Voice
from rules.popes.cards import CARDS, IMPROVEMENTS, KNIGHTS
from rules.popes.state import Board, Conflict, Played, Roll
from rules.popes.view import PopesView
from rules.popes.war import totals

HEIGHT = 252
_GAP = 12
_DIE = 68
_LASTING_CARDS = ("pestilence", "inquisition", *KNIGHTS)


def draw_tray(canvas: Canvas, box: Box, view: PopesView, voice: Voice) -> None:
    board = view.board
    supply, above = box.cut_bottom(112, _GAP)
    _key(canvas, supply, board, voice)
    pile, latest = above.cut_right(168, _GAP)
    _pile(canvas, pile, view.pile_size, voice)
    if board.conflict and board.task:
        _conflict(canvas, latest, board, board.conflict, voice)
        return
    dice, card = latest.cut_left(336, _GAP)
    _roll(canvas, dice, board.roll, voice)
    _played(canvas, card, board.played, voice)


def war_roll(board: Board) -> Roll | None:
    """The dice of the War in progress, once they are cast."""
    return board.roll if board.conflict and board.roll and board.roll.kind == "war" else None


def _captioned(canvas: Canvas, box: Box, caption: str) -> Box:
    kit.plate(canvas, box)
    above, below = box.inset(14, 8).cut_top(36, 2)
    canvas.text(caption, above, CAPTION, "centre")
    return below


def _roll(canvas: Canvas, box: Box, roll: Roll | None, voice: Voice) -> None:
    room = _captioned(canvas, box, voice("popes-picture-roll", kind=roll.kind if roll else "none"))
    x, y = room.centre
    if roll is None:
        for dx in (-40, 40):
            canvas.panel(Box.around((x + dx, y), _DIE - 4), None, theme.EMBER, 3, radius=14)
        return
    if roll.kind == "war":
        for side, seat, die, shift in zip((-1, 1), roll.seats, roll.dice, roll.shifts, strict=True):
            kit.die(canvas, die, (x + 40 * side, y), _DIE, "skull")
            kit.token(canvas, seat, (x + 116 * side, y - 17 * bool(shift)), 40 if shift else 46)
            if shift:
                canvas.label(signed(shift), (x + 116 * side, y + 22), STRONG.sized(30).inked(GOLD))
        return
    (seat,), (shift,) = roll.seats, roll.shifts
    x -= (58 + 76 * len(roll.dice) + 76 * bool(shift)) / 2
    kit.token(canvas, seat, (x + 25, y), 46)
    for i, die in enumerate(roll.dice):
        kit.die(canvas, die, (x + 96 + 76 * i, y), _DIE, "skull")
    if shift:
        canvas.label(signed(shift), (x + 96 + 76 * len(roll.dice), y), STRONG.sized(42).inked(GOLD))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _played(canvas: Canvas, box: Box, played: Played | None, voice: Voice) -> None:
    kit.plate(canvas, box)
    picture, words = box.inset(10).cut_left(box.h - 20, 14)
    above, below = words.cut_top(52)
    if played is None:
        canvas.panel(picture, None, theme.EMBER, 3, radius=10)
        canvas.text(voice("popes-picture-no-card"), words, CAPTION, "centre", lines=2)
        return
    card = face(played.card, voice)
    kit.emblem(canvas, card, picture)
    canvas.text(card.title, above, HEADING.sized(38, 28))
    mark, rest = below.cut_left(42, 8)
    kit.token(canvas, played.seat, mark.centre, 40)
    if played.target is None:
        how = "popes-picture-discarded" if played.discarded else "popes-picture-played"
        line = voice(how, seat=kit.drawable_name(voice, played.seat))
        canvas.text(line, rest, STRONG.inked(ASH) if played.discarded else STRONG)
        return
    arrow, rest = rest.cut_left(44, 10)
    canvas.arrow([arrow.at(0.05, 0.5), arrow.at(1, 0.5)], GOLD, 5)
    kit.player(canvas, voice, played.target, rest, STRONG)


def _conflict(canvas: Canvas, box: Box, board: Board, conflict: Conflict, voice: Voice) -> None:
    canvas.panel(box, theme.mix(OXBLOOD, INK, 0.25), theme.VERMILION, 3)
    card, roll = face(conflict.card, voice), war_roll(board)
    picture, rest = box.inset(10).cut_left(box.h - 20, 14)
    kit.emblem(canvas, card, picture)
    above, below = rest.cut_top(40)
    alone = CARDS[conflict.card].kind == "crusade" or len(board.living) == 2
    canvas.text(card.title, above, HEADING.sized(36).inked(GOLD), "centre")
    if alone:
        kit.player(canvas, voice, conflict.sides[0], below, HEADING, "centre")
        return
    canvas.text(voice("popes-picture-versus"), Box.around(below.centre, 60, 40), CAPTION, "centre")
    halves = below.grid(2, gap=68)
    if len(conflict.sides) == 1:
        canvas.text(voice("popes-picture-no-enemy"), halves[1], STRONG.inked(theme.VELLUM))
    for i, (seat, half) in enumerate(zip(conflict.sides, halves, strict=False)):
        if roll:
            bonus = totals(roll, board.towns)[i] - roll.dice[i]
            w = 110 if bonus else 60
            dice, half = half.cut_left(w, 10) if i else half.cut_right(w, 10)
            kit.die(canvas, roll.dice[i], (dice.x + 30, dice.centre[1]), 58, "skull")
            if bonus:
                canvas.text(signed(bonus), dice.cut_left(64)[1], STRONG.inked(GOLD))
        kit.player(canvas, voice, seat, half, STRONG, "left" if i else "right")


def _pile(canvas: Canvas, box: Box, size: int, voice: Voice) -> None:
    stack, count = _captioned(canvas, box, voice("popes-picture-pile")).cut_left(62)
    x, y = stack.centre
    canvas.panel(Box.around((x, y), 44, 60), None, theme.EMBER, 3, radius=7)
    for depth in range(min(3, size), 0, -1):
        kit.card_back(canvas, (x + 4 * depth - 8, y + 3 * depth - 6), 62)
    canvas.text(str(size), count, theme.NUMBER.sized(50), "centre")


def _key(canvas: Canvas, box: Box, board: Board, voice: Voice) -> None:
    """Names every badge: above, what can still be built, and below, the cards that stay out."""
    kit.plate(canvas, box)
    texts = {name: stock(board, name, voice) for name in IMPROVEMENTS}
    texts |= {name: voice(f"popes-picture-key.{name}") for name in _LASTING_CARDS}
    style, rest = SMALL.sized(30, 26), box.inset(14, 6)
    columns = list(zip(IMPROVEMENTS, _LASTING_CARDS, strict=True))
    widths = [max(kit.measure(texts[name], style) for name in names) + 56 for names in columns]
    gap = max(8, (rest.w - sum(widths)) / 3 - 1)
    stretch = (rest.w - 3 * gap) / sum(widths)
    for names, width in zip(columns, widths, strict=True):
        column, rest = rest.cut_left(width * stretch, gap)
        for name, cell in zip(names, column.grid(1, 2, 0), strict=True):
            mark, words = cell.cut_left(48, 8)
            badge(canvas, name, mark.centre, 46)
            gone = name in IMPROVEMENTS and name not in board.supply
            if gone:
                canvas.circle(mark.centre, 24, theme.faded(theme.NIGHT, 0.65))
            canvas.text(texts[name], words, style.inked(ASH if gone else theme.PARCHMENT))


def stock(board: Board, name: str, voice: Voice) -> str:
    improvement = voice(f"popes-card-{name}")
    return voice("popes-picture-supply", improvement=improvement, count=board.supply.count(name))
