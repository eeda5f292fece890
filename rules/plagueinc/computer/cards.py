"""The search of events, their targets, rolls and answers in windows.

A card in the hand has a fitted worth, so it is played only for a gain that is greater.
"""

from collections.abc import Sequence
from typing import get_args

from rules.plagueinc import death, events, flow, infection, start
from rules.plagueinc.computer import advice, spreading
from rules.plagueinc.computer.evaluation import with_kill
from rules.plagueinc.computer.lines import Choice, Line, Thinker, best_of
from rules.plagueinc.computer.survey import odds_of
from rules.plagueinc.draft import Draft
from rules.plagueinc.notation import DONE
from rules.plagueinc.printed import MOST_EVENTS
from rules.plagueinc.state import Hand, Phase, World
from rules.plagueinc.view import View
from rules.values import PASS, Action

_STOPS: tuple[Phase, ...] = tuple(phase for phase in get_args(Phase) if phase != "success")
_ROLLING: tuple[Phase, ...] = ("death", "failure")


def answer(thinker: Thinker, actions: Sequence[Action]) -> Choice:
    """Each answer is tried as if nobody else reacted."""

    def tried(action: Action) -> Line:
        draft = Draft(thinker.imagined._replace(answers=()))
        assert draft.world.window
        for seat in draft.world.window.seats:
            events.answer(draft, seat, action if seat == thinker.seat else PASS)
        return _played_on(thinker, action, draft)

    passed = tried(PASS)
    best = best_of([passed, *(tried(action) for action in actions if action != PASS)])
    return Choice(best, None if best is passed else passed)


def play(thinker: Thinker, actions: Sequence[Action]) -> Choice | None:
    """The best of the events that may be played or cashed now, unless all are better kept."""
    offered = [action for action in actions if action.verb in ("play", "cash")]
    if not offered:
        return None
    kept = _rest_of_turn(thinker, PASS, thinker.view.world, thinker.view.hand)
    best = best_of([kept, *(_playing(thinker, action) for action in offered)])
    return None if best is kept else Choice(best, kept)


def pick(thinker: Thinker) -> Choice:
    draft = Draft(thinker.imagined)
    best = _best_pick(thinker, draft)
    if best.action == DONE:
        return Choice(best)
    return Choice(best, _rest_of_turn(thinker, DONE, draft.world, thinker.view.hand))


def roll(thinker: Thinker, world: World, hand: Hand) -> Line:
    """The country with most to gain goes first, when a Lethal Boost or Relapse is still at hand."""
    odds = odds_of(death.lethality(world))
    tries = []
    for action in death.rolls(world):
        rolled = (*world.progress.rolled, *action.words)
        progress = world.progress._replace(rolled=rolled, boosted=False, relapse=None)
        spared = world._replace(phase="death", progress=progress)
        won = thinker.line(action, _rewarded(spared, action.words[0]), hand).value
        lost = thinker.line(action, spared, hand).value
        gain = won - lost if world.active == thinker.seat else lost - won
        tries.append((gain, Line(odds * won + (1 - odds) * lost, action, world, hand)))
    return max(tries, key=lambda tried: tried[0])[1]


def _rewarded(world: World, country: str) -> World:
    after = with_kill(world, country)
    diseases = [
        disease._replace(events_held=min(MOST_EVENTS, disease.events_held + bool(tokens)))
        for disease, tokens in zip(after.diseases, world.land(country).tokens, strict=True)
    ]
    return after._replace(diseases=tuple(diseases))


def _playing(thinker: Thinker, action: Action) -> Line:
    draft = Draft(thinker.imagined)
    flow.act(draft, action)
    _unanswered(draft)
    if draft.world.resolving:
        return _best_pick(thinker, draft)._replace(action=action)
    return _played_on(thinker, action, draft)


def _best_pick(thinker: Thinker, draft: Draft) -> Line:
    state, lines = draft.state(), []
    for action in _picks(draft)[: thinker.effort.targets]:
        tried = Draft(state)
        flow.act(tried, action)
        lines.append(_played_on(thinker, action, tried))
    return best_of(lines)


def _picks(draft: Draft) -> list[Action]:
    """The likeliest first, by rule of thumb."""
    world, hand = draft.world, draft.hands[draft.world.active]
    assert world.resolving
    actions = events.picks(world, hand, world.resolving)
    worth = advice.worths(View(world, world.active, hand), actions)
    return sorted(actions, key=lambda action: -worth[action])


def _unanswered(draft: Draft) -> None:
    """On to the next pick or phase, with every window passed."""
    flow.advance(draft, until=_STOPS)
    while window := draft.world.window:
        for seat in window.seats:
            events.answer(draft, seat, PASS)
        flow.advance(draft, until=_STOPS)


def _played_on(thinker: Thinker, action: Action, draft: Draft) -> Line:
    _unanswered(draft)
    while draft.world.resolving:
        flow.act(draft, _picks(draft)[0])
        _unanswered(draft)
    hand = draft.hands[thinker.seat]
    # An event drawn on the way is only imagined, so it counts as an unknown one.
    known = tuple(card for card in hand.events if card in thinker.view.hand.events)
    return _rest_of_turn(thinker, action, draft.world, hand._replace(events=known))


def _rest_of_turn(thinker: Thinker, action: Action, world: World, hand: Hand) -> Line:
    """The active player's income and tokens, with no country or trait, and a boosted roll."""
    if world.phase == "start":
        world = start.collected(world)
    if world.phase not in ("infection", "end", *_ROLLING):
        world = infection.begun(world)
    if world.phase == "infection":
        world = spreading.spread(thinker.judge, world)
    if world.phase in _ROLLING and death.rolls(world):
        return roll(thinker, world, hand)._replace(action=action)
    return thinker.line(action, world, hand)
