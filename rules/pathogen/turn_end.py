"""The end of a turn: Settlements are built, and a side with no move is skipped."""

from rules.pathogen import panel_phase
from rules.pathogen.ending import full_stacks, victory
from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF
from rules.pathogen.panel import INNER
from rules.pathogen.state import (
    DOCTORS,
    MOST_TURNS,
    PLAGUES,
    Ending,
    State,
    with_side,
)
from rules.tuples import with_item
from rules.values import Action, Event, Step, public

END = Action("end")


def actions(state: State) -> tuple[Action, ...]:
    return (END,)


def perform(state: State, action: Action) -> Step[State]:
    seat, ending, events = state.seat, victory(state), []
    for square in full_stacks(state):
        built = state.settlements[seat] | 1 << square
        state = state.but(
            stacks=with_item(state.stacks, square, 0),
            settlements=with_side(state.settlements, seat, built),
        )
        name, quadrant = NAMES[square], QUADRANT_NAMES[QUADRANT_OF[square]]
        events.append(
            public("settle", seat=seat, square=name, quadrant=quadrant, count=built.bit_count())
        )
    if ending:
        return _finish(state, state.played + 1, ending, events)
    return pass_turn(state, state.played + 1, events)


def pass_turn(state: State, played: int, events: list[Event]) -> Step[State]:
    """Hand the turn over. A side with no legal move is skipped."""
    for _ in (PLAGUES, DOCTORS):
        if played >= MOST_TURNS:
            return _finish(state, played, "turn-limit", events)
        seat = 1 - state.seat
        state = state.but(phase="panel", seat=seat, turn=state.turn + 1, played=played)
        if panel_phase.can_move(state):
            return Step(state, tuple(events))
        events.append(public("skip", seat=seat))
        played += 1
        if state.panel[PLAGUES] is None:
            # The Doctors' routes need a Plague token to start from.
            free = next(spot for spot in INNER if spot not in state.panel)
            state = state.but(panel=(free, state.panel[DOCTORS]))
            events.append(public("start", seat=PLAGUES, spot=free))
    return _finish(state, played, "stalemate", events)


def _finish(state: State, played: int, ending: Ending, events: list[Event]) -> Step[State]:
    return Step(state.but(phase="over", played=played, ending=ending), tuple(events))
