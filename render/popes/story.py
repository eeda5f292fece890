"""The variables that each event's message needs, beyond the event's own facts."""

from render.voice import Voice
from rules.values import Event

EMOJI = {
    "harvest": "🌾",
    "trade": "💰",
    "migration": "👣",
    "childrens-crusade": "🧒",
    "pestilence": "🐀",
    "crusade": "🚩",
    "drought": "☀️",
    "famine": "🥀",
    "flood": "🌊",
    "fire": "🔥",
    "earthquake": "🏚️",
    "vikings": "🪓",
    "mongols": "🏹",
    "minor-war": "🗡️",
    "major-war": "⚔️",
    "advantage": "♟️",
    "indulgence": "📜",
    "templar": "🛡️",
    "hospitaller": "🛡️",
    "walls": "🏰",
    "aqueduct": "💧",
    "sewer": "🕳️",
    "monastery": "⛪",
}


def extras(event: Event, voice: Voice) -> dict[str, str | int]:
    if event.kind == "population":
        change = event.fact("change")
        direction = "gain" if change > 0 else "loss" if change else "same"
        return {"direction": direction, "amount": abs(change), "note": _note(event, voice)}
    if event.kind == "play":
        aim = {None: "nobody", event.fact("seat"): "self"}.get(event.fact("target"), "rival")
        return {"aim": aim, "emoji": EMOJI[event.fact("card")]}
    if event.kind == "eliminated":
        return {"held": len(event.fact("cards"))}
    if event.kind == "war-roll":
        return {"bonus": event.fact("total") - event.fact("die")}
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
