"""What the chart of a finished game follows, and what moved it."""

from collections import Counter
from collections.abc import Sequence

from render.popes import words
from render.voice import Voice
from rules.popes.view import View
from rules.values import Event, Seat

_MOST_CAUSES = 2
_CARD_OF = {"play": None, "ship": "ship", "pestilence-moved": "pestilence"}
"""The events that bring a card to bear, with the card where the event does not name it."""


def measure(view: View) -> list[int]:
    return [town.population for town in view.board.towns]


def swing(before: View, after: View, events: Sequence[Event], seat: Seat, voice: Voice) -> str:
    sign = 1 if measure(after)[seat] > measure(before)[seat] else -1
    shares: Counter[str] = Counter()
    card, player = "", seat
    for event in events:
        if event.kind in _CARD_OF:
            card, player = event.fact("card", _CARD_OF[event.kind]), event.fact("seat")
        elif event.kind == "population" and event.fact("seat") == seat:
            shares[_cause(event, card, voice)] += sign * event.fact("change")
    causes = voice.all_of(cause for cause, _ in (+shares).most_common(_MOST_CAUSES))
    if player != seat:
        causes = voice("popes-swing-rival", causes=causes, seat=voice.name(player))
    return causes if measure(after)[seat] else voice("popes-swing-fell", causes=causes)


def _cause(change: Event, card: str, voice: Voice) -> str:
    cause = change.fact("cause")
    return words.name(card, voice) if cause == "card" else voice("popes-swing-roll", cause=cause)
