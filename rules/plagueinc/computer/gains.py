"""The greatest gain of a choice: the evaluation's terms with it, less the terms without it."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from rules.plagueinc.board import controls
from rules.plagueinc.computer.evaluation import Term, last_turn
from rules.plagueinc.computer.lines import Line, Thinker
from rules.plagueinc.computer.spreading import grown
from rules.plagueinc.computer.survey import Survey
from rules.plagueinc.printed import ABILITIES, DIE_FACES
from rules.plagueinc.slide import powers
from rules.plagueinc.state import Land, World
from rules.values import Action, Event, Seat, public

_SLIGHT = 0.05
"""In DNA. A smaller gain is no reason."""
_DECISIVE = 0.15
"""A change this great in the chance that the game ends outweighs any other reason."""

_OF_A_COUNTRY = {
    "control": ("control", "income"),
    "kill": ("kill", "continent", "continents", "largest"),
    "opening": ("opening",),
    "share": ("tokens", "presence", "dna"),
}
"""Each subject, and the last words of its features' names."""
_OF_A_DISEASE = {
    "dna": ("dna", "refund", "ready"),
    "bonus": ("continents", "largest", "most"),
    "reach": ("overland", "lasting", "grounded", "rootless", "room", "cramped"),
    "survival": ("extinct",),
    "supply": ("unsupplied",),
    "events": ("events", "last"),
    "traits": ("held",),
    "slots": ("free", "any"),
    "travel": ("airborne", "waterborne", "both"),
    "infectivity": ("infectivity",),
    "lethality": ("lethality",),
    "heat": ("heat",),
    "cold": ("cold",),
}
"""Each subject, and the first words of its features' names."""
_TAKEN_FROM_A_RIVAL = ("dna", "bonus", "reach", "survival", "events")
_EMERGENCY_CARE = Action("play", ("emergency-care",))


class Subject(NamedTuple):
    name: str
    seat: Seat
    country: str | None


def greatest(thinker: Thinker, line: Line, otherwise: Line) -> Event:
    if ending := _about_the_end(thinker, line.world, otherwise.world):
        return ending
    gains: dict[Subject, float] = defaultdict(float)
    for each, sign in ((line, 1), (otherwise, -1)):
        for term, worth in thinker.judge.terms(each.world, thinker.seat, each.hand).items():
            if subject := _subject(term, each.world):
                gains[subject] += sign * worth
    if line.action.verb == "infect":
        # The line may put several tokens there, and the hint is about just one of them.
        country, seat = line.action.words[0], thinker.seat
        placed = (
            _land(line.world, country).tokens[seat] - otherwise.world.land(country).tokens[seat]
        )
        gains[Subject("share", seat, country)] /= max(1, placed)
    for subject in sorted(gains, key=lambda subject: -gains[subject]):
        is_worth_telling = gains[subject] > _SLIGHT and _is_apt(subject, line)
        if is_worth_telling and (found := _told(thinker, subject, line, otherwise.world)):
            return found
    return public("harmless" if line.action.verb == "place" else "least-harm")


def _is_apt(subject: Subject, line: Line) -> bool:
    """The rest of the line gets its own hints, so a choice that names countries speaks of those."""
    named = [word for word in line.action.words if word in line.world.box.countries]
    if subject.country:
        return subject.country in named or not named
    return line.action.verb != "place" or subject.name in ("reach", "survival")


def _about_the_end(thinker: Thinker, chosen: World, otherwise: World) -> Event | None:
    if not chosen.sudden_death:
        return None
    ends, margin = last_turn(Survey(chosen, 0), thinker.seat)
    would_end, would_be = last_turn(Survey(otherwise, 0), thinker.seat)
    if ends * (margin > 0) - would_end * (would_be > 0) > _DECISIVE:
        return public("ends-ahead")
    if would_end * (would_be < 0) - ends * (margin < 0) > _DECISIVE:
        return public("plays-on")
    return None


def _subject(term: Term, world: World) -> Subject | None:
    words = term.feature.split("-")
    if term.country and term.feature == "dna" and term.seat == world.active:
        return Subject("kill", term.seat, term.country)
    if term.feature in ABILITIES:  # Bonus DNA is not one of the bonuses at the end.
        return None
    subjects, word = (_OF_A_COUNTRY, words[-1]) if term.country else (_OF_A_DISEASE, words[0])
    name = next((name for name, words in subjects.items() if word in words), None)
    return Subject(name, term.seat, term.country) if name else None


def _told(thinker: Thinker, subject: Subject, line: Line, otherwise: World) -> Event | None:
    name, seat, country = subject
    if country and line.action == _EMERGENCY_CARE and country == otherwise.progress.rolled[-1]:
        return public("saves", country=country)
    if country and line.action.verb == "place" and name == "share":
        return public("new-cities", country=country)
    if country:
        before, after = _land(otherwise, country), _land(line.world, country)
        placer = thinker.seat if line.action.verb in ("infect", "outbreak") else None
        tell = _gained_in if seat == thinker.seat else _taken_in
        return tell(name, seat, before, after, placer)
    if seat != thinker.seat:
        return public(f"rival-{name}", seat=seat) if name in _TAKEN_FROM_A_RIVAL else None
    power = powers(line.world, seat)
    levels = {"infectivity": power.infectivity, "lethality": min(power.lethality, DIE_FACES)}
    return public(name, level=levels[name]) if name in levels else public(name)


def _land(world: World, country: str) -> Land:
    found = (land for land in world.board if land.country == country)
    return next(found, world.empty_land(country))


def _gained_in(name: str, seat: Seat, before: Land, after: Land, placer: Seat | None) -> Event:
    country = after.country
    if name == "opening" or not after.tokens[seat]:
        return public("opening", country=country)
    if name == "control" and controls(before, seat):
        return public("holds", country=country)
    if name == "control" and controls(after, seat):
        tokens = _tokens_until(lambda land: controls(land, seat), before, after, placer)
        return public("control", country=country, tokens=tokens)
    if name == "kill" and before.room and not after.room:
        tokens = _tokens_until(lambda land: not land.room, before, after, placer)
        return public("fills", country=country, tokens=tokens)
    return public("nears-kill" if name == "kill" else "share", country=country)


def _taken_in(name: str, seat: Seat, before: Land, after: Land, placer: Seat | None) -> Event:
    country = after.country
    if name == "opening" or not before.tokens[seat]:
        return public("rival-opening", seat=seat, country=country)
    if name == "control" and controls(before, seat) and not controls(after, seat):
        tokens = _tokens_until(lambda land: not controls(land, seat), before, after, placer)
        return public("breaks-control", seat=seat, country=country, tokens=tokens)
    return public(f"rival-{name}", seat=seat, country=country)


def _tokens_until(
    holds: Callable[[Land], bool], before: Land, after: Land, placer: Seat | None
) -> int:
    """How many tokens the gain takes, or 0 if the action does not bring it by placing any."""
    if placer is None:
        return 0
    counts = range(1, after.tokens[placer] - before.tokens[placer] + 1)
    return next((count for count in counts if holds(grown(before, placer, count))), 0)
