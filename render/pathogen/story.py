"""What happened, in words."""

from collections.abc import Sequence
from itertools import groupby

from render.pathogen.choices import deciding_squares
from render.pathogen.words import NAMED_FACTS, arrows, effects
from render.voice import Voice
from rules.pathogen.grid import names_of
from rules.pathogen.state import MOST_TURNS, PLAGUES, SIDES
from rules.pathogen.view import View
from rules.values import Event, Outcome


def story(events: Sequence[Event], voice: Voice, view: View) -> list[str]:
    lines = []
    for kind, run in groupby(events, lambda event: event.kind):
        if kind == "infect":
            squares = voice.all_of(event.fact("square") for event in run)
            lines.append(voice("pathogen-event-infect", seat=voice.name(PLAGUES), square=squares))
        else:
            lines += [tell(event, voice) for event in run]
    return lines


def tell(event: Event, voice: Voice) -> str:
    return voice(f"pathogen-event-{event.kind}", **_facts(event, voice))


def _facts(event: Event, voice: Voice) -> dict[str, str | int]:
    facts: dict[str, str | int] = {
        name: _word(name, fact, voice) for name, fact in event.facts if isinstance(fact, str | int)
    }
    if event.kind == "move":
        facts["route"] = arrows(event.fact("route"))
    elif event.kind == "spend":
        removed, placed, cleared = map(event.fact, ("removed", "placed", "cleared"))
        facts["effects"] = effects(removed, placed, cleared, voice)
    return facts


def whole_turn(events: Sequence[Event], voice: Voice, view: View) -> str:
    steps = []
    for event in events:
        if voice.has(key := f"pathogen-turn.{event.kind}"):
            steps.append(voice(key, **_facts(event, voice)))
    return " · ".join(steps)


def ending(view: View, outcome: Outcome, voice: Voice) -> list[str]:
    """What happened on the map. A game that was given up in mid-play has nothing to add."""
    position = view.position
    if position.ending is None:
        return []
    side = SIDES[position.seat]
    squares = voice.all_of(names_of(deciding_squares(position)))
    key = f"pathogen-ending-{position.ending}"
    lines = [voice(key, side=side, squares=squares, turns=MOST_TURNS)]
    if position.winner is not None and position.winner not in outcome.winners:
        lines.append(voice("pathogen-ending-overruled", side=side))
    return lines


def _word(name: str, fact: str | int, voice: Voice) -> str | int:
    if name == "seat":
        return voice.name(int(fact))
    return voice(f"{NAMED_FACTS[name]}-{fact}") if name in NAMED_FACTS else fact
