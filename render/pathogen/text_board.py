"""The whole table as lines that a screen reader can speak, and as alt text."""

from collections.abc import Iterator, Sequence

from render.menu import Focus
from render.pathogen import choices
from render.pathogen.marks import Marks, marks_for
from render.pathogen.words import character_name, effects
from render.voice import Voice
from rules.pathogen.grid import (
    NAMES,
    QUADRANT_NAMES,
    QUADRANT_OF,
    SIZE,
    Square,
    has_line,
    members_of,
    names_of,
    set_of,
)
from rules.pathogen.state import CHARACTERS, DOCTORS, PLAGUES, QUOTAS, SETUP_PHASES, SIDES
from rules.pathogen.view import Position, View
from rules.values import Seat


def board_lines(view: View, voice: Voice, focus: Focus = ()) -> list[str]:
    marks = marks_for(view, focus)
    position = choices.with_units(view.position, focus) if marks else view.position
    return [
        _heading(position, voice),
        voice("pathogen-text.map"),
        *(_row(position, row, voice) for row in range(SIZE)),
        *(line for seat in (PLAGUES, DOCTORS) for line in _side(position, seat, voice)),
        *_panel(position, voice),
        *_latest(position, voice),
        *(_marks(position, marks, voice) if marks else ()),
    ]


def _heading(position: Position, voice: Voice) -> str:
    if position.ending:
        return voice("pathogen-situation.over")
    stage = "setup" if position.phase in SETUP_PHASES else "turn"
    return voice(f"pathogen-text.{stage}", turn=position.played + 1, name=voice.name(position.seat))


def _row(position: Position, row: int, voice: Voice) -> str:
    squares = (_square(position, row * SIZE + column, voice) for column in range(SIZE))
    separator = voice("pathogen-text.between-squares")
    return voice("pathogen-text.row", row=row + 1, squares=separator.join(squares))


def _square(position: Position, square: Square, voice: Voice) -> str:
    world = "white" if position.map[square] == "W" else "black"
    parts = [voice(f"pathogen-text-square.{world}", square=NAMES[square])]
    if square in position.characters:
        character = character_name(position.character_on(square), voice)
        parts.append(voice("pathogen-text-square.character", character=character))
    for seat, side in enumerate(SIDES):
        if position.settlements[seat] >> square & 1:
            parts.append(voice("pathogen-text-square.settlement", side=side))
        elif (height := position.height(seat, square)) > 0:
            parts.append(voice(f"pathogen-text-square.{side}", count=height))
    return voice.listed(parts)


def _side(position: Position, seat: Seat, voice: Voice) -> Iterator[str]:
    side = voice(f"pathogen-side-{SIDES[seat]}")
    yield voice("pathogen-text.side", side=side, name=voice.name(seat), quota=QUOTAS[seat])
    if standing := [
        voice(
            "pathogen-alt.character",
            character=character_name(position.character_on(square), voice),
            square=NAMES[square],
        )
        for square in position.characters[2 * seat : 2 * seat + 2]
        if square is not None
    ]:
        yield voice("pathogen-text.characters", characters=voice.listed(standing))
    if held := sorted(names_of(members_of(position.held(seat)))):
        yield voice("pathogen-text.held", squares=voice.listed(held))
    if built := [
        voice(f"pathogen-quadrant-{QUADRANT_NAMES[QUADRANT_OF[square]]}")
        for square in members_of(position.settlements[seat])
    ]:
        yield voice("pathogen-text.settled", count=len(built), quadrants=voice.listed(built))


def _panel(position: Position, voice: Voice) -> Iterator[str]:
    yield voice("pathogen-text.panel")
    for side, spot in zip(SIDES, position.panel, strict=True):
        if spot:
            yield voice("pathogen-text.token", side=side, spot=spot)
    if position.trace and position.trace.degrees:
        yield voice("pathogen-text.turned", degrees=position.trace.degrees)
    if position.lockdown:
        yield voice("pathogen-text.lockdown")


def _latest(position: Position, voice: Voice) -> Iterator[str]:
    trace = position.trace
    if trace and trace.route:
        yield voice(
            "pathogen-text.move",
            character=character_name(position.character_on(trace.path[-1]), voice),
            steps=voice.listed(voice(f"pathogen-step.{step}") for step in trace.route),
            squares=voice.listed(names_of(trace.path)),
        )
    if trace and (trace.removed or trace.placed):
        cleared = names_of(s for s in trace.removed if position.height(trace.seat, s) >= 0)
        changes = effects(names_of(trace.removed), names_of(trace.placed), cleared, voice)
        yield voice("pathogen-text.spend", effects=changes)
    if has_line(set_of(line := choices.deciding_squares(position))):
        yield voice("pathogen-alt.line", squares=voice.listed(names_of(line)))


def _marks(position: Position, marks: Marks, voice: Voice) -> Iterator[str]:
    if squares := sorted(names_of(marks.squares)):
        use = position.phase if position.phase in ("infect", "place", "spend") else "reach"
        yield voice(f"pathogen-text-marks.{use}", squares=voice.listed(squares))


def board_alt(
    position: Position,
    voice: Voice,
    deciding: Sequence[Square],
    marks: Marks | None = None,
    *,
    over: bool = False,
) -> str:
    """A picture's alt text, complete enough to play from."""
    rows = (position.map[start : start + SIZE] for start in range(0, len(NAMES), SIZE))
    sentences = [voice("pathogen-situation.over")] if over else []
    sentences.append(voice("pathogen-alt.map", rows=voice.listed(rows)))
    sentences += [_pieces(position, seat, voice) for seat in range(len(SIDES))]
    if position.lockdown:
        sentences.append(voice("pathogen-alt.lockdown"))
    if position.trace and position.trace.route:
        start, *_, end = names_of(position.trace.path)
        sentences.append(voice("pathogen-alt.move", start=start, end=end))
    if has_line(set_of(deciding)):
        sentences.append(voice("pathogen-alt.line", squares=voice.listed(names_of(deciding))))
    if marks and marks.squares:
        squares = voice.listed(sorted(names_of(marks.squares)))
        sentences.append(voice("pathogen-alt.marks", squares=squares))
    return voice.sentences(sentences)


def _pieces(position: Position, seat: Seat, voice: Voice) -> str:
    pieces = [
        voice("pathogen-alt.character", character=character_name(name, voice), square=NAMES[square])
        for index, (name, square) in enumerate(zip(CHARACTERS, position.characters, strict=True))
        if square is not None and index // 2 == seat
    ]
    pieces += [
        voice("pathogen-alt.settlement", square=name)
        for name in names_of(members_of(position.settlements[seat]))
    ]
    pieces += [
        voice("pathogen-alt.stack", count=height, square=name)
        for square, name in enumerate(NAMES)
        if (height := position.height(seat, square)) > 0
    ]
    if spot := position.panel[seat]:
        pieces.append(voice("pathogen-alt.token", spot=spot))
    return voice(
        "pathogen-alt.side",
        side=voice(f"pathogen-side-{SIDES[seat]}"),
        name=voice.name(seat),
        pieces=voice.listed(pieces) or voice("pathogen-alt.nothing"),
    )
