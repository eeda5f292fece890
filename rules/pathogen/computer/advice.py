"""A hint is what `normal` would play, which takes about a hundredth of a second, and its reason."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.pathogen.computer import reasons
from rules.pathogen.computer.candidates import best_first, candidates
from rules.pathogen.computer.levels import choose, normal_turn
from rules.pathogen.state import SETUP_PHASES
from rules.pathogen.view import View
from rules.values import Action, Advice


def suggest(view: View, actions: Sequence[Action], chance: Chance) -> Action:
    return choose(view.position, actions, Level.NORMAL, chance)


def advise(view: View, actions: Sequence[Action], seed: str) -> Advice:
    state, chance = view.position, Chance(seed)
    if state.phase in SETUP_PHASES:
        action = suggest(view, actions, chance)
        return Advice(action, reasons.in_the_setup(state, action, actions))
    if state.phase == "end":
        return Advice(actions[0], reasons.for_ending(state))
    ranked = best_first(chance.shuffled(candidates(state)))
    turn = normal_turn(state, ranked)
    return Advice(turn.actions[0], reasons.for_turn(state, turn, ranked))
