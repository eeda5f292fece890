"""Each event as a line. The lines say what happened, and never who has won the game."""

from collections.abc import Sequence

from render.popes import words
from render.voice import Voice
from rules.popes.box import Components, house_box
from rules.popes.view import View
from rules.values import Event, Fact


def story(events: Sequence[Event], voice: Voice, view: View) -> list[str]:
    return [tell(event, voice, view.box) for event in events]


def tell(event: Event, voice: Voice, box: Components | None = None) -> str:
    variables = {name: _worded(name, fact, voice) for name, fact in event.facts}
    variables |= _extras(event, voice, box or house_box())
    return voice(f"popes-event-{event.kind}", **variables)


def _worded(name: str, fact: Fact, voice: Voice) -> str | int:
    if isinstance(fact, tuple):
        return voice.all_of(str(_worded(name, item, voice)) for item in fact)
    if name in words.SEAT_FACTS and isinstance(fact, int):
        return voice.name(fact)
    if name in words.CARD_FACTS and isinstance(fact, str):
        return words.name(fact, voice)
    return "" if fact is None else fact


def _extras(event: Event, voice: Voice, box: Components) -> dict[str, str | int]:
    """The variables that a message needs, beyond its event's own facts."""
    match event.kind:
        case "population":
            change = event.fact("change")
            direction = "gain" if change > 0 else "loss" if change else "same"
            return {"direction": direction, "amount": abs(change), "note": _note(event, voice)}
        case "play":
            aim = {None: "nobody", event.fact("seat"): "self"}.get(event.fact("target"), "rival")
            return {"aim": aim, "emoji": words.EMOJI[event.fact("card")]}
        case "eliminated":
            return {"held": len(event.fact("cards"))}
        case "advantage":
            return {"shift": words.signed(box.shifts[event.fact("direction")])}
        case "declare" if event.fact("target") is None:
            return {"target": voice("popes-note-town-at-war")}
        case "war-roll":
            causes = _war_bonuses(event, voice, box)
            return {"bonuses": len(causes), "causes": voice.all_of(causes)}
    return {}


def _note(event: Event, voice: Voice) -> str:
    """Why a roll's result is not what the dice show."""
    reasons = [
        voice(f"popes-note-{name}", count=count)
        for name in ("built", "pestilence")
        if (count := event.fact(name))
    ]
    if event.fact("cause") == "double-ones":
        reasons = [voice("popes-note-double-ones")]
    return voice("popes-note", reasons=voice.all_of(reasons)) if reasons else ""


def _war_bonuses(event: Event, voice: Voice, box: Components) -> list[str]:
    if event.fact("improvements") is None:
        # The events of version 1 hold only the sum.
        bonus = event.fact("total") - event.fact("die")
        return [voice("popes-note-war-sum", bonus=words.signed(bonus))] if bonus else []
    bonuses = {name: box.faces[name].war for name in event.fact("improvements")}
    bonuses["advantage"] = event.fact("shift")
    return [
        voice("popes-note-war", card=words.name(card, voice), bonus=words.signed(bonus))
        for card, bonus in bonuses.items()
        if bonus
    ]
