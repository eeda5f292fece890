"""One step of a turn: the map with that step's marks, and beside it what the step turns on."""

from render import kit
from render.kit import Canvas, theme
from render.kit.theme import VELLUM
from render.menu import Focus
from render.pathogen import choices
from render.pathogen.marks import marks_for
from render.pathogen.pictures import column, figures, map_layer, panel_layer
from render.pathogen.text_board import board_alt
from render.picture import Picture
from render.voice import Voice
from rules.pathogen import character_phase
from rules.pathogen.routes import route_for
from rules.pathogen.state import CHARACTERS, SIDES, characters_of
from rules.pathogen.view import Position, View

_HEIGHT = column.BOTTOM + 18
_NOTE = theme.PHONE_SMALL.inked(VELLUM)
_COUNT = theme.PHONE_NUMBER.sized(150).inked(map_layer.MARK)


def key(view: View, focus: Focus) -> object:
    return view, focus if view.position.phase in ("infect", "spend") else ()


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture | None:
    position, seat = view.position, view.position.seat
    if position.ending or view.seat != seat:
        return None
    marks, mood = marks_for(view, focus), column.MOODS[seat]
    shown, deciding = choices.with_units(position, focus), choices.deciding_squares(position)

    canvas = kit.phone_page(_HEIGHT, mood)
    title = voice(f"pathogen-step-title.{position.phase}")
    side = voice(f"pathogen-side-{SIDES[seat]}")
    kit.phone_header(canvas, voice, title, column.ICONS[seat], mood, note=side)
    canvas.place(map_layer.draw(shown, marks, deciding, mood.ground), column.MAP_AT)
    match position.phase:
        case "infect":
            _count(canvas, position, position.handicap - sum(position.stacks), voice)
            _note(canvas, voice("pathogen-picture.link"))
        case "place":
            _to_place(canvas, position, voice)
            _note(canvas, voice("pathogen-picture.own-world"))
        case "move":
            _steps(canvas, position, voice)
            _cast(canvas, position, voice)
        case "spend":
            _count(canvas, position, choices.units_left(position, focus), voice)
            _six_make_a_settlement(canvas, position)
        case _:
            column.panel(canvas, panel_layer.draw(position, marks))
            _cast(canvas, position, voice)
    column.tally(canvas, position)
    return canvas.picture(board_alt(shown, voice, deciding, marks))


def _note(canvas: Canvas, text: str) -> None:
    kit.plate(canvas, column.MIDDLE)
    canvas.text(text, column.MIDDLE.inset(14, 8), _NOTE, "centre", lines=3)


def _cast(canvas: Canvas, position: Position, voice: Voice) -> None:
    slots = column.MIDDLE.grid(1, 2, gap=8)
    for character, slot in zip(characters_of(position.seat), slots, strict=True):
        column.name_plate(canvas, slot, character, voice)


def _count(canvas: Canvas, position: Position, count: int, voice: Voice) -> None:
    kit.plate(canvas, column.UPPER)
    number, caption = column.UPPER.inset(16).cut_top(190)
    kit.token(canvas, position.seat, number.at(0.3, 0.5), 120)
    canvas.label(str(count), number.at(0.72, 0.5), _COUNT)
    text = voice(f"pathogen-picture.to-{position.phase}")
    canvas.text(text, caption, theme.PHONE_STRONG, "centre", lines=2, valign="top")


def _six_make_a_settlement(canvas: Canvas, position: Position) -> None:
    kit.plate(canvas, column.MIDDLE)
    stack, sign, settlement = (column.MIDDLE.at(across, 0.5) for across in (0.21, 0.49, 0.78))
    figures.stack(canvas, position.seat, 6, stack, 108)
    canvas.label("=", sign, theme.PHONE_NUMBER.inked(VELLUM))
    figures.settlement(canvas, position.seat, settlement, 112)


def _to_place(canvas: Canvas, position: Position, voice: Voice) -> None:
    waiting = [
        character
        for character in characters_of(position.seat)
        if position.characters[CHARACTERS.index(character)] is None
    ]
    kit.plate(canvas, column.UPPER)
    caption, rest = column.UPPER.inset(14).cut_top(84)
    canvas.text(voice("pathogen-picture.to-place"), caption, theme.PHONE_STRONG, "centre")
    for character, row in zip(waiting, rest.grid(1, len(waiting)), strict=True):
        column.name_plate(canvas, kit.Box.around(row.centre, row.w, 106), character, voice)


def _steps(canvas: Canvas, position: Position, voice: Voice) -> None:
    way = character_phase.marker_offset(position, position.seat)
    kit.plate(canvas, column.UPPER)
    caption, steps, order = column.UPPER.inset(16).grid(1, 3)
    canvas.text(voice("pathogen-picture.steps"), caption, theme.PHONE_STRONG, "centre")
    column.arrows(canvas, steps, route_for(way), map_layer.MARK)
    if all(way):
        canvas.text(voice("pathogen-picture.any-order"), order, _NOTE, "centre")
