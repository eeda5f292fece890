"""What lies under the map: the two lists, and each player's score and cards."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.text import fit
from render.kit.theme import ASH, CAPTION, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, SMALL, STRONG
from render.pandemonium import hand, portraits, words
from render.pandemonium.chart import ring
from render.pandemonium.sites import Site, sites
from render.voice import Voice
from rules.pandemonium import scoring
from rules.pandemonium.components import LIST_SIZE
from rules.pandemonium.state import Character, Table, View
from rules.values import Seat

_GAP = 8
_NAME = SMALL.sized(27, 24)


def draw(canvas: Canvas, area: Box, view: View, voice: Voice) -> None:
    table = view.table
    captions, area = area.cut_top(32)
    countries, area = area.cut_top(104, _GAP)
    characters, players = area.cut_top(66, _GAP + 2)
    _captions(canvas, captions, table, voice)
    for index, box in enumerate(countries.grid(LIST_SIZE, gap=_GAP)):
        if index < len(table.epidemics):
            _country(canvas, box, index + 1, table, sites(table)[index], voice)
        else:
            canvas.panel(box, None, theme.EMBER, radius=12)
    for index, box in enumerate(characters.grid(LIST_SIZE, gap=_GAP)[: len(table.characters)]):
        _character(canvas, box, index + 1, table.characters[index], voice)
    for seat, box in enumerate(players.grid(len(table.seats), gap=_GAP + 4)):
        _player(canvas, box, seat, view, voice)


def _captions(canvas: Canvas, row: Box, table: Table, voice: Voice) -> None:
    style = CAPTION.sized(25, 22)
    if table.ending:
        canvas.text(voice("pandemonium-picture-survivors"), row, style)
        return
    due, safe = row.cut_left(row.w / 3, _GAP)
    canvas.text(voice("pandemonium-picture-due"), due, style.inked(theme.VERMILION), "centre")
    if len(table.epidemics) > len(table.due):
        canvas.text(voice("pandemonium-picture-waiting"), safe, style.inked(ASH), "centre")


def _country(
    canvas: Canvas, box: Box, position: int, table: Table, site: Site, voice: Voice
) -> None:
    canvas.panel(box, OXBLOOD if site.due else NIGHT, GOLD if site.due else theme.BRASS, radius=12)
    top, middle, bottom = box.inset(8, 4).grid(1, 3)
    ring(canvas, position, (top.x + 12, top.centre[1] + 1), 30)
    _name(canvas, words.country(site.name, voice), top.cut_left(31)[1].inset(-1, 0), _NAME)
    for kind in table.colours_in(site.epidemic) or ("black",):
        cell, middle = middle.cut_left(27)
        portraits.chip(canvas, kind, cell.at(0.48, 0.53), 28)
    value = voice("pandemonium-picture-value", value=site.value)
    canvas.text(value, middle.cut_left(3)[1], STRONG.sized(30, 24).inked(GOLD), "right")
    if site.blockade:
        canvas.icon("lock", (bottom.x + 13, bottom.centre[1]), 22, PARCHMENT)
        for index, seat in enumerate(site.blockade.controllers):
            kit.token(canvas, seat, (bottom.x + 40 + 22 * index, bottom.centre[1]), 28)
    elif not table.ending:
        gaps = voice("pandemonium-picture-gaps", count=site.gaps.bit_count())
        canvas.text(gaps, bottom.cut_right(32)[1], _NAME.inked(theme.VELLUM))
    _list_chips(canvas, box, site.epidemic.delay)


def _character(canvas: Canvas, box: Box, cost: int, listed: Character, voice: Voice) -> None:
    canvas.panel(box, PARCHMENT, theme.BRASS, radius=12)
    art, rest = box.inset(4).cut_left(54, 4)
    kit.emblem(canvas, hand.face(listed.card, voice), art, radius=8)
    name, price = rest.grid(1, 2)
    _name(canvas, words.card(listed.card, voice), name.moved(0, 1), _NAME.inked(INK))
    kit.card_back(canvas, (price.x + 11, price.centre[1]), 26)
    canvas.label(str(cost), (price.x + 26, price.centre[1]), _NAME.inked(OXBLOOD), "left")
    _list_chips(canvas, box, listed.delay)


def _name(canvas: Canvas, text: str, box: Box, style: theme.Style) -> None:
    """Japanese cannot be narrowed, so a long name is set small sooner than cut short."""
    is_whole = fit(text, style, box.w, box.h).whole
    canvas.text(text, box, style if is_whole else style.sized(22, 17))


def _list_chips(canvas: Canvas, card: Box, count: int) -> None:
    """A small stack of monk chips, in the card's corner."""
    if count:
        x, y = card.right - 21, card.bottom - 21
        canvas.circle((x, y + 4), 15, theme.BRASS, INK)
        canvas.circle((x, y), 15, GOLD, INK)
        canvas.text(
            str(count), Box.around((x, y), 24, 30), SMALL.sized(24, 18).inked(INK), "centre"
        )


def _player(canvas: Canvas, box: Box, seat: Seat, view: View, voice: Voice) -> None:
    table, tally = view.table, view.table.tallies[seat]
    outcome = scoring.outcome(table)
    kit.plate(canvas, box, lit=seat in outcome.winners if outcome else seat == table.turn.seat)
    name, figures = box.inset(14, 5).grid(1, 2)
    if seat == table.first_player and not outcome:
        flag, name = name.cut_right(30, 4)
        canvas.icon("flag", flag.centre, 26, GOLD)
    kit.player(canvas, voice, seat, name, theme.HEADING.sized(31, 26))
    score = outcome.scores[seat] if outcome else scoring.points(tally)
    y = figures.centre[1]
    total = words.signed(score)
    canvas.label(total, (figures.right, y), theme.NUMBER.sized(42).inked(GOLD), "right")
    kit.card_back(canvas, (figures.x + 15, y), 34)
    canvas.label(str(view.hand_sizes[seat]), (figures.x + 34, y), STRONG.sized(30), "left")
    canvas.icon("cross", (figures.x + 80, y), 26, ASH)
    canvas.label(str(tally.dead), (figures.x + 95, y), STRONG.sized(30).inked(ASH), "left")
