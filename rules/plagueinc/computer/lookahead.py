"""The hard computer: it plays each candidate on to the dice, and compares the prospects.

The shared search would play through the rolls, whose luck drowns the difference between two
placements. Stopping before them makes one playout enough for most candidates.
"""

from collections.abc import Sequence

from rules.chance import Chance
from rules.plagueinc import events, flow, legal
from rules.plagueinc.board import on_board
from rules.plagueinc.computer import advice
from rules.plagueinc.computer.evaluation import lead
from rules.plagueinc.draft import Draft
from rules.plagueinc.slide import free_slots
from rules.plagueinc.state import Phase, State
from rules.plagueinc.view import View, ahead, imagine
from rules.values import PASS, Action

_MOST_CANDIDATES = 16
_MOST_OUTBREAKS = 4
_FEW_TOKENS = 3
_DEALS = 6
"""The playouts for a candidate that draws cards."""
_NOT_PLAYED_ON = ("outbreak", "devolve")
_HORIZON: tuple[Phase, ...] = ("death", "end")
_BY_RULE_OF_THUMB: tuple[Phase, ...] = ("setup", "strain", "reinfect", "death", "failure")
_BEYOND_THE_HORIZON = ("genetic-surge", "pandemic-alert", "nuclear-strike", "lethal-relapse")


def best(view: View, actions: Sequence[Action], seed: str) -> Action:
    world = view.world
    usual = advice.suggest(view, actions, Chance(seed))
    card = world.resolving.card if world.resolving else "".join(usual.words)
    if world.window or ahead(view).world.phase in _BY_RULE_OF_THUMB or card in _BEYOND_THE_HORIZON:
        return usual
    if usual.verb == "devolve":
        return usual
    candidates = _candidates(view, actions)
    if len(candidates) == 1:
        return candidates[0]
    deals = [imagine(view, f"{seed}:{number}") for number in range(_DEALS)]

    def promise(action: Action) -> float:
        tried = deals if action.verb in ("draw", "discard", "mutate") else deals[:1]
        return sum(_play_on(state, action, seed) for state in tried) / len(tried)

    return max(candidates, key=promise)


def _candidates(view: View, actions: Sequence[Action]) -> list[Action]:
    """The likeliest actions first, so that they win a tie."""
    worth = advice.worths(view, actions)
    ranked = sorted(actions, key=lambda action: -worth[action])
    outbreaks = [a for a in ranked if a.verb == "outbreak" and a.words[0] != a.words[1]]
    if actions[0].verb == "infect" and on_board(view.world, view.world.active) < _FEW_TOKENS:
        outbreaks = []  # A young disease that wanders never grows.
    kept = [
        action
        for action in ranked
        if action.verb not in ("outbreak", "devolve")
        and not (action.verb == "play" and action.words[0] in _BEYOND_THE_HORIZON)
    ]
    upgrades = [a for a in ranked if a.verb == "devolve"] if _could_upgrade(view) else []
    return kept[:_MOST_CANDIDATES] + outbreaks[:_MOST_OUTBREAKS] + upgrades


def _could_upgrade(view: View) -> bool:
    """Whether devolving would make room for a trait that the player can pay for now."""
    world, dna = view.world, ahead(view).world.disease.dna
    return (
        world.phase == "evolution"
        and not free_slots(world.disease)
        and any(world.box.traits[trait].cost <= dna for trait in view.hand.traits)
    )


def _play_on(state: State, first: Action, seed: str) -> float:
    """The prospects after the action, and then the rules of thumb, if nobody reacts."""
    draft, seat, chance = Draft(state), state.world.active, Chance(seed)
    if first.verb != "end":
        flow.act(draft, first)
    while True:
        flow.advance(draft, until=_HORIZON)
        world, hand = draft.world, draft.hands[seat]
        if world.window:
            for other in world.window.seats:
                events.answer(draft, other, PASS)
        elif world.phase in _HORIZON and not world.resolving:
            # A borrowed trait is gone before it could help again.
            return lead(world._replace(progress=world.progress._replace(temporary=None)), seat)
        else:
            choices = [a for a in legal.choices(world, hand) if a.verb not in _NOT_PLAYED_ON]
            flow.act(draft, advice.suggest(View(world, seat, hand), choices, chance))
