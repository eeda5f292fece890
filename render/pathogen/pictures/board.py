"""The whole table: the map, the Panel and the latest move beside it, and both sides below."""

from collections.abc import Sequence
from types import MappingProxyType

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import GOLD, VELLUM
from render.menu import Focus
from render.pathogen.choices import deciding_squares, with_units
from render.pathogen.marks import Marks, marks_for
from render.pathogen.pictures import column, figures, map_layer, panel_layer
from render.pathogen.text_board import board_alt
from render.picture import Picture
from render.voice import Voice
from rules.pathogen import ending
from rules.pathogen.grid import NAMES
from rules.pathogen.state import QUOTAS, SETUP_PHASES, SIDES, characters_of
from rules.pathogen.view import Position, View
from rules.values import Outcome, Seat

_SIDES = Box(18, column.BOTTOM + 16, theme.WIDTH - 36, 204)
_GOAL = Box(40, _SIDES.bottom + 4, theme.WIDTH - 80, 60)
_HEIGHT = round(_GOAL.bottom) + 10

CALLOUTS = MappingProxyType(
    {
        "worlds": (165, 207),
        "quadrant": (379, 207),
        "character": (198, 531),
        "stack": (462, 531),
        "settlement": (236, 311),
        "route": (165, 415),
        "panel": (752, 148),
        "tally": (1036, 726),
    }
)
"""Each lies beside a piece of the sample game, which a test holds in place."""


def key(view: View, focus: Focus) -> object:
    return (view, focus) if focus else view.position


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture:
    if outcome := ending.outcome(view.position):
        return last_board(view, voice, outcome)
    if focus and (marks := marks_for(view, focus)):
        return _draw(with_units(view.position, focus), voice, None, marks)
    return _draw(view.position, voice, None)


def last_board(view: View, voice: Voice, outcome: Outcome) -> Picture:
    return _draw(view.position, voice, outcome.winners)


def _draw(
    position: Position, voice: Voice, winners: Sequence[Seat] | None, marks: Marks | None = None
) -> Picture:
    """`winners` is `None` while the game goes on."""
    over = winners is not None
    lit = [position.seat] if winners is None else winners
    overruled = bool(winners) and position.winner not in lit
    unfinished = over and not position.ending
    deciding = () if overruled or unfinished else deciding_squares(position)
    leading = lit[0] if lit else position.seat
    mood = column.MOODS[leading] if lit else theme.MIASMA

    canvas = kit.phone_page(_HEIGHT, mood)
    icon = column.ICONS[leading] if lit else "hourglass-end"
    title = _title(position, voice, winners)
    kit.phone_header(canvas, voice, title, icon, mood, turn=position.seat, winners=winners)
    canvas.place(map_layer.draw(position, marks, deciding, mood.ground), column.MAP_AT)
    column.panel(canvas, panel_layer.draw(position, None))
    _latest(canvas, position, voice)
    column.tally(canvas, position)
    for seat, box in enumerate(_SIDES.grid(len(SIDES), gap=16)):
        _side(canvas, box, seat, voice, lit=seat in lit)
    if over:
        kit.flourish(canvas, _GOAL.centre, 600)
    else:
        canvas.text(
            voice("pathogen-picture.goal"), _GOAL, theme.PHONE_SMALL.inked(VELLUM), "centre"
        )
    return canvas.picture(board_alt(position, voice, deciding, marks, over=over))


def _title(position: Position, voice: Voice, winners: Sequence[Seat] | None) -> str:
    if winners is not None:
        # With no winners, the ribbon is what says that the game is over.
        return voice("kit-over" if winners else "pathogen-name")
    if position.phase in SETUP_PHASES:
        return voice("pathogen-heading.setup")
    return voice("pathogen-heading", turn=position.played + 1)


def _latest(canvas: Canvas, position: Position, voice: Voice) -> None:
    """The latest move, or else how Characters move."""
    kit.plate(canvas, column.MIDDLE)
    inside, trace = column.MIDDLE.inset(14, 8), position.trace
    if not trace or not trace.path:
        rule = voice("pathogen-picture.own-world")
        canvas.text(rule, inside, theme.PHONE_SMALL.inked(VELLUM), "centre", lines=3)
        return
    upper, lower = inside.cut_top(88) if trace.route else (inside, inside)
    figure, words = upper.cut_left(84, gap=4)
    figures.character(canvas, position.character_on(trace.path[-1]), figure.centre, 84)
    start, end = NAMES[trace.path[0]], NAMES[trace.path[-1]]
    journey = voice("pathogen-picture.journey", start=start, end=end) if trace.route else end
    canvas.text(journey, words, theme.PHONE_STRONG, "centre")
    if trace.route:
        column.arrows(canvas, lower.inset(0, 4), trace.route)


def _side(canvas: Canvas, box: Box, seat: Seat, voice: Voice, *, lit: bool) -> None:
    kit.plate(canvas, box, lit=lit)
    name, rest = box.inset(16, 10).cut_top(58)
    role, cast = rest.cut_top(48, gap=6)
    kit.player(canvas, voice, seat, name, theme.PHONE_HEADING)
    side = voice(f"pathogen-side-{SIDES[seat]}")
    quota = voice("pathogen-picture.quota", side=side, quota=QUOTAS[seat])
    canvas.text(quota, role, theme.PHONE_SMALL.inked(GOLD))
    for character, slot in zip(characters_of(seat), cast.grid(2, gap=8), strict=True):
        column.name_plate(canvas, slot, character, voice)
