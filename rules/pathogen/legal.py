"""What the side to play may do. Each phase's module lists its own actions."""

from collections.abc import Callable, Sequence

from rules.pathogen import character_phase, panel_phase, setup, token_phase, turn_end
from rules.pathogen.state import State
from rules.values import Action

_BY_PHASE: dict[str, Callable[[State], Sequence[Action]]] = {
    "infect": setup.infections,
    "place": setup.placements,
    "start": setup.starts,
    "panel": panel_phase.actions,
    "move": character_phase.actions,
    "spend": token_phase.actions,
    "end": turn_end.actions,
}


def actions(state: State) -> Sequence[Action]:
    return () if state.ending else _BY_PHASE[state.phase](state)
