"""What `/rules` can look up, the rules behind each prompt, and the labelled picture."""

from types import MappingProxyType

from render.menu import Focus
from render.pandemonium.sites import current, site_named
from rules.pandemonium.state import View

TOPICS = (
    *("goal", "round", "cards", "monk-chips", "monks", "epidemic", "isolation", "control"),
    *("innermost-wall", "crossings", "country-list", "character-list", "list-chips", "taking"),
    *("eradicating", "resting", "spreading", "dead-monks", "merging", "outbreaks", "bag"),
    *("monk", "colours", "virgin", "bishop", "inquisitor", "alchemist", "soldier"),
    *("ending", "scoring", "secrets", "board", "reconstruction"),
)

GUIDE_TURN = 16
CALLOUTS = MappingProxyType(
    {
        "key": (44, 294),
        "cemetery": (600, 514),
        "bag": (976, 500),
        "due": (46, 866),
        "waiting": (1030, 866),
        "characters": (884, 1100),
        "players": (300, 1152),
    }
)

_BEHIND_MENUS = {
    "map": ("monks", "crossings", "spreading"),
    "remove": ("monks", "dead-monks"),
    "take": ("taking", "cards", "colours"),
    "eradicate": ("eradicating", "virgin", "scoring"),
    "inquisitor": ("inquisitor", "secrets"),
    "alchemist": ("alchemist", "bag"),
    "soldier": ("soldier", "control"),
    "rest": ("resting", "round"),
}
_BEHIND_STAGES = {
    "cards": ("round", "monk-chips", "eradicating"),
    "first-chip": ("monk-chips", "isolation", "control"),
    "more-chips": ("monk-chips", "isolation", "control"),
    "soldier": _BEHIND_MENUS["soldier"],
    "acted": ("control", "spreading", "resting"),
}


def why(view: View, focus: Focus) -> tuple[str, ...]:
    table = view.table
    match current(table, focus):
        case ("wall", name) if site := site_named(table, name):
            first = "innermost-wall" if site.blockade else "isolation"
            return (first, "control", "spreading") if site.due else (first, "control")
        case ("lists", "countries"):
            return ("country-list", "list-chips", "spreading")
        case ("lists", "characters"):
            return ("character-list", "list-chips")
        case (menu, *_) if menu in _BEHIND_MENUS:
            return _BEHIND_MENUS[menu]
    return _BEHIND_STAGES[table.turn.stage]
