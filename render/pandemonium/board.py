"""The picture of the table: the map, with the bag and a key in its corners, over the tray."""

from PIL import ImageOps

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import CAPTION, NIGHT, SMALL, STRONG
from render.menu import Focus
from render.pandemonium import portraits, tags, tray, words
from render.pandemonium.atlas import SHEET
from render.pandemonium.chart import Chart, attention, stripes
from render.pandemonium.sites import current
from render.picture import Picture
from render.voice import Voice
from rules.pandemonium import scoring
from rules.pandemonium.components import CHIPS, colours_in_play
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.state import Table, View

_HEIGHT = 1200
_MAP = SHEET.moved(4, 138)
_KEY = Box(8, 8, 236, 108)
_LEDGER = Box(886, 8, 178, 318)
_HEADING = SMALL.sized(25, 22).inked(theme.GOLD)


def picture(view: View, voice: Voice, focus: Focus) -> Picture:
    table = view.table
    outcome = scoring.outcome(table)
    canvas = kit.page(theme.WIDTH, _HEIGHT)
    phase = "pandemonium-picture-over" if outcome else "pandemonium-picture-round"
    kit.header(
        canvas,
        voice,
        voice("pandemonium-name"),
        voice(phase, round=table.round),
        "bell" if outcome else "cross",
        turn=None if outcome else table.turn.seat,
        winners=outcome.winners if outcome else None,
    )
    canvas.place(_map(view, voice, focus), (_MAP.x, _MAP.y))
    canvas.panel(Box(0, _MAP.bottom, theme.WIDTH, 3), theme.BRASS, radius=0)
    below = Box(16, _MAP.bottom + 4, theme.WIDTH - 32, _HEIGHT - _MAP.bottom - 20)
    tray.draw(canvas, below, view, voice)
    # Nobody sees the last two bits of a colour, and they are a tenth of the file.
    canvas.image = ImageOps.posterize(canvas.image, 6)
    return canvas.picture(_describe(view, voice))


def key(view: View, focus: Focus) -> object:
    focus = current(view.table, focus)
    return view.table, view.hand_sizes, attention(view, focus), focus == ("map",)


def _map(view: View, voice: Voice, focus: Focus) -> Canvas:
    focus = current(view.table, focus)
    chart = Chart(view, focus)
    chart.draw()
    # The same pixels without the zoom, for what keeps its size.
    canvas = Canvas(0, 0)
    canvas.box, canvas.image = SHEET, chart.canvas.image
    if chart.zoom == 1:
        _key(canvas, voice)
        _ledger(canvas, view.table, voice)
    if focus == ("map",):
        tags.name_regions(chart, canvas, voice)
    else:
        tags.name_epidemics(chart, canvas, voice, [_KEY, _LEDGER] if chart.zoom == 1 else [])
    chart.name_offers()
    return canvas


def _key(canvas: Canvas, voice: Voice) -> None:
    canvas.panel(_KEY, theme.PARCHMENT, theme.BRASS, radius=10)
    rows = _KEY.inset(8, 6).grid(1, 3)
    spread, focus, (x, y) = ((row.x + 16, row.centre[1]) for row in rows)
    stripes(canvas, spread, 0.58)
    canvas.circle(focus, 12, None, theme.faded(theme.OXBLOOD, 0.7), 2)
    for colour, width in ((theme.INK, 11), (theme.PARCHMENT, 7)):
        canvas.line([(x - 10, y), (x + 10, y)], colour, width)
    for row, name in zip(rows, ("spread", "focus", "crossing"), strict=True):
        text = voice(f"pandemonium-picture-key.{name}")
        canvas.text(text, row.cut_left(40)[1], SMALL.sized(25, 22).inked(theme.INK))


def _ledger(canvas: Canvas, table: Table, voice: Voice) -> None:
    """What hangs over everybody: the bag, the country deck and the penalty."""
    kit.plate(canvas, _LEDGER, NIGHT)
    title, rest = _LEDGER.inset(8).cut_top(34)
    canvas.text(voice("pandemonium-picture-bag", count=sum(table.bag)), title, CAPTION, "centre")
    chips, rest = rest.cut_top(80, 6)
    kinds = CHIPS[: 1 + len(colours_in_play(len(table.seats)))]
    for kind, count, cell in zip(kinds, table.bag, chips.grid(2, 2), strict=False):
        portraits.chip(canvas, kind, (cell.x + 18, cell.centre[1]), 33)
        canvas.label(str(count), (cell.x + 39, cell.centre[1]), STRONG.sized(30), "left")
    figures = [
        ("to-come", str(countries_to_come(table)), theme.PARCHMENT),
        ("penalty", words.signed(-scoring.penalty(table)), theme.VERMILION),
    ]
    for (name, figure, colour), cell in zip(figures, rest.grid(1, 2), strict=True):
        canvas.line([(cell.x + 6, cell.y), (cell.right - 6, cell.y)], theme.SEPIA)
        caption, number = cell.inset(0, 4).cut_top(34)
        canvas.text(voice(f"pandemonium-picture-{name}"), caption, _HEADING, "centre")
        canvas.text(figure, number, theme.NUMBER.sized(48).inked(colour), "centre")


def _describe(view: View, voice: Voice) -> str:
    table = view.table
    outcome = scoring.outcome(table)
    scores = outcome.scores if outcome else tuple(map(scoring.points, table.tallies))
    summary = voice(
        "pandemonium-alt-board",
        round=table.round,
        over="yes" if outcome else "no",
        scores=voice.all_of(
            voice("pandemonium-alt-score", seat=voice.name(seat), score=score)
            for seat, score in enumerate(scores)
        ),
        penalty=scoring.penalty(table),
        bag=sum(table.bag),
    )
    listed = voice.all_of(words.card(character.card, voice) for character in table.characters)
    epidemics = [line.replace("**", "") for line in words.standings(table, voice)]
    return voice.sentences([summary, *epidemics, voice("pandemonium-alt-characters", cards=listed)])
