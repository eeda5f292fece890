"""The end of a turn: Settlements, the two ways to win, and skipped turns."""

from rules.errors import RuleError, UnknownAction
from rules.pathogen import panel_phase
from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF, QUADRANTS, Square, has_line
from rules.pathogen.panel import INNER
from rules.pathogen.position import (
    DOCTORS,
    MOST_TURNS,
    PLAGUES,
    SETTLEMENT_HEIGHT,
    Ending,
    Position,
    with_side,
)
from rules.tuples import with_item
from rules.values import Action, Event, Step, public

END = Action("end")


def actions(position: Position) -> tuple[Action, ...]:
    return (END,)


def full_stacks(position: Position) -> list[Square]:
    """The stacks that become Settlements when this turn ends."""
    placed = dict.fromkeys(position.trace.placed if position.trace else ())
    return [square for square in placed if abs(position.stacks[square]) == SETTLEMENT_HEIGHT]


def victory(position: Position) -> Ending | None:
    """How the side to play wins by ending its turn now, if it does."""
    seat = position.seat
    if has_line(position.held(seat)):
        return "line"
    if position.settlements[seat].bit_count() + len(full_stacks(position)) == len(QUADRANTS):
        return "settlements"
    return None


def perform(position: Position, action: Action) -> Step[Position]:
    seat, ending, events = position.seat, victory(position), []
    for square in full_stacks(position):
        built = position.settlements[seat] | 1 << square
        position = position.but(
            stacks=with_item(position.stacks, square, 0),
            settlements=with_side(position.settlements, seat, built),
        )
        name, quadrant = NAMES[square], QUADRANT_NAMES[QUADRANT_OF[square]]
        events.append(
            public("settle", seat=seat, square=name, quadrant=quadrant, count=built.bit_count())
        )
    if ending:
        return _finish(position, position.played + 1, ending, events)
    return pass_turn(position, position.played + 1, events)


def pass_turn(position: Position, played: int, events: list[Event]) -> Step[Position]:
    """Hand the turn over. A side with no legal move is skipped."""
    for _ in (PLAGUES, DOCTORS):
        if played >= MOST_TURNS:
            return _finish(position, played, "turn-limit", events)
        seat = 1 - position.seat
        position = position.but(phase="panel", seat=seat, turn=position.turn + 1, played=played)
        if panel_phase.can_move(position):
            return Step(position, tuple(events))
        events.append(public("skip", seat=seat))
        played += 1
        if position.panel[PLAGUES] is None:
            # The Doctors' routes need a Plague token to start from.
            free = next(spot for spot in INNER if spot not in position.panel)
            position = position.but(panel=(free, position.panel[DOCTORS]))
            events.append(public("start", seat=PLAGUES, spot=free))
    return _finish(position, played, "stalemate", events)


def _finish(position: Position, played: int, ending: Ending, events: list[Event]) -> Step[Position]:
    return Step(position.but(phase="over", played=played, ending=ending), tuple(events))


def refusal(position: Position, action: Action) -> RuleError:
    return UnknownAction("end-alone")
