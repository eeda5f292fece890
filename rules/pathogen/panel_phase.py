"""The Panel Phase: the token goes to a new spot, which sets the routes for this turn."""

from functools import cache

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.pathogen.panel import CENTRE, INNER, PLACES, TURNS, Offset, Spot, offset, turned
from rules.pathogen.position import DOCTORS, Position, Trace, with_side
from rules.pathogen.routes import open_offsets, open_walks
from rules.values import Action, Seat, Step, public


def actions(position: Position) -> list[Action]:
    """The free spots that give some Character a move."""
    possible = open_offsets(position)
    return [action for action, way in choices(position) if way in possible]


def can_move(position: Position) -> bool:
    return any(open_walks(position, way) for _, way in choices(position))


def choices(position: Position) -> list[tuple[Action, Offset]]:
    """Where the token may go if a Character can follow, and the marker's way there."""
    return _free(position.seat, position.panel)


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


def perform(position: Position, action: Action) -> Step[Position]:
    seat, spot = position.seat, action.words[0]
    tokens = with_side(position.panel, seat, spot)
    events = [public("panel", seat=seat, spot=spot)]
    degrees = int(action.words[1]) if len(action.words) > 1 else 0
    if degrees:
        assert tokens[0] is not None
        tokens = (turned(tokens[0], degrees), spot)
        events.append(public("rotate", degrees=degrees, spot=tokens[0]))
    if seat == DOCTORS and spot == CENTRE:
        events.append(public("lockdown"))
    moved = position.but(phase="move", panel=tokens, trace=Trace(seat, degrees))
    return Step(moved, tuple(events))


def refusal(position: Position, action: Action) -> RuleError:
    if not 1 <= len(action.words) <= 2 or action.words[0] not in PLACES:
        return UnknownAction("spot", text=str(action))
    seat = position.seat
    spot, *turn = action.words
    if spot in position.panel:
        return IllegalAction("must-move" if spot == position.panel[seat] else "taken", spot=spot)
    if spot not in INNER and seat == DOCTORS:
        return IllegalAction("doctors-inner")
    if spot not in INNER and position.lockdown:
        return IllegalAction("lockdown")
    if turn and (seat != DOCTORS or spot != CENTRE):
        return IllegalAction("turn-centre")
    if turn and turn[0] not in map(str, TURNS):
        return UnknownAction("degrees", text=turn[0])
    return IllegalAction("no-move", text=str(action))
