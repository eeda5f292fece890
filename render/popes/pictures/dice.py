"""A roll that may be answered: its dice, and what Tactical Advantage would make of them."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import FOREST, GOLD, OXBLOOD, PHONE_HEADING, PHONE_NUMBER, PHONE_STRONG
from render.popes import forecasts, labels, words
from render.popes.pictures import cards, towns
from render.voice import Voice
from rules.popes import stakes, war
from rules.popes.state import Roll
from rules.popes.view import View

_HEIGHT = 570
"""Without the standings."""


def draw_dice(view: View, voice: Voice) -> Canvas:
    board, roll = view.board, view.board.roll
    assert roll
    mood = theme.BLOOD if board.conflict else cards.mood_of(board)
    strip = towns.standings_height(len(board.towns))
    canvas = kit.phone_page(_HEIGHT + strip, mood)
    if board.conflict:
        title = words.name(board.conflict.card, voice)
        note = words.figure(view.box, board.conflict.card)
    else:
        title, note = voice("popes-picture-roll", kind=roll.kind), ""
    area = kit.phone_header(canvas, voice, title, "dice", mood, note=note)
    foot, area = area.cut_bottom(strip, towns.GAP)
    towns.draw_standings(canvas, foot, view, voice)
    if board.conflict:
        _sides(canvas, area, view, roll, voice)
    else:
        above, below = area.cut_top(190, towns.GAP)
        _thrown(canvas, above, view, roll, voice)
        _results(canvas, below, view, roll, voice)
    return canvas


def _thrown(canvas: Canvas, box: Box, view: View, roll: Roll, voice: Voice) -> None:
    kit.plate(canvas, box)
    (seat,), (shift,) = roll.seats, roll.shifts
    dice, beside = box.inset(24, 12).cut_left(340, 20)
    for die, cell in zip(roll.dice, dice.grid(2), strict=True):
        kit.die(canvas, die, cell.centre, 152, "skull")
    name, notes = beside.cut_top(70)
    kit.player(canvas, voice, seat, name, PHONE_HEADING.sized(54, 40))
    health = 0 if roll.kind == "inquisition" else view.board.towns[seat].health(view.box)
    lines = [voice("popes-picture-trial")] if roll.kind == "inquisition" else []
    if health:
        way = "better" if health > 0 else "worse"
        lines.append(voice("popes-picture-health", way=way, amount=abs(health)))
    if shift:
        lines.append(voice("popes-picture-shifted", shift=words.signed(shift)))
    canvas.text("\n".join(lines), notes, theme.PHONE_SMALL.inked(GOLD), lines=2)


def _results(canvas: Canvas, box: Box, view: View, roll: Roll, voice: Voice) -> None:
    """A column for each answer, in the order of the numbers."""
    board, (seat,) = view.board, roll.seats
    shifts = sorted([0, *view.box.shifts.values()]) if forecasts.can_answer(view) else [0]
    for shift, cell in zip(shifts, box.grid(len(shifts), gap=towns.GAP), strict=True):
        shifted = roll.shifted(seat, shift)
        merit, present = stakes.roll_merit(board, shifted), stakes.roll_merit(board, roll)
        fill = FOREST if merit > present else OXBLOOD if merit < present else theme.NIGHT
        kit.plate(canvas, cell, fill)
        heading, result = cell.inset(12).cut_top(70)
        if shift:
            mark, figure = Box.around(heading.centre, 170, 70).cut_left(70, 12)
            cards.emblem(canvas, view.box, "advantage", mark)
            canvas.text(words.signed(shift), figure, PHONE_NUMBER.sized(60))
        else:
            canvas.text(voice("popes-choice-pass"), heading, PHONE_HEADING, "centre")
        arrow, number = Box.around(result.centre, 300, result.h).cut_left(76)
        is_alive = forecasts.after_roll(board, shifted) > 0
        canvas.icon("arrow-right" if is_alive else "skull", arrow.at(0.7, 0.5), 52, GOLD)
        text = labels.roll_result(view, shifted, voice)
        canvas.text(text, number, PHONE_NUMBER.sized(100, 48), "centre")


def _sides(canvas: Canvas, box: Box, view: View, roll: Roll, voice: Voice) -> None:
    """Each side's die, what adds to it, and its total. The side that is ahead is lit."""
    totals = war.totals(view.board, roll)
    cells = box.grid(2, gap=towns.GAP)
    for seat, die, total, cell in zip(roll.seats, roll.dice, totals, cells, strict=True):
        is_ahead = total > min(totals)
        kit.plate(canvas, cell, lit=is_ahead)
        name, rest = cell.inset(20, 12).cut_top(76)
        kit.player(canvas, voice, seat, name, PHONE_HEADING, "centre")
        verdict, sums = rest.cut_bottom(76)
        face, added = sums.cut_left(180, 10)
        kit.die(canvas, die, face.centre, 168, "skull")
        bonus, result = added.cut_top(76) if total != die else (added, added)
        if total != die:
            canvas.text(words.signed(total - die), bonus, PHONE_NUMBER.sized(60), "centre")
        ink = GOLD if is_ahead else theme.PARCHMENT
        canvas.text(f"= {total}", result, PHONE_NUMBER.sized(110, 60).inked(ink), "centre")
        standing = "tied" if len(set(totals)) == 1 else "ahead" if is_ahead else "behind"
        text = voice("popes-picture-standing", standing=standing)
        canvas.text(text, verdict, PHONE_STRONG.inked(ink), "centre")
