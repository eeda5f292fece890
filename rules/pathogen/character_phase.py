"""The Character Phase: one Character follows a shortest route between the Panel's tokens."""

from rules.pathogen import token_phase
from rules.pathogen.grid import NAMES, SQUARES, Square
from rules.pathogen.panel import Offset, offset
from rules.pathogen.routes import open_walks, steps
from rules.pathogen.state import CHARACTERS, State, Trace
from rules.tuples import with_item
from rules.values import Action, Step, public


def marker_offset(state: State, seat: int) -> Offset:
    """The way from the opponent's Panel token to the seat's own."""
    start, end = state.panel[1 - seat], state.panel[seat]
    assert start is not None
    assert end is not None
    return offset(start, end)


def actions(state: State) -> list[Action]:
    return [walk.action for walk in open_walks(state, marker_offset(state, state.seat))]


def path_of(state: State, action: Action) -> tuple[Square, ...]:
    """The squares that a move visits, as far as it stays on the map."""
    table = steps(state.map)
    path = [SQUARES[action.words[0]]]
    for direction in action.words[1]:
        if direction not in table[path[-1]]:
            break
        path.append(table[path[-1]][direction])
    return tuple(path)


def perform(state: State, action: Action) -> Step[State]:
    assert state.trace is not None
    seat, (start, route), path = state.seat, action.words, path_of(state, action)
    character = state.characters.index(path[0])
    can_spend = bool(token_phase.targets(state, path))
    moved = state.but(
        phase="spend" if can_spend else "end",
        characters=with_item(state.characters, character, path[-1]),
        trace=Trace(seat, state.trace.degrees, route, path),
    )
    name, end = CHARACTERS[character], NAMES[path[-1]]
    event = public("move", seat=seat, character=name, start=start, route=route, end=end)
    return Step(moved, (event,) if can_spend else (event, public("no-spend", seat=seat)))
