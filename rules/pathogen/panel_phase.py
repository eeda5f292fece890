"""The Panel Phase: the token goes to a new spot, which sets the routes for this turn."""

from functools import cache

from rules.pathogen.panel import CENTRE, INNER, PLACES, TURNS, Offset, Spot, offset, turned
from rules.pathogen.routes import open_offsets, open_walks
from rules.pathogen.state import DOCTORS, State, Trace, with_side
from rules.values import Action, Seat, Step, public


def actions(state: State) -> list[Action]:
    """The free spots that give some Character a move."""
    possible = open_offsets(state)
    return [action for action, way in choices(state) if way in possible]


def can_move(state: State) -> bool:
    return any(open_walks(state, way) for _, way in choices(state))


def choices(state: State) -> list[tuple[Action, Offset]]:
    """Where the token may go if a Character can follow, and the marker's way there."""
    return _free(state.seat, state.panel)


@cache
def _free(seat: Seat, tokens: tuple[Spot | None, Spot | None]) -> list[tuple[Action, Offset]]:
    marker = tokens[1 - seat]
    assert marker is not None
    free = []
    # The Doctors never leave the inner spots, and nor do the Plagues in a Lockdown.
    for spot in INNER if seat == DOCTORS or marker == CENTRE else PLACES:
        if spot not in tokens:
            free.append((Action("panel", (spot,)), offset(marker, spot)))
            if seat == DOCTORS and spot == CENTRE:
                free += [
                    (Action("panel", (spot, str(degrees))), offset(turned(marker, degrees), spot))
                    for degrees in TURNS
                ]
    return free


def perform(state: State, action: Action) -> Step[State]:
    seat, spot = state.seat, action.words[0]
    tokens = with_side(state.panel, seat, spot)
    events = [public("panel", seat=seat, spot=spot)]
    degrees = int(action.words[1]) if len(action.words) > 1 else 0
    if degrees:
        assert tokens[0] is not None
        tokens = (turned(tokens[0], degrees), spot)
        events.append(public("rotate", degrees=degrees, spot=tokens[0]))
    if seat == DOCTORS and spot == CENTRE:
        events.append(public("lockdown"))
    moved = state.but(phase="move", panel=tokens, trace=Trace(seat, degrees))
    return Step(moved, tuple(events))
