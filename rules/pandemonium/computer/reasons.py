"""Why `normal` chooses what it does: the term that weighed most in its choice."""

from collections.abc import Sequence

from rules.pandemonium.cards import CHIPS_FOR, COLOURS, VIRGIN, combination
from rules.pandemonium.computer.advice import A_WIN, FRESH_CARD, Adviser, kind_of
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.view import View
from rules.values import Action, Advice, Event, public


def advise(view: View, actions: Sequence[Action]) -> Advice:
    if view.table.turn.stage == "acted":
        return Advice(END, public("turn-over"))
    if len(actions) == 1:
        return Advice(actions[0], public("only-move"))
    adviser = Adviser(view)
    action = adviser.ranked(actions)[0]
    if view.table.turn.chips_left:
        return Advice(action, _for_a_chip(adviser, action))
    return Advice(action, _for_cards(adviser, action, actions))


def _for_a_chip(adviser: Adviser, action: Action) -> Event:
    if ideas := adviser.ideas_for(adviser.table.turn.chips_left):
        return ideas[0].reason
    return public("no-use-for-chips" if action == END else "idle-chip")


def _for_cards(adviser: Adviser, action: Action, actions: Sequence[Action]) -> Event:
    if action in (END, DONE):
        return public("no-more-takeovers" if action == END else "nothing-worth-a-card")
    if action.verb in ("eradicate", "bishop") and adviser.gain(action) > 0:
        return _for_eradicating(adviser, action)
    if adviser.gain(action) < 0:
        return public("least-harm")
    # Only the card that it would strand can have ruled out an action that gains more.
    rivals = (other for other in actions if kind_of(other) != kind_of(action))
    if any(adviser.gain(other) > adviser.gain(action) for other in rivals):
        return public("no-stranding")
    if special := adviser.special(action):
        return special.reason
    if action.verb == "take":
        return _for_taking(adviser, adviser.table.characters[int(action.words[0]) - 1].card)
    return adviser.ideas_for(CHIPS_FOR[combination(action.words) or "monk"])[0].reason


def _for_eradicating(adviser: Adviser, action: Action) -> Event:
    epidemic, kind = adviser.named(action.words[0]), "points"
    if adviser.gain(action) > A_WIN:
        kind = "win"
    elif len(adviser.table.epidemics) == 2:
        kind = "last-points"
    elif adviser.outlook.lead(epidemic) == 0:
        kind = "points-first"
    return public(kind, country=epidemic.name, points=adviser.outlook.values[epidemic])


def _for_taking(adviser: Adviser, card: str) -> Event:
    """A Virgin is wanted as much as the colour that is wanted most."""
    wanted = adviser.wanted
    if wanted.get(card, 0) < FRESH_CARD:
        return public("fresh-card")
    sought = max(COLOURS, key=wanted.__getitem__) if card == VIRGIN else card
    needs = {epidemic.name: worth for need, epidemic, worth in adviser.needs() if need == sought}
    if 2 * sum(needs.values()) > wanted[sought]:
        return public("cure-for", card=card, country=max(needs, key=needs.__getitem__))
    return public("cure-in-store", card=card)
