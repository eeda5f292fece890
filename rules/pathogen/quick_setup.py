"""A ready-made opening, in place of the setup's six turns. Every choice in it is a house value.

Records replay it from their seed, so a change to what it lays needs a new version of the rules.
"""

from collections.abc import Sequence

from rules.chance import Chance
from rules.pathogen import setup
from rules.pathogen.computer.lookahead import can_win
from rules.pathogen.grid import NAMES, SIZE, SQUARES
from rules.pathogen.panel import CENTRE
from rules.pathogen.routes import walks
from rules.pathogen.state import PLAGUES, State
from rules.values import Action

_TOKENS = ("b3", "e4", "c4", "d3", "b1", "e6", "a5", "f2")
"""The opening tokens, in an order that keeps the Quadrants even at every handicap."""
_MOST_TRIES = 20


def laid_out(state: State, chance: Chance) -> State:
    """The state after a legal setup, from which the Plagues can move and cannot win at once."""
    for _ in range(_MOST_TRIES):
        ready = _with_characters(_with_tokens(state, chance), chance)
        for action in chance.shuffled(setup.starts(ready)):
            opening = setup.start(ready.but(turn=0), action).state
            if action.words != (CENTRE,) and _is_open(opening):
                return opening
    return opening


def _is_open(opening: State) -> bool:
    plagues_start = opening.phase == "panel" and opening.seat == PLAGUES
    return plagues_start and not can_win(opening)


def _with_tokens(state: State, chance: Chance) -> State:
    """The pattern is turned and mirrored at random."""
    turns, mirrored = chance.below(4), chance.below(2)
    for name in _TOKENS[: state.handicap]:
        row, column = divmod(SQUARES[name], SIZE)
        for _ in range(turns):
            row, column = column, SIZE - 1 - row
        if mirrored:
            row, column = column, row
        state = setup.infect(state, Action("infect", (NAMES[row * SIZE + column],))).state
    return state


def _with_characters(state: State, chance: Chance) -> State:
    """In the rulebook's order, each takes the free square from which it can go the most ways."""
    while state.phase == "place":
        free = chance.shuffled(setup.placements(state))
        state = setup.place(state, _roomiest(state, free)).state
    return state


def _roomiest(state: State, placements: Sequence[Action]) -> Action:
    return max(placements, key=lambda action: len(walks(state.map, SQUARES[action.words[0]])))
