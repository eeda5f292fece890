"""The rule that an illegal action breaks."""

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.pathogen import character_phase, token_phase
from rules.pathogen.character_phase import marker_offset, path_of
from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF, SQUARES, Square, names_of
from rules.pathogen.panel import CENTRE, INNER, PLACES, TURNS
from rules.pathogen.routes import DIRECTIONS, route_for
from rules.pathogen.state import CHARACTERS, DOCTORS, QUOTAS, SETTLEMENT_HEIGHT, State
from rules.pathogen.token_phase import (
    due_removals,
    removals,
    second_six,
    spendable,
    targets_now,
    uneven_pair,
)
from rules.values import Action


def refusal(state: State, action: Action) -> RuleError:
    if action.verb != state.verb:
        return IllegalAction("phase", phase=state.phase)
    return _BY_PHASE[state.phase](state, action)


def _infect(state: State, action: Action) -> RuleError:
    square = _one_square(action)
    if isinstance(square, RuleError):
        return square
    if state.stacks[square]:
        return IllegalAction("not-empty", square=NAMES[square])
    return IllegalAction("infect-evenly", quadrant=QUADRANT_NAMES[QUADRANT_OF[square]])


def _place(state: State, action: Action) -> RuleError:
    square = _one_square(action)
    if isinstance(square, RuleError):
        return square
    if state.stacks[square] or square in state.characters:
        return IllegalAction("not-empty", square=NAMES[square])
    placed = state.character_for(state.seat, square)
    return IllegalAction(
        "place-world",
        square=NAMES[square],
        character=CHARACTERS[placed ^ 1],
        colour="white" if placed % 2 else "black",
    )


def _start(state: State, action: Action) -> RuleError:
    if not action.words or action.words[0] not in PLACES:
        return UnknownAction("spot", text=str(action))
    if action.words[0] not in INNER:
        return IllegalAction("doctors-inner")
    return IllegalAction("turn-in-setup")


def _one_square(action: Action) -> Square | RuleError:
    if len(action.words) != 1:
        return UnknownAction("one-square", verb=action.verb)
    if action.words[0] not in SQUARES:
        return UnknownAction("square", text=action.words[0])
    return SQUARES[action.words[0]]


def _panel(state: State, action: Action) -> RuleError:
    if not 1 <= len(action.words) <= 2 or action.words[0] not in PLACES:
        return UnknownAction("spot", text=str(action))
    seat = state.seat
    spot, *turn = action.words
    if spot in state.panel:
        return IllegalAction("must-move" if spot == state.panel[seat] else "taken", spot=spot)
    if spot not in INNER and seat == DOCTORS:
        return IllegalAction("doctors-inner")
    if spot not in INNER and state.lockdown:
        return IllegalAction("lockdown")
    if turn and (seat != DOCTORS or spot != CENTRE):
        return IllegalAction("turn-centre")
    if turn and turn[0] not in map(str, TURNS):
        return UnknownAction("degrees", text=turn[0])
    return IllegalAction("no-move", text=str(action))


def _move(state: State, action: Action) -> RuleError:
    if len(action.words) != 2 or not action.words[1] or set(action.words[1]) - set(DIRECTIONS):
        return UnknownAction("move-form", example=str(character_phase.actions(state)[0]))
    seat, (name, route) = state.seat, action.words
    if name not in SQUARES:
        return UnknownAction("square", text=name)
    own = state.own_squares
    if SQUARES[name] not in own:
        return IllegalAction("not-yours", square=name, first=NAMES[own[0]], second=NAMES[own[1]])
    shortest = route_for(marker_offset(state, seat))
    if sorted(route) != sorted(shortest):
        return IllegalAction("route", text=route, steps=shortest)
    path = path_of(state, action)
    for square in path[1:]:
        if state.settlements[1 - seat] >> square & 1:
            return IllegalAction("blocked", square=NAMES[square])
    if len(path) <= len(route):
        return IllegalAction("off-map", square=NAMES[path[-1]], direction=route[len(path) - 1])
    return IllegalAction("occupied", square=NAMES[path[-1]], character=state.character_on(path[-1]))


def _spend(state: State, action: Action) -> RuleError:
    seat, squares = state.seat, targets_now(state)
    for name in action.words:
        if name not in SQUARES:
            return UnknownAction("square", text=name)
        if all(target.square != SQUARES[name] for target in squares):
            return _spend_on(state, SQUARES[name])
    if len(action.words) > QUOTAS[seat]:
        return IllegalAction("over-quota", quota=QUOTAS[seat], count=len(action.words))
    units = tuple(action.words.count(NAMES[target.square]) for target in squares)
    for (square, height, limit), count in zip(squares, units, strict=True):
        if height + count > limit:
            return IllegalAction("height", square=NAMES[square], limit=limit)
    if (quadrant := second_six(squares, units)) is not None:
        return IllegalAction("second-six", quadrant=QUADRANT_NAMES[quadrant])
    if sum(units) < (due := spendable(seat, squares)):
        example = str(token_phase.actions(state)[0])
        return IllegalAction("under-quota", due=due, count=sum(units), example=example)
    if seat == DOCTORS and removals(squares, units) < (due := due_removals(squares)):
        infected = names_of(target.square for target in squares if target.height < 0)
        return IllegalAction("must-remove", due=due, squares=infected)
    if seat != DOCTORS and (pair := uneven_pair(squares, units)):
        return IllegalAction("spread-evenly", more=NAMES[pair[0]], fewer=NAMES[pair[1]])
    return IllegalAction("not-now", text=str(action))


def _spend_on(state: State, square: Square) -> RuleError:
    assert state.trace is not None
    path, name = state.trace.path, NAMES[square]
    if square == path[-1]:
        return IllegalAction("spend-end", square=name)
    if state.map[square] != state.map[path[0]]:
        return IllegalAction("spend-world", square=name)
    if square not in path:
        usable = names_of(target.square for target in targets_now(state))
        return IllegalAction("spend-route", square=name, squares=usable)
    if square in state.characters:
        return IllegalAction("shielded", square=name, character=state.character_on(square))
    if state.settlements[state.seat] >> square & 1:
        return IllegalAction("spend-settlement", square=name)
    return IllegalAction("height", square=name, limit=SETTLEMENT_HEIGHT - 1)


def _end(state: State, action: Action) -> RuleError:
    return UnknownAction("end-alone")


_BY_PHASE = {
    "infect": _infect,
    "place": _place,
    "start": _start,
    "panel": _panel,
    "move": _move,
    "spend": _spend,
    "end": _end,
}
