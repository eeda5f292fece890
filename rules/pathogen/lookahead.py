"""Where a choice can lead within its own turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.pathogen import character_phase, panel_phase, token_phase, turn_end
from rules.pathogen.grid import QUADRANTS, Square, has_line, set_of
from rules.pathogen.position import QUOTAS, SETTLEMENT_HEIGHT, Position
from rules.pathogen.routes import open_walks
from rules.values import Action

_PHASES = {"panel": panel_phase, "move": character_phase, "spend": token_phase}


class Journey(NamedTuple):
    """What is left of a turn before its spend."""

    actions: tuple[Action, ...]
    path: tuple[Square, ...]


def journeys(position: Position) -> list[Journey]:
    if position.phase == "panel":
        return [
            Journey((action, walk.action), walk.path)
            for action, way in panel_phase.choices(position)
            for walk in open_walks(position, way)
        ]
    if position.phase == "move":
        way = character_phase.marker_offset(position, position.seat)
        return [Journey((walk.action,), walk.path) for walk in open_walks(position, way)]
    assert position.trace is not None
    return [Journey((), position.trace.path)]


def after(position: Position, actions: Sequence[Action]) -> Position:
    """The position after these steps of a turn, short of its `end`."""
    for action in actions:
        position = _PHASES[position.phase].perform(position, action).state
    return position


def turn_ends(position: Position, action: Action) -> Iterator[Position]:
    """Every position in which a turn that goes on with this action waits for `end`."""
    position = after(position, [action])
    if position.phase == "end":
        yield position
    else:
        for following in _PHASES[position.phase].actions(position):
            yield from turn_ends(position, following)


def can_win(position: Position) -> bool:
    """Whether the side that is starting its turn can win in it."""
    seat = position.seat
    held, lowest = position.held(seat), SETTLEMENT_HEIGHT - QUOTAS[seat]
    tall = set_of(s for s, stack in enumerate(position.stacks) if abs(stack) >= lowest) & held
    unsettled = [quadrant for quadrant in QUADRANTS if not position.settlements[seat] & quadrant]
    may_settle_all = all(tall & quadrant for quadrant in unsettled)
    for actions, path in journeys(position):
        # Spends are tried only where taking every square on the way would be enough.
        passed = set_of(path[:-1])
        if has_line(held | passed) or (
            may_settle_all and all(passed & tall & quadrant for quadrant in unsettled)
        ):
            ends = turn_ends(after(position, actions[:-1]), actions[-1])
            if any(map(turn_end.victory, ends)):
                return True
    return False
