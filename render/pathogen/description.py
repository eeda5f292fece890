"""The picture in words, complete enough to play from."""

from collections.abc import Sequence

from render.pathogen.marks import Marks
from render.pathogen.words import character_name
from render.voice import Voice
from rules.pathogen.grid import NAMES, SIZE, Square, members_of, names_of
from rules.pathogen.state import CHARACTERS, SIDES
from rules.pathogen.view import Position
from rules.values import Seat


def describe(position: Position, marks: Marks | None, line: Sequence[Square], voice: Voice) -> str:
    rows = (position.map[start : start + SIZE] for start in range(0, len(NAMES), SIZE))
    sentences = [voice("pathogen-alt.map", rows=voice.listed(rows))]
    sentences += [_side(position, seat, voice) for seat in range(len(SIDES))]
    if position.lockdown:
        sentences.append(voice("pathogen-alt.lockdown"))
    if position.trace and position.trace.route:
        start, *_, end = names_of(position.trace.path)
        sentences.append(voice("pathogen-alt.move", start=start, end=end))
    if line:
        sentences.append(voice("pathogen-alt.line", squares=voice.listed(names_of(line))))
    if marks and marks.squares:
        squares = voice.listed(sorted(names_of(marks.squares)))
        sentences.append(voice("pathogen-alt.marks", squares=squares))
    return voice.sentences(sentences)


def _side(position: Position, seat: Seat, voice: Voice) -> str:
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
