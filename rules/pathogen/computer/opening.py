"""How every level chooses in the setup."""

from rules.pathogen import setup
from rules.pathogen.computer.candidates import loses
from rules.pathogen.computer.evaluation import gap
from rules.pathogen.grid import SQUARES
from rules.pathogen.routes import walks
from rules.pathogen.state import State
from rules.values import Action


def worth(state: State, action: Action) -> int:
    """Opening tokens go toward a line, and Characters where they have many routes."""
    if state.phase == "start":
        return -loses(setup.start(state, action).state, state.seat)
    square = SQUARES[action.words[0]]
    if state.phase == "infect":
        return -gap(state.held(state.seat) | 1 << square)
    return len(walks(state.map, square)) // 3
