"""Carries out a legal action."""

from collections.abc import Callable

from rules.pandemonium import characters, epidemics, legal, monks, rounds
from rules.pandemonium.draft import Draft
from rules.pandemonium.state import State
from rules.values import Action, Step

_PERFORM: dict[str, Callable[..., None]] = {
    "use": monks.use,
    "place": monks.place,
    "remove": monks.remove,
    "chip": monks.chip,
    "unchip": monks.unchip,
    "take": characters.take,
    "eradicate": epidemics.eradicate,
    "bishop": epidemics.bishop,
    "inquisitor": characters.inquisitor,
    "alchemist": characters.alchemist,
    "soldier": characters.soldier,
    "rest": rounds.rest,
    "end": rounds.end,
    "done": rounds.done,
}


def perform(state: State, action: Action) -> Step[State]:
    draft = Draft(state)
    hand = state.piles[draft.seat].hand
    is_forced = draft.turn.stage == "cards" and legal.forced_with(draft.board, draft.table, hand)
    if is_forced:
        draft.tell("no-choice", seat=draft.seat)
    _PERFORM[action.verb](draft, *action.words)
    if is_forced and draft.turn.stage == "acted":
        draft.turn = draft.turn._replace(unasked=True)
    return draft.step()
