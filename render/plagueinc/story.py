"""What happened, and how the scores add up."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from render.plagueinc.words import Wording, usual_name, wording
from render.voice import Voice
from rules.plagueinc.box import house_box
from rules.plagueinc.ending import scores
from rules.plagueinc.state import World
from rules.plagueinc.view import View
from rules.values import Event, Fact, Outcome

SEAT_FACTS = ("seat", "owner")


def story(events: Sequence[Event], voice: Voice, view: View) -> list[str]:
    return _lines(events, wording(view.box, voice))


def tell(event: Event, voice: Voice) -> str:
    """With no view to give a box, cards go by their usual names."""
    return "".join(_lines([event], wording(house_box(), voice)))


def reason(view: View, reason: Event, voice: Voice) -> str:
    voice = wording(view.box, voice)
    words = {name: _worded(name, fact, voice) for name, fact in reason.facts}
    return voice(f"plagueinc-reason-{reason.kind}", **words)


def ending(view: View, outcome: Outcome, voice: Voice) -> list[str]:
    key = f"plagueinc-ending-{outcome.reason}"
    return [*([voice(key)] if voice.has(key) else []), *sums(view.world, wording(view.box, voice))]


def _lines(events: Sequence[Event], voice: Wording) -> list[str]:
    """A line for each event, but one for a run of tokens and one for a share of a kill."""
    lines = []
    for _, grouped in groupby(enumerate(events), lambda entry: _run_of(*entry)):
        run = [event for _, event in grouped]
        first = run[0]
        if first.facts == (("traits", ()),):
            continue
        words = {name: _worded(name, fact, voice) for name, fact in first.facts}
        words |= _details(run, voice)
        lines.append(voice(f"plagueinc-event-{first.kind}{_variant(run)}", **words))
    return lines


def _worded(name: str, fact: Fact, voice: Wording) -> str | int:
    match fact:
        case bool():
            return "yes" if fact else "no"
        case int():
            return voice.name(fact) if name in SEAT_FACTS else fact
        case tuple():
            return voice.all_of(str(_worded(name, item, voice)) for item in fact)
        case str() if name in ("card", "ability", "strain"):
            return voice(f"plagueinc-{name}-{fact}")
        case str() if name != "edition":
            return voice.called(fact) if fact in voice.box.ids else usual_name(name, fact, voice)
    return fact or ""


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


def _details(run: list[Event], voice: Wording) -> dict[str, str | int]:
    event = run[0]
    if event.kind in ("infected", "removed"):
        counts = Counter(str(_worded("country", each.fact("country"), voice)) for each in run)
        if event.kind == "removed":
            return {"countries": voice.all_of(counts), "count": len(run)}
        countries = (
            voice("plagueinc-times", country=country, count=count) if count > 1 else country
            for country, count in counts.items()
        )
        return {"countries": voice.all_of(countries), "count": len(run)}
    if trait := event.fact("trait"):
        return {"powers": voice.powers(trait) if trait in voice.box.traits else "?"}
    if card := event.fact("card"):
        return {"effect": voice.effect(card)}
    return {}


def sums(world: World, voice: Wording) -> list[str]:
    lines = []
    for seat, score in sorted(enumerate(scores(world)), key=lambda entry: -entry[1].total):
        amounts = {
            "dna": score.dna,
            "refund": score.refund,
            "continents": score.continent_killer,
            "wipeout": score.wipeout,
            "lucky-escape": score.lucky_escape,
        }
        places = voice.all_called(score.continents)
        parts = " + ".join(
            voice(f"plagueinc-sum.{part}", dna=dna, places=places)
            for part, dna in amounts.items()
            if dna or part == "dna"
        )
        lines.append(voice("plagueinc-sum", seat=voice.name(seat), total=score.total, parts=parts))
    return lines
