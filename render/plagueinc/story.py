"""What happened, and how the scores add up."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import TypeAlias

from render.plagueinc import names
from render.voice import Voice
from rules.plagueinc.ending import scores
from rules.plagueinc.state import World
from rules.values import Event, Fact

Worded: TypeAlias = Callable[[Iterable[tuple[str, Fact]], Voice], dict[str, str | int]]


def story(events: Sequence[Event], voice: Voice, worded: Worded) -> list[str]:
    """A line for each event, but one for a run of tokens and one for a share of a kill."""
    lines = []
    for _, grouped in groupby(enumerate(events), lambda entry: _run_of(*entry)):
        run = [event for _, event in grouped]
        first = run[0]
        if first.facts == (("traits", ()),):
            continue
        words = worded(first.facts, voice) | _details(run, voice)
        lines.append(voice(f"plagueinc-event-{first.kind}{_variant(run)}", **words))
    return lines


def _run_of(index: int, event: Event) -> object:
    if event.kind in ("infected", "removed"):
        return event.kind, event.fact("seat"), event.fact("owner")
    if event.kind in ("rewarded", "drew-event"):
        return "share", event.fact("seat")
    return index


def _variant(run: list[Event]) -> str:
    event = run[0]
    if event.kind == "rolled" and event.fact("die") > event.fact("lethality"):
        return ".failed"
    if event.kind == "outbreak" and event.fact("origin") == event.fact("country"):
        return ".within"
    if event.kind == "rewarded" and len(run) > 1:
        return ".with-event"
    return ".covering" if event.fact("ability") else ""


def _details(run: list[Event], voice: Voice) -> dict[str, str | int]:
    event = run[0]
    if event.kind in ("infected", "removed"):
        counts = Counter(names.place(voice, each.fact("country")) for each in run)
        if event.kind == "removed":
            return {"countries": voice.all_of(counts), "count": len(run)}
        countries = (
            voice("plagueinc-times", country=country, count=count) if count > 1 else country
            for country, count in counts.items()
        )
        return {"countries": voice.all_of(countries), "count": len(run)}
    if trait := event.fact("trait"):
        return {"powers": names.powers(voice, trait)}
    if card := event.fact("card"):
        return {"effect": names.effect(voice, card)}
    return {}


def sums(world: World, voice: Voice) -> list[str]:
    lines = []
    for seat, score in sorted(enumerate(scores(world)), key=lambda entry: -entry[1].total):
        amounts = {
            "dna": score.dna,
            "refund": score.refund,
            "continents": score.continent_killer,
            "wipeout": score.wipeout,
            "lucky-escape": score.lucky_escape,
        }
        places = names.places(voice, score.continents)
        parts = " + ".join(
            voice(f"plagueinc-sum.{part}", dna=dna, places=places)
            for part, dna in amounts.items()
            if dna or part == "dna"
        )
        lines.append(voice("plagueinc-sum", seat=voice.name(seat), total=score.total, parts=parts))
    return lines
