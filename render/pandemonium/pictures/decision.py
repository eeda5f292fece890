"""The picture for one step of a turn: the cards when a card is chosen, and else the map."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import GOLD, PHONE_SMALL, PHONE_STRONG
from render.menu import Focus
from render.pandemonium import offers, text_board, words
from render.pandemonium.pictures import tiles
from render.pandemonium.pictures.atlas import SHEET
from render.pandemonium.pictures.board import round_title
from render.pandemonium.pictures.chart import LEGIBLE, Chart
from render.pandemonium.pictures.tags import Tags
from render.pandemonium.regions import regions
from render.pandemonium.sites import Site, site_named, sites
from render.picture import Picture
from render.voice import Voice
from rules.pandemonium.cards import CARDS_EACH
from rules.pandemonium.grid import Spaces
from rules.pandemonium.view import View

_MAP = SHEET.moved(4, 98)
_FRAME = 128
_CAPTION = 46


class Row(NamedTuple):
    height: int
    draw: Callable[[Canvas, Box, View, Voice], None]
    caption: str = ""


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture | None:
    if view.seat != view.table.turn.seat or view.table.ending:
        return None
    match shown := _shown(view, focus):
        case ("cards" | "take" | "lists" | "alchemist" | "inquisitor" as kind,):
            return _cards(view, voice, kind)
    return _map(view, voice, shown)


def key(view: View, focus: Focus) -> object:
    return view, _shown(view, focus)


def chart_for(view: View, shown: Focus) -> Chart:
    offered = offers.offered(view, shown)
    return Chart(view, (_MAP.w, _MAP.h), _subject(view, shown, offered), offered)


def _shown(view: View, focus: Focus) -> Focus:
    """The part of the focus that the picture depends on."""
    turn, focus = view.table.turn, offers.current(view, focus)
    if not turn.may_spend_on("map"):
        return ("lists",)
    match focus:
        case ("take" | "alchemist" | "inquisitor" as kind, *_):
            return (kind,)
        case () | ("eradicate", _):
            return () if turn.chips_left or turn.changed else ("cards",)
    return focus


def _cards(view: View, voice: Voice, kind: str) -> Picture:
    epidemics, players = Row(216, tiles.epidemics), Row(104, tiles.players)
    own = Row(128, tiles.own_cards, "hand")
    rows = {
        "cards": [players, epidemics, Row(128, tiles.characters, "characters"), own],
        "take": [Row(264, partial(tiles.market, purse=len(view.hand))), epidemics, own],
        "lists": [
            epidemics._replace(caption="countries"),
            Row(264, partial(tiles.market, purse=CARDS_EACH), "characters"),
        ],
        "alchemist": [Row(320, partial(tiles.epidemics, counts=True)), Row(60, _bag), own],
        "inquisitor": [players._replace(height=128), epidemics, own],
    }[kind]
    height = sum(row.height + (_CAPTION if row.caption else 0) + tiles.GAP for row in rows)
    canvas = kit.phone_page(_FRAME + height)
    title = round_title(view, voice) if kind == "cards" else voice(f"pandemonium-title.{kind}")
    note = voice("pandemonium-picture-bag", count=sum(view.table.bag))
    rest = kit.phone_header(canvas, voice, title, "cross", note=note).inset(-10, 0)
    for row in rows:
        if row.caption:
            line, rest = rest.cut_top(_CAPTION)
            caption = voice(f"pandemonium-picture-{row.caption}")
            canvas.text(caption, line.inset(4, 0).moved(0, -4), PHONE_SMALL.inked(GOLD))
        box, rest = rest.cut_top(row.height, tiles.GAP)
        row.draw(canvas, box, view, voice)
    alt = [text_board.hand_alt(view, voice), text_board.board_alt(view, voice)]
    return canvas.picture(voice.sentences(alt))


def _bag(canvas: Canvas, line: Box, view: View, voice: Voice) -> None:
    caption, counts = line.inset(4, 0).cut_left(300)
    canvas.text(voice("pandemonium-picture-in-bag"), caption, PHONE_SMALL.inked(GOLD))
    tiles.chip_counts(canvas, counts, view.table.bag)


def _map(view: View, voice: Voice, shown: Focus) -> Picture:
    canvas = kit.phone_page(round(_MAP.bottom) + 4)
    chart = chart_for(view, shown)
    chart.draw()
    tags = Tags(chart)
    tags.name_offers()
    if shown == ("place",):
        tags.name_regions(voice)
    elif chart.zoom >= LEGIBLE or not chart.offered:
        tags.name_epidemics(voice, however_far=not shown and bool(view.table.turn.chips_left))
    canvas.place(chart.overlay, (_MAP.x, _MAP.y))
    if site := _site(view, shown):
        _wall_header(canvas, view, site, voice)
    else:
        left = view.table.turn.chips_left
        note = voice("pandemonium-picture-chips", count=left) if left else ""
        title = words.region(shown[1], voice) if shown[1:] else round_title(view, voice)
        kit.phone_header(canvas, voice, title, "cross", note=note)
    return canvas.picture(text_board.map_alt(view, voice, chart.offered))


def _site(view: View, shown: Focus) -> Site | None:
    """The epidemic whose wall is being built, or was by the turn that is about to end."""
    if shown[:1] == ("wall",):
        return site_named(view, shown[1])
    turn = view.table.turn
    if turn.stage != "acted":
        return None
    return next((s for s in sites(view) if s.blockade and s.blockade.wall & turn.changed), None)


def _subject(view: View, shown: Focus, offered: Spaces) -> Spaces:
    turn = view.table.turn
    subject = offered | (turn.changed if turn.stage == "acted" else 0)
    if site := _site(view, shown):
        return subject | site.epidemic.area
    return regions(view.board)[shown[1]] if shown[1:] else subject


def _wall_header(canvas: Canvas, view: View, site: Site, voice: Voice) -> None:
    """Its name, and each player's monks in its wall, as they are or will be once it is closed."""
    assert site.closed is not None
    canvas.icon("lock" if site.blockade else "lock-open", (60, 50), 52, GOLD)
    line = Box(104, 12, theme.WIDTH - 128, 76)
    counts = sorted((count, seat) for seat, count in enumerate(site.closed.counts) if count)
    for count, seat in counts:
        cell, line = line.cut_right(58 + kit.measure(str(count), PHONE_STRONG), 10)
        kit.token(canvas, seat, (cell.x + 26, cell.centre[1]), 52)
        canvas.label(str(count), (cell.x + 56, cell.centre[1]), PHONE_STRONG, "left")
    caption = voice("pandemonium-picture-wall", closed=words.yes_or_no(site.blockade))
    taken = canvas.label(caption, (line.right, line.centre[1]), PHONE_SMALL.inked(GOLD), "right")
    name = words.country(view, site.name, voice)
    canvas.text(name, line.cut_right(taken.w, 12)[1], theme.PHONE_TITLE)
