"""What `/rules` can look up, and the rules behind each prompt."""

from render.menu import Focus
from render.pandemonium.offers import current
from render.pandemonium.sites import site_named
from render.presenter import Topic, terms
from render.voice import Voice
from rules.pandemonium.box import Components, house_box
from rules.pandemonium.view import View

TOPICS = (
    *("goal", "round", "cards", "monk-chips", "monks", "epidemic", "isolation", "control"),
    *("innermost-wall", "crossings", "country-list", "character-list", "list-chips", "taking"),
    *("eradicating", "resting", "spreading", "dead-monks", "merging", "outbreaks", "bag"),
    *("monk", "colours", "virgin", "bishop", "inquisitor", "alchemist", "soldier"),
    *("ending", "scoring", "secrets", "board", "reconstruction"),
)

_BEHIND_MENUS = {
    "place": ("monks", "crossings", "spreading"),
    "remove": ("monks", "dead-monks"),
    "take": ("taking", "cards", "colours"),
    "eradicate": ("eradicating", "virgin", "scoring"),
    "inquisitor": ("inquisitor", "secrets"),
    "alchemist": ("alchemist", "bag"),
    "soldier": ("soldier", "control"),
    "lists": ("country-list", "character-list", "list-chips"),
}
_BEHIND_STAGES = {
    "cards": ("round", "monk-chips", "eradicating"),
    "first-chip": ("monk-chips", "isolation", "control"),
    "more-chips": ("monk-chips", "isolation", "control"),
    "soldier": _BEHIND_MENUS["soldier"],
    "acted": ("control", "spreading", "round"),
}


def glossary(voice: Voice) -> dict[str, Topic]:
    return _glossary(house_box(), voice, lenient=False)


def glossary_for(view: View, voice: Voice) -> dict[str, Topic]:
    return _glossary(view.box, voice, lenient=view.table.lenient)


def _glossary(box: Components, voice: Voice, *, lenient: bool) -> dict[str, Topic]:
    facts: dict[str, str | int] = {
        "lenient": "yes" if lenient else "no",
        "countries": len(box.countries),
        "removed": box.countries_removed,
    }
    return terms("pandemonium", TOPICS, voice, **facts)


def why(view: View, focus: Focus = ()) -> tuple[str, ...]:
    match current(view, focus):
        case ("wall", name) if site := site_named(view, name):
            first = "innermost-wall" if site.blockade else "isolation"
            return (first, "control", "spreading") if site.due else (first, "control")
        case (menu, *_) if menu in _BEHIND_MENUS:
            return _BEHIND_MENUS[menu]
    return _BEHIND_STAGES[view.table.turn.stage]
