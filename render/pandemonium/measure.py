"""What the chart of a finished game follows, and what moved it."""

from collections.abc import Sequence

from render.pandemonium import words
from render.voice import Voice
from rules.pandemonium.ending import points
from rules.pandemonium.view import View
from rules.values import Event, Seat


def measure(view: View) -> list[int]:
    """Without the penalty, which is the same for everybody."""
    return [points(tally) for tally in view.table.tallies]


def swing(before: View, after: View, events: Sequence[Event], seat: Seat, voice: Voice) -> str:
    old, new = before.table.tallies[seat], after.table.tallies[seat]
    if points(new) < points(old):
        return voice("pandemonium-swing-died", count=new.dead - old.dead)
    own = (event for event in events if event.kind == "eradicated" and event.fact("seat") == seat)
    countries = words.countries(after, (event.fact("country") for event in own), voice)
    return voice("pandemonium-swing-eradicated", countries=countries)
