"""The rules that a player can look up, and those behind each prompt."""

from render.menu import Focus
from render.presenter import Topic, terms
from render.voice import Voice
from rules.pathogen.box import house_box
from rules.pathogen.ending import victory
from rules.pathogen.state import DOCTORS
from rules.pathogen.view import View

TOPICS = (
    "winning",
    "turn",
    "setup",
    "plagues",
    "doctors",
    "worlds",
    "quadrant",
    "characters",
    "panel",
    "route",
    "rotation",
    "lockdown",
    "moving",
    "quota",
    "removal",
    "spread",
    "shield",
    "height",
    "settlement",
    "line",
    "skip",
    "draw",
    "handicap",
    "map",
    "notation",
)

_SETUP_REASONS = {
    "infect": ("setup", "line", "quadrant"),
    "place": ("characters", "worlds", "setup"),
    "start": ("panel", "route", "lockdown"),
}


def glossary_for(view: View, voice: Voice) -> dict[str, Topic]:
    topics = terms("pathogen", TOPICS, voice)
    if view.box != house_box():
        text = voice("pathogen-topic-map.boxed", count=len(view.box.boards))
        topics["map"] = topics["map"]._replace(text=text)
    return topics


def why(view: View, focus: Focus = ()) -> tuple[str, ...]:
    position = view.position
    doctors = position.seat == DOCTORS
    match position.phase:
        case "panel" if doctors:
            return "panel", "route", "rotation"
        case "panel":
            return "panel", "route", "lockdown" if position.lockdown else "winning"
        case "move":
            return "moving", "worlds", "quota"
        case "spend":
            return "quota", "removal" if doctors else "spread", "height"
        case "end" | "over":
            return ("winning",) if victory(position) else ("settlement", "winning")
    return _SETUP_REASONS[position.phase]
