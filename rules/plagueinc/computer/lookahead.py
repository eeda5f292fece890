"""The hard computer: which search each kind of decision gets."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.plagueinc import start
from rules.plagueinc.computer import advice, cards, turn
from rules.plagueinc.computer.evaluation import Judge, Weights, rounds_left
from rules.plagueinc.computer.lines import THOROUGH, Choice, Effort, Line, Thinker
from rules.plagueinc.computer.weights import WEIGHTS
from rules.plagueinc.notation import END, NEXT
from rules.plagueinc.state import Phase
from rules.plagueinc.view import View, ahead
from rules.values import Action

_BY_RULE_OF_THUMB: tuple[Phase, ...] = ("setup", "strain", "restart")
_NEVER_KEPT = (Action("play", ("dna-flow",)), Action("play", ("genetic-surge",)))
"""These give the same whenever they are played, so waiting only takes up a place in the hand."""


def thinker_for(
    view: View, seed: str, effort: Effort = THOROUGH, weights: Weights = WEIGHTS
) -> Thinker:
    assert view.seat is not None
    return Thinker(view, view.seat, seed, Judge(rounds_left(view.world), weights), effort)


def choose(thinker: Thinker, actions: Sequence[Action]) -> Choice:
    view, world = thinker.view, thinker.view.world
    if world.window:
        return cards.answer(thinker, actions)
    if world.resolving:
        return cards.pick(thinker)
    if world.phase in _BY_RULE_OF_THUMB:
        return _by_rule(view, advice.suggest(view, actions, Chance(thinker.seed)))
    if at_once := next((action for action in _NEVER_KEPT if action in actions), None):
        return _by_rule(view, at_once)
    return cards.play(thinker, actions) or _without_events(thinker, actions)


def _without_events(thinker: Thinker, actions: Sequence[Action]) -> Choice:
    view, world = thinker.view, thinker.view.world
    if world.phase == "start":
        if world.sudden_death and ahead(view).world.phase == "start":
            return _by_rule(view, NEXT)
        world = start.collected(world)
    if world.phase == "reinfect":
        return turn.restart(thinker, world)
    if world.phase in ("country", "drawn"):
        return turn.take_country(thinker, world)
    if world.phase in ("evolution", "mutation"):
        choice = turn.evolve(thinker, world)
        # With nothing to evolve, the player is offered the next phase's choices instead.
        if choice.line.action != NEXT or ahead(view).world.phase == "evolution":
            return choice
        world = ahead(view).world
    if world.phase == "infection":
        return turn.infect(thinker, world)
    if world.phase == "death":
        return Choice(cards.roll(thinker, world, view.hand))
    return _by_rule(view, END if END in actions else NEXT)


def _by_rule(view: View, action: Action) -> Choice:
    return Choice(Line(0, action, view.world, view.hand))
