"""What happened, and how the game ended."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from render.pandemonium import words
from render.presenter import quoted
from render.voice import Voice
from rules.pandemonium import ending as scoring
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.view import View
from rules.values import Event, Fact, Outcome


def story(events: Sequence[Event], voice: Voice, view: View) -> list[str]:
    """Monks placed or removed one after another make one line."""
    told: list[Event] = []
    for (kind, seat), run in groupby(events, lambda event: (event.kind, event.fact("seat"))):
        if kind in ("placed", "removed"):
            spaces = tuple(event.fact("space") for event in run)
            told.append(Event(kind, (("seat", seat), ("spaces", spaces))))
        else:
            told += run
    return [tell(_with_names(event, view), voice) for event in told]


def tell(event: Event, voice: Voice) -> str:
    facts = dict(event.facts)
    if event.kind in ("placed", "removed") and "space" in facts:
        facts["spaces"] = (facts["space"],)
    variables = worded(facts.items(), voice)
    if event.kind == "spread":
        counts = tuple(event.fact(kind) for kind in CHIPS)
        variables |= {"chips": words.chips(counts, voice), "count": sum(counts)}
    return voice(f"pandemonium-event-{event.kind}", **variables)


def reason(view: View, reason: Event, voice: Voice) -> str:
    variables = worded(_with_names(reason, view).facts, voice)
    return voice(f"pandemonium-reason-{reason.kind}", **variables)


def worded(facts: Iterable[tuple[str, Fact]], voice: Voice) -> dict[str, str | int]:
    """The fact `names` holds what the game's box calls its countries."""
    known = dict(facts)
    pairs = _items(known.pop("names", ()))
    names = {str(pair[0]): str(pair[1]) for pair in pairs if isinstance(pair, tuple)}
    variables = {name: _word(name, fact, voice, names) for name, fact in known.items()}
    for name in known.keys() & {"spaces", "seats"}:
        variables["count"] = len(_items(known[name]))
    return variables


def ending(view: View, outcome: Outcome, voice: Voice) -> list[str]:
    """Only what the board shows, since the table may overrule the rules' winner."""
    table = view.table
    if (scored := scoring.outcome(table)) is None:
        return []
    left = words.countries(view, (epidemic.name for epidemic in table.epidemics), voice)
    penalty, best = scoring.penalty(table), max(scored.scores)
    lines = [
        voice(f"pandemonium-ending-{scored.reason}"),
        voice("pandemonium-final-penalty", countries=left, penalty=penalty),
    ]
    lines += [
        voice(
            "pandemonium-final-sum",
            seat=voice.name(seat),
            countries=scoring.COUNTRY_POINTS * len(tally.countries),
            chips=scoring.COLOUR_POINTS * sum(tally.chips[1:]),
            dead=scoring.DEAD_MONK_COST * tally.dead,
            penalty=penalty,
            score=words.signed(scored.scores[seat]),
        )
        for seat, tally in enumerate(table.tallies)
    ]
    if best < 0:
        lines.append(voice("pandemonium-final-all-lose"))
    elif scored.scores.count(best) > len(scored.winners):
        lines.append(voice("pandemonium-final-tie-break"))
    return lines


def _with_names(event: Event, view: View) -> Event:
    names = view.box.names_of(fact for _, fact in event.facts)
    return event._replace(facts=(*event.facts, ("names", names)))


def _items(fact: Fact) -> tuple[Fact, ...]:
    return fact if isinstance(fact, tuple) else (fact,)


def _word(name: str, fact: Fact, voice: Voice, countries: dict[str, str]) -> str | int:
    items = tuple(map(str, _items(fact)))
    match name:
        case "seat" | "seats" | "victim":
            return words.players(map(int, items), voice)
        case "country" | "absorbed" | "due":
            named = (countries.get(key) or words.unnamed_country(key, voice) for key in items)
            return voice.all_of(named)
        case "card" | "discarded":
            return words.card(items[0], voice)
        case "space" | "spaces":
            return voice.all_of(map(str.upper, items))
        case "cards":
            return words.cards(items, voice)
        case "old" | "new":
            return words.chips_named(items, voice)
        case "rivals":
            return voice.one_of(f"`{seat}` ({voice.name(int(seat))})" for seat in items)
        case "text":
            return quoted(items[0])
    return fact if isinstance(fact, int) else voice.listed(items)
