"""The ways in which an action may be typed."""

import re

VERBS = ("infect", "place", "panel", "move", "spend", "end")

_ROUTE = re.compile("[udlr]+")
_DIRECTION_WORDS = {"up": "u", "down": "d", "left": "l", "right": "r"}
_ARROWS = str.maketrans("↑↓←→", "udlr")


def tidy(words: list[str]) -> list[str]:
    match words:
        case [verb, *squares] if "spend".startswith(verb):
            return [verb, *sorted(squares)]
        case [verb, square, *steps] if "move".startswith(verb) and steps:
            route = "".join(_DIRECTION_WORDS.get(step, step) for step in steps)
            return [verb, square, route.translate(_ARROWS)]
        case [verb, spot, angle] if "panel".startswith(verb):
            degrees = angle.removesuffix("°") or angle
            return [verb, spot] if degrees == "0" else [verb, spot, degrees]
    return words


def is_whole(word: str) -> bool:
    """A Character cannot stop midway, so no route is short for a longer one."""
    return word[-1].isdigit() or bool(_ROUTE.fullmatch(word))
