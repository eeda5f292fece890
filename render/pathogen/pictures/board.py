"""The whole table: the map, the Panel and its notes beside it, and both sides below."""

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import EMBER, GOLD, INK, NIGHT, OXBLOOD, PARCHMENT, VELLUM, Mood
from render.menu import Focus
from render.pathogen import choices
from render.pathogen.description import describe
from render.pathogen.marks import Marks, marks_for
from render.pathogen.pictures import figures, map_layer, panel_layer
from render.pathogen.words import character_name
from render.picture import Picture
from render.voice import Voice
from rules.pathogen.ending import full_stacks
from rules.pathogen.grid import NAMES, QUADRANTS, set_of, shortest_line
from rules.pathogen.state import CHARACTERS, QUOTAS, SETUP_PHASES, SIDES
from rules.pathogen.view import Position, View
from rules.values import Seat

_HEIGHT = 1124
_MOODS = (theme.CANDLE, theme.DAYLIGHT)
_ICONS = ("biohazard", "staff-snake")
_ARROWS = {"u": "arrow-up", "d": "arrow-down", "l": "arrow-left", "r": "arrow-right"}


def key(view: View, focus: Focus) -> object:
    return view.position, focus if view.seat == view.position.seat else None


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture:
    position, marks = view.position, marks_for(view, focus)
    seat, mood = position.seat, _MOODS[position.seat]
    line = shortest_line(position.held(seat)) if position.phase in ("end", "over") else ()

    canvas = kit.page(theme.WIDTH, _HEIGHT, mood)
    table, sides = _header(canvas, position, voice, mood).cut_top(map_layer.SIDE, gap=14)
    shown = choices.with_units(position, focus) if marks else position
    canvas.place(map_layer.draw(shown, marks, line, mood.ground), (table.x - 8, table.y - 2))
    panel, notes = table.cut_right(panel_layer.SIDE + 18)[0].cut_top(398, gap=14)
    _panel(canvas, panel, position, marks, voice)
    latest, aim = notes.cut_top(164, gap=14)
    _latest(canvas, latest, position, marks, voice)
    _aim(canvas, aim, voice)
    for side, box in enumerate(sides.grid(len(SIDES), gap=16)):
        _side(canvas, box, position, side, voice)
    return canvas.picture(describe(position, marks, line, voice))


def _header(canvas: Canvas, position: Position, voice: Voice, mood: Mood) -> Box:
    name, icon = voice("pathogen-name"), _ICONS[position.seat]
    if position.ending:
        winners = () if position.winner is None else (position.winner,)
        heading = voice("pathogen-heading.over")
        return kit.header(canvas, voice, name, heading, icon, mood, winners=winners)
    key = "pathogen-heading.setup" if position.phase in SETUP_PHASES else "pathogen-heading"
    heading = voice(key, turn=position.played + 1)
    return kit.header(canvas, voice, name, heading, icon, mood, turn=position.seat)


def _titled(canvas: Canvas, box: Box, title: str) -> Box:
    kit.plate(canvas, box)
    top, rest = box.inset(9, 6).cut_top(40)
    canvas.text(title, top, theme.CAPTION, "centre")
    return rest


def _panel(canvas: Canvas, box: Box, position: Position, marks: Marks | None, voice: Voice) -> None:
    degrees = position.trace.degrees if position.trace else 0
    title = voice(f"pathogen-picture.{'turned' if degrees else 'panel'}", degrees=degrees)
    grid, foot = _titled(canvas, box, title).cut_top(panel_layer.SIDE)
    canvas.place(panel_layer.draw(position, marks), (grid.x, grid.y))
    if position.lockdown:
        text = voice("pathogen-picture.lockdown")
        kit.chip(canvas, text, foot.centre, "lock", fill=OXBLOOD, style=theme.STRONG.sized(30))
    else:
        kit.flourish(canvas, foot.centre, 220)


def _latest(
    canvas: Canvas, box: Box, position: Position, marks: Marks | None, voice: Voice
) -> None:
    """What the marks mean, or else the latest move, or else how Characters move."""
    trace = position.trace
    if marks:
        inside = _titled(canvas, box, voice("pathogen-picture.your-choice"))
        meaning = voice(f"pathogen-marks.{position.phase}")
        canvas.text(meaning, inside, theme.SMALL.inked(map_layer.MARK), "centre", lines=3)
        return
    if not trace or not trace.path:
        inside = _titled(canvas, box, voice("pathogen-picture.worlds"))
        canvas.text(voice("pathogen-picture.own-world"), inside, theme.SMALL, "centre", lines=3)
        return
    title = "this-move" if position.phase in ("move", "spend", "end") else "last-move"
    upper, lower = _titled(canvas, box, voice(f"pathogen-picture.{title}")).grid(1, 2)
    figure, words = upper.inset(24, 0).cut_left(58, gap=8)
    figures.character(canvas, position.character_on(trace.path[-1]), figure.centre, 58)
    start, end = NAMES[trace.path[0]], NAMES[trace.path[-1]]
    journey = voice("pathogen-picture.journey", start=start, end=end) if trace.route else end
    canvas.text(journey, words, theme.STRONG, "centre")
    steps = Box.around(lower.centre, 46 * len(trace.route), lower.h)
    for index, step in enumerate(trace.route):
        canvas.icon(_ARROWS[step], steps.at((index + 0.5) / len(trace.route), 0.5), 38, GOLD)


def _aim(canvas: Canvas, box: Box, voice: Voice) -> None:
    rows = _titled(canvas, box, voice("pathogen-picture.to-win")).inset(4, 2).grid(1, 2)
    for row, way in zip(rows, ("by-line", "by-settlements"), strict=True):
        text = voice(f"pathogen-picture.{way}")
        canvas.text(text, row, theme.SMALL.sized(26).inked(VELLUM), "centre")


def _side(canvas: Canvas, box: Box, position: Position, seat: Seat, voice: Voice) -> None:
    lit = seat == (position.winner if position.ending else position.seat)
    kit.plate(canvas, box, lit=lit)
    tally, words = box.inset(16, 12).cut_right(132, gap=12)
    name, words = words.cut_top(52)
    role, cast = words.cut_top(40, gap=8)
    kit.player(canvas, voice, seat, name)
    side = voice(f"pathogen-side-{SIDES[seat]}")
    quota = voice("pathogen-picture.quota", side=side, quota=QUOTAS[seat])
    canvas.text(quota, role, theme.SMALL.inked(GOLD))
    for world, character, slot in zip(
        "WB", CHARACTERS[2 * seat :], cast.grid(2, gap=6), strict=False
    ):
        canvas.panel(slot, map_layer.GROUNDS[world], EMBER, radius=12)
        figure, caption = slot.inset(4).cut_left(60, gap=4)
        figures.character(canvas, character, figure.centre, 60)
        ink = INK if world == "W" else PARCHMENT
        canvas.text(character_name(character, voice), caption, theme.SMALL.inked(ink), "centre")

    built = position.settlements[seat]
    if position.phase == "end" and seat == position.seat:
        built |= set_of(full_stacks(position))
    quadrants, count = tally.cut_top(tally.w, gap=4)
    for quadrant, slot in zip(QUADRANTS, quadrants.grid(2, 2, gap=4), strict=True):
        canvas.panel(slot, EMBER, radius=6)
        if built & quadrant:
            figures.settlement(canvas, seat, slot.centre, 58)
        else:
            figures.plot(canvas, slot.centre, 58, NIGHT)
    settled = voice("pathogen-picture.settled", count=built.bit_count())
    canvas.text(settled, count, theme.SMALL, "centre")
