"""What the chart of a finished game follows, and what moved it."""

from collections.abc import Sequence

from render.voice import Voice
from rules.pathogen.grid import (
    OPPOSITE_EDGES,
    QUADRANTS,
    SIZE,
    Squares,
    around,
    joined,
    members_of,
    names_of,
    set_of,
)
from rules.pathogen.state import SETTLEMENT_HEIGHT, SETUP_PHASES, SIDES
from rules.pathogen.view import Position, View
from rules.values import Event, Seat


def measure(view: View) -> list[int] | None:
    """Each side's steps towards the nearer of its two wins. Either takes six."""
    position = view.position
    if position.phase in SETUP_PHASES:
        return None
    return [max(_line(position, seat), _settled(position, seat)) for seat in range(len(SIDES))]


def swing(before: View, after: View, events: Sequence[Event], seat: Seat, voice: Voice) -> str:
    old, new = before.position, after.position
    if built := new.settlements[seat] & ~old.settlements[seat]:
        return _phrase("settled", built, voice)
    if new.winner == seat:
        return _phrase("line", new.held(seat) & ~old.held(seat), voice)
    if old.seat == seat:
        placed = (s for s in members_of(new.held(seat)) if new.stacks[s] != old.stacks[s])
        return _phrase("placed", set_of(placed), voice)
    if lost := set_of(s for s in members_of(old.held(seat)) if new.stacks[s] != old.stacks[s]):
        return _phrase("lost", lost, voice)
    return _phrase("blocked", new.settlements[1 - seat] & ~old.settlements[1 - seat], voice)


def _phrase(what: str, squares: Squares, voice: Voice) -> str:
    return voice("pathogen-swing", what=what, squares=voice.listed(names_of(members_of(squares))))


def _line(position: Position, seat: Seat) -> int:
    """A straight line's six squares, less the fewest that would finish any line."""
    held, walls = position.held(seat), position.settlements[1 - seat]
    fewest = SIZE
    for near, far in OPPOSITE_EDGES:
        reached, lacking = joined(held & near, held), 0
        while lacking < fewest and not reached & far:
            reached, lacking = joined((around(reached) | near) & ~walls, held), lacking + 1
        fewest = lacking
    return SIZE - fewest


def _settled(position: Position, seat: Seat) -> int:
    """The mean height of the Quadrants' tallest stacks, rounded down."""
    tallest = (
        SETTLEMENT_HEIGHT
        if position.settlements[seat] & quadrant
        else max(0, *(position.height(seat, square) for square in members_of(quadrant)))
        for quadrant in QUADRANTS
    )
    return sum(tallest) // len(QUADRANTS)
