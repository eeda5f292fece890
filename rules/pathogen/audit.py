"""What holds in every state, checked when a saved game is loaded."""

from collections.abc import Iterator

from rules.pathogen.ending import full_stacks
from rules.pathogen.grid import NAMES, QUADRANTS, WHOLE_MAP, members_of
from rules.pathogen.maps import read_map
from rules.pathogen.panel import INNER, PLACES
from rules.pathogen.state import (
    CHARACTERS,
    DOCTORS,
    MOST_HANDICAP,
    MOST_TURNS,
    PLAGUES,
    SETTLEMENT_HEIGHT,
    SETUP_PHASES,
    State,
)
from rules.pathogen.versions import LATEST

_SQUARES = range(len(NAMES))


def audit(state: State) -> None:
    for holds, fault in _claims(state):
        if not holds:
            raise ValueError(fault)


def _claims(state: State) -> Iterator[tuple[bool, str]]:
    """In order, since each claim relies on those before it."""
    phase, trace = state.phase, state.trace
    yield read_map(state.map).replace("/", "") == state.map, "the map is misspelt"
    yield 1 <= state.rules <= LATEST, "there are no such rules"
    yield state.seat in (PLAGUES, DOCTORS), "there is no such seat"
    yield 0 <= state.handicap <= MOST_HANDICAP, "the handicap is out of range"
    yield 0 <= state.played <= MOST_TURNS, "the count of turns is out of range"
    yield (phase == "over") == (state.ending is not None), "the ending and the phase disagree"
    yield len(state.stacks) == len(NAMES), "the stacks do not cover the map"

    if trace is not None:
        traced = (*trace.path, *trace.removed, *trace.placed)
        yield all(square in _SQUARES for square in traced), "the last turn is off the map"
        yield trace.seat in (PLAGUES, DOCTORS), "the last turn was nobody's"
    yield trace is not None or phase not in ("move", "spend", "end"), "the turn has no start"
    yield phase != "spend" or bool(trace and trace.path[1:]), "the turn has no move"

    full = full_stacks(state) if phase == "end" else []
    heights = [abs(stack) for square, stack in enumerate(state.stacks) if square not in full]
    yield max(heights) < SETTLEMENT_HEIGHT, "a stack is too high"
    yield not state.settlements[PLAGUES] & state.settlements[DOCTORS], "Settlements overlap"
    for built in state.settlements:
        yield 0 <= built <= WHOLE_MAP, "a Settlement is off the map"
        yield all((built & q).bit_count() <= 1 for q in QUADRANTS), "a Quadrant is settled twice"
        yield not any(state.stacks[s] for s in members_of(built)), "a Settlement has tokens"

    standing = {n: square for n, square in enumerate(state.characters) if square is not None}
    yield len(state.characters) == len(CHARACTERS), "there are not four Characters"
    yield len(standing) == len(CHARACTERS) or phase in ("infect", "place"), "a Character is missing"
    yield len(set(standing.values())) == len(standing), "two Characters share a square"
    for character, square in standing.items():
        yield square in _SQUARES, "a Character is off the map"
        yield state.character_for(character // 2, square) == character, "a world is mixed up"

    plague, doctor = state.panel
    if phase in SETUP_PHASES:
        yield plague is None and doctor is None, "the Panel is in use too early"
    else:
        first_turn = phase == "panel" and state.seat == PLAGUES and not state.played
        yield doctor in INNER and doctor != plague, "the Doctor token is misplaced"
        yield plague is None if first_turn else plague in PLACES, "the Plague token is misplaced"
