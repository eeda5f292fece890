"""Where a choice can lead within its own turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.pathogen import character_phase, ending, flow, legal, panel_phase
from rules.pathogen.grid import QUADRANTS, Square, has_line, set_of
from rules.pathogen.routes import open_walks
from rules.pathogen.state import QUOTAS, SETTLEMENT_HEIGHT, State
from rules.values import Action


class Journey(NamedTuple):
    """What is left of a turn before its spend."""

    actions: tuple[Action, ...]
    path: tuple[Square, ...]


def journeys(state: State) -> list[Journey]:
    if state.phase == "panel":
        return [
            Journey((action, walk.action), walk.path)
            for action, way in panel_phase.choices(state)
            for walk in open_walks(state, way)
        ]
    if state.phase == "move":
        way = character_phase.marker_offset(state, state.seat)
        return [Journey((walk.action,), walk.path) for walk in open_walks(state, way)]
    assert state.trace is not None
    return [Journey((), state.trace.path)]


def after(state: State, actions: Sequence[Action]) -> State:
    """The position after these steps of a turn, short of its `end`."""
    for action in actions:
        state = flow.perform(state, action).state
    return state


def turn_ends(state: State, action: Action) -> Iterator[State]:
    """Every position in which a turn that goes on with this action waits for `end`."""
    state = after(state, [action])
    if state.phase == "end":
        yield state
    else:
        for following in legal.actions(state):
            yield from turn_ends(state, following)


def can_win(state: State) -> bool:
    """Whether the side that is starting its turn can win in it."""
    seat = state.seat
    held, lowest = state.held(seat), SETTLEMENT_HEIGHT - QUOTAS[seat]
    tall = set_of(s for s, stack in enumerate(state.stacks) if abs(stack) >= lowest) & held
    unsettled = [quadrant for quadrant in QUADRANTS if not state.settlements[seat] & quadrant]
    may_settle_all = all(tall & quadrant for quadrant in unsettled)
    for actions, path in journeys(state):
        # Spends are tried only where taking every square on the way would be enough.
        passed = set_of(path[:-1])
        if has_line(held | passed) or (
            may_settle_all and all(passed & tall & quadrant for quadrant in unsettled)
        ):
            ends = turn_ends(after(state, actions[:-1]), actions[-1])
            if any(map(ending.victory, ends)):
                return True
    return False
