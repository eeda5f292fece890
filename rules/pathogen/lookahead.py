"""Where a choice can lead within its own turn."""

from collections.abc import Iterator

from rules.pathogen import character_phase, panel_phase, token_phase
from rules.pathogen.position import Position
from rules.values import Action

_PHASES = {"panel": panel_phase, "move": character_phase, "spend": token_phase}


def turn_ends(position: Position, action: Action) -> Iterator[Position]:
    """Every position in which a turn that goes on with this action waits for `end`."""
    after: Position = _PHASES[position.phase].perform(position, action).state
    if after.phase == "end":
        yield after
    else:
        for following in _PHASES[after.phase].actions(after):
            yield from turn_ends(after, following)
