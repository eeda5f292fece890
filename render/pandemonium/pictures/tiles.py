"""The rows that the pictures share: epidemics, characters, players, and a player's own cards."""

from collections.abc import Sequence
from string import digits

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import (
    ASH,
    GOLD,
    INK,
    NIGHT,
    OXBLOOD,
    PARCHMENT,
    PHONE_SMALL,
    PHONE_STRONG,
    faded,
)
from render.pandemonium import words
from render.pandemonium.pictures import portraits
from render.pandemonium.pictures.chart import ring
from render.pandemonium.sites import Site, sites
from render.voice import Voice
from rules.pandemonium import ending
from rules.pandemonium.cards import CARDS_EACH, LIST_SIZE
from rules.pandemonium.chips import BLACK, CHIPS
from rules.pandemonium.view import View
from rules.values import Outcome

GAP = 8
_NAME = PHONE_SMALL.sized(40, 28)
"""Japanese cannot be narrowed, so a long name is set smaller sooner than cut short."""
_FIGURE = PHONE_STRONG.inked(GOLD)


def epidemics(canvas: Canvas, area: Box, view: View, voice: Voice, *, counts: bool = False) -> None:
    """With `counts`, each has a third line with its chips of every kind."""
    found = sites(view)
    for index, box in enumerate(area.grid(3, 2, GAP)):
        if index >= len(found):
            canvas.panel(box, None, theme.EMBER, radius=12)
            continue
        site = found[index]
        fill, edge = (OXBLOOD, GOLD) if site.due else (NIGHT, theme.BRASS)
        canvas.panel(box, fill, edge, radius=12)
        title, standing, *third = box.inset(8, 4).grid(1, 3 if counts else 2)
        ring(canvas, index + 1, (title.x + 22, title.centre[1]), 46)
        title = _list_chips(canvas, title.cut_left(50)[1], site.epidemic.delay)
        canvas.text(words.country(view, site.name, voice), title, _NAME)
        _standing(canvas, standing, view, site, voice)
        for line in third:
            chip_counts(canvas, line, view.table.chips_in(site.epidemic))


def chip_counts(canvas: Canvas, line: Box, counts: Sequence[int]) -> None:
    for kind, count, cell in zip(CHIPS, counts, line.grid(len(CHIPS)), strict=True):
        if count:
            portraits.chip(canvas, kind, (cell.x + 19, cell.centre[1]), 38)
            canvas.text(str(count), cell.cut_left(40)[1], _NAME)


def characters(canvas: Canvas, area: Box, view: View, voice: Voice) -> None:
    """The list in one row, each with its cost."""
    boxes = area.grid(LIST_SIZE, gap=GAP)
    for cost, (listed, box) in enumerate(zip(view.table.characters, boxes, strict=False), start=1):
        art = _portrait(canvas, box, listed.card, voice)
        canvas.panel(badge := Box(art.x, art.y, 42, 50), INK, radius=8)
        canvas.label(str(cost), badge.centre, _FIGURE)
        _list_chips(canvas, art.cut_top(50)[0], listed.delay)


def market(canvas: Canvas, area: Box, view: View, voice: Voice, *, purse: int) -> None:
    """The list at twice the size. Those that cost more than the purse are dimmed."""
    boxes = area.grid(3, 2, GAP)
    for cost, (listed, box) in enumerate(zip(view.table.characters, boxes, strict=False), start=1):
        canvas.panel(box, PARCHMENT, theme.BRASS, radius=12)
        art, rest = box.inset(6).cut_left(116, 8)
        emblem(canvas, listed.card, art)
        name, price = rest.grid(1, 2)
        canvas.text(words.card(listed.card, voice), name, PHONE_STRONG.sized(46, 38).inked(INK))
        price = _list_chips(canvas, price, listed.delay)
        kit.card_back(canvas, (price.x + 20, price.centre[1]), 52)
        canvas.text(f"×{cost}", price.cut_left(46)[1], PHONE_STRONG.inked(OXBLOOD))
        if cost > purse:
            canvas.panel(box, faded(INK, 0.62), radius=12)


def own_cards(canvas: Canvas, area: Box, view: View, voice: Voice) -> None:
    """Those in hand, and then the used ones, dimmed and under an hourglass."""
    boxes = area.grid(CARDS_EACH, gap=GAP)
    for index, (card, box) in enumerate(zip(view.hand + view.used, boxes, strict=False)):
        art = _portrait(canvas, box, card, voice)
        if index >= len(view.hand):
            canvas.panel(box, faded(INK, 0.62), radius=12)
            canvas.icon("hourglass-half", art.centre, 52, PARCHMENT, INK)


def players(
    canvas: Canvas, area: Box, view: View, voice: Voice, outcome: Outcome | None = None
) -> None:
    table = view.table
    scores = outcome.scores if outcome else tuple(map(ending.points, table.tallies))
    for seat, box in enumerate(area.grid(len(table.seats), gap=GAP + 2)):
        kit.plate(canvas, box, lit=seat in outcome.winners if outcome else seat == table.turn.seat)
        name, figures = box.inset(12, 5).grid(1, 2)
        if seat == table.first_player and not outcome:
            flag, name = name.cut_right(30, 2)
            canvas.icon("flag", flag.centre, 28, GOLD)
        _player(canvas, voice, seat, name)
        x, y = figures.x, figures.centre[1]
        if not outcome:
            kit.card_back(canvas, (x + 16, y), 40)
            x = canvas.label(str(view.hand_sizes[seat]), (x + 35, y), PHONE_SMALL, "left").right + 6
        canvas.icon("cross", (x + 13, y), 30, ASH)
        canvas.label(str(table.tallies[seat].dead), (x + 27, y), PHONE_SMALL.inked(ASH), "left")
        if scores:
            canvas.label(words.signed(scores[seat]), (figures.right, y), _FIGURE, "right")


def emblem(canvas: Canvas, card: str, box: Box) -> None:
    face = kit.Card("", "", portraits.ART[card], portraits.GROUNDS[card])
    kit.emblem(canvas, face, box, radius=8)


def _player(canvas: Canvas, voice: Voice, seat: int, box: Box) -> None:
    """A long name keeps its number, which is all that tells "Computer 1" from the next."""
    mark, box = box.cut_left(46, 3)
    kit.token(canvas, seat, mark.centre, mark.w)
    name = kit.drawable_name(voice, seat)
    start = name.rstrip(digits)
    number = name.removeprefix(start)
    if 0 < len(number) <= 2 and not kit.fit(name, PHONE_SMALL, box.w, box.h).whole:
        name = start.rstrip()
        end = canvas.label(number, (box.right, box.centre[1]), PHONE_SMALL, "right")
        box = box.cut_right(end.w, 4)[1]
    canvas.text(name, box, PHONE_SMALL)


def _standing(canvas: Canvas, line: Box, view: View, site: Site, voice: Voice) -> None:
    """The colours that it needs, then its controllers or its gaps, then its worth."""
    value = canvas.label(f"+{site.value}", (line.right, line.centre[1]), _FIGURE, "right")
    line = line.cut_right(value.w, 6)[1]
    for kind in view.table.colours_in(site.epidemic) or (BLACK,):
        cell, line = line.cut_left(35)
        portraits.chip(canvas, kind, cell.at(0.6, 0.5), 40)
    line = line.cut_left(12)[1]
    if site.blockade:
        seats = site.blockade.controllers
        step = min(42, line.w / (len(seats) + 1))
        canvas.icon("lock", (line.x + step / 2, line.centre[1]), 30, PARCHMENT)
        for index, seat in enumerate(seats, start=1):
            kit.token(canvas, seat, (line.x + step * (index + 0.5), line.centre[1]), 42)
    elif not view.table.ending:
        gaps = voice("pandemonium-picture-gaps", count=site.gaps.bit_count())
        style = _NAME.inked(theme.VELLUM)
        is_whole = kit.fit(gaps, style, line.w, line.h).whole
        canvas.text(gaps if is_whole else str(site.gaps.bit_count()), line, style)


def _portrait(canvas: Canvas, box: Box, card: str, voice: Voice) -> Box:
    """A small card with its name. Returns the box of its picture."""
    canvas.panel(box, PARCHMENT, theme.BRASS, radius=12)
    name, art = box.inset(4, 3).cut_bottom(46)
    emblem(canvas, card, art)
    canvas.text(words.card(card, voice), name, _NAME.inked(INK), "centre")
    return art


def _list_chips(canvas: Canvas, line: Box, count: int) -> Box:
    """A stack of monk chips at the end of the line, if there are any. Returns the rest of it."""
    if not count:
        return line
    cell, rest = line.cut_right(46)
    x, y = cell.centre
    canvas.circle((x, y + 3), 22, theme.BRASS, INK)
    canvas.circle((x, y - 1), 22, GOLD, INK)
    canvas.text(str(count), Box.around((x, y - 1), 38, 44), _NAME.inked(INK), "centre")
    return rest
