"""Hands each action to its phase."""

from rules.pathogen import character_phase, panel_phase, setup, token_phase, turn_end
from rules.pathogen.state import State
from rules.values import Action, Step

_BY_PHASE = {
    "infect": setup.infect,
    "place": setup.place,
    "start": setup.start,
    "panel": panel_phase.perform,
    "move": character_phase.perform,
    "spend": token_phase.perform,
    "end": turn_end.perform,
}


def perform(state: State, action: Action) -> Step[State]:
    return _BY_PHASE[state.phase](state, action)
