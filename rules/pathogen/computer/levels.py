"""The computer's three levels. Each weighs whole turns, and plays the first step of the best.

Nothing is remembered from step to step, so each step weighs what is left of its turn afresh.
"""

from collections.abc import Sequence
from contextlib import suppress

from rules.chance import Chance
from rules.computer import Level
from rules.pathogen import setup
from rules.pathogen.computer import fitted, opening
from rules.pathogen.computer.budget import Spent
from rules.pathogen.computer.candidates import Candidate, best_first, candidates, loses, result
from rules.pathogen.computer.evaluation import WIN
from rules.pathogen.computer.nodes import node_after
from rules.pathogen.computer.proof import Prover
from rules.pathogen.computer.search import Search
from rules.pathogen.state import SETUP_PHASES, State
from rules.pathogen.view import View
from rules.values import Action

_EASY_GLANCES = 3
"""How many turns `easy` compares."""
_MOST_CHECKED = 40
"""How many of its best turns `normal` checks for a winning reply."""
HARD_WORK = {"start": 8_000, "panel": 16_000, "move": 6_000, "spend": 4_000}
"""About the number of turns weighed. A later step has fewer left to choose among."""
PROOF_WORK = 3_000
_PROOF_DEPTH = 3
"""`hard` first tries to prove a win in so many of its turns, which a narrow search could miss."""


def think(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    return choose(view.position, actions, level, Chance(seed))


def choose(state: State, actions: Sequence[Action], level: str, chance: Chance) -> Action:
    if len(actions) == 1:
        return actions[0]
    if state.phase in SETUP_PHASES:
        return _in_the_setup(state, chance.shuffled(actions), level)
    found = chance.shuffled(candidates(state))
    ranked = best_first(found)
    if level == Level.NORMAL or ranked[0].worth == WIN:
        return normal_turn(state, ranked).actions[0]
    if level == Level.EASY:
        spending = [candidate for candidate in found if candidate.actions[-1].verb == "spend"]
        return best_first((spending or found)[:_EASY_GLANCES])[0].actions[0]
    return _searched(state, [(turn.actions[0], result(state, turn.actions)) for turn in found])


def normal_turn(state: State, ranked: Sequence[Candidate]) -> Candidate:
    """The best that leaves no winning reply, if one is found."""
    if ranked[0].worth == WIN:
        return ranked[0]
    checked = ranked[:_MOST_CHECKED]
    safe = (turn for turn in checked if not loses(result(state, turn.actions), state.seat))
    return next(safe, ranked[0])


def _in_the_setup(state: State, actions: Sequence[Action], level: str) -> Action:
    if level == Level.HARD and state.phase == "start":
        return _searched(state, [(action, setup.start(state, action).state) for action in actions])
    seen = actions[:_EASY_GLANCES] if level == Level.EASY else actions
    return max(seen, key=lambda action: opening.worth(state, action))


def _searched(state: State, results: Sequence[tuple[Action, State]]) -> Action:
    steps = {node_after(state, reached): action for action, reached in results}
    with suppress(Spent):
        prover = Prover(PROOF_WORK)
        if won := prover.soonest_lost(prover.likeliest_first(steps), _PROOF_DEPTH):
            return steps[won]
    search = Search(fitted.shipped(), HARD_WORK[state.phase])
    return steps[search.best([*steps], is_one_trip=state.phase == "spend")]
