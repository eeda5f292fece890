"""The Character Phase: one Character follows a shortest route between the Panel's tokens."""

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.pathogen import token_phase
from rules.pathogen.grid import NAMES, SQUARES, Square
from rules.pathogen.panel import Offset, offset
from rules.pathogen.position import CHARACTERS, Position, Trace
from rules.pathogen.routes import DIRECTIONS, open_walks, route_for, steps
from rules.tuples import with_item
from rules.values import Action, Step, public


def marker_offset(position: Position, seat: int) -> Offset:
    """The way from the opponent's Panel token to the seat's own."""
    start, end = position.panel[1 - seat], position.panel[seat]
    assert start is not None
    assert end is not None
    return offset(start, end)


def actions(position: Position) -> list[Action]:
    return [walk.action for walk in open_walks(position, marker_offset(position, position.seat))]


def path_of(position: Position, action: Action) -> tuple[Square, ...]:
    """The squares that a move visits, as far as it stays on the map."""
    table = steps(position.map)
    path = [SQUARES[action.words[0]]]
    for direction in action.words[1]:
        if direction not in table[path[-1]]:
            break
        path.append(table[path[-1]][direction])
    return tuple(path)


def perform(position: Position, action: Action) -> Step[Position]:
    assert position.trace is not None
    seat, (start, route), path = position.seat, action.words, path_of(position, action)
    character = position.characters.index(path[0])
    can_spend = bool(token_phase.targets(position, path))
    moved = position.but(
        phase="spend" if can_spend else "end",
        characters=with_item(position.characters, character, path[-1]),
        trace=Trace(seat, position.trace.degrees, route, path),
    )
    name, end = CHARACTERS[character], NAMES[path[-1]]
    event = public("move", seat=seat, character=name, start=start, route=route, end=end)
    return Step(moved, (event,) if can_spend else (event, public("no-spend", seat=seat)))


def refusal(position: Position, action: Action) -> RuleError:
    if len(action.words) != 2 or not action.words[1] or set(action.words[1]) - set(DIRECTIONS):
        return UnknownAction("move-form", example=str(actions(position)[0]))
    seat, (name, route) = position.seat, action.words
    if name not in SQUARES:
        return UnknownAction("square", text=name)
    own = position.own_squares
    if SQUARES[name] not in own:
        return IllegalAction("not-yours", square=name, first=NAMES[own[0]], second=NAMES[own[1]])
    shortest = route_for(marker_offset(position, seat))
    if sorted(route) != sorted(shortest):
        return IllegalAction("route", text=route, steps=shortest)
    path = path_of(position, action)
    for square in path[1:]:
        if position.settlements[1 - seat] >> square & 1:
            return IllegalAction("blocked", square=NAMES[square])
    if len(path) <= len(route):
        return IllegalAction("off-map", square=NAMES[path[-1]], direction=route[len(path) - 1])
    return IllegalAction(
        "occupied", square=NAMES[path[-1]], character=position.character_on(path[-1])
    )
