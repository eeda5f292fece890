"""Routes and token changes in words, as labels, stories and alt text all say them."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from render.voice import Voice
from rules.pathogen.grid import NAMES
from rules.pathogen.notation import VERBS
from rules.pathogen.routes import DIRECTIONS
from rules.pathogen.state import CHARACTERS
from rules.pathogen.view import Position, View

NAMED_FACTS = MappingProxyType({"character": "pathogen-character", "quadrant": "pathogen-quadrant"})

_ARROWS = str.maketrans("udlr", "↑↓←→")


def arrows(route: str) -> str:
    return route.translate(_ARROWS)


def character_name(character: str, voice: Voice) -> str:
    return voice(f"pathogen-character-{character}")


def vocabulary(view: View, voice: Voice) -> dict[str, str]:
    return {
        **{voice(f"pathogen-verb-{verb}"): verb for verb in VERBS},
        **{character_name(character, voice): character for character in CHARACTERS},
        **{voice(f"pathogen-step.{step}"): step for step in DIRECTIONS},
    }


def effect(square: str, removed: int, placed: int, cleared: bool, voice: Voice) -> str:
    if not removed:
        kind = "place"
    elif placed:
        kind = "replace"
    else:
        kind = "clear" if cleared else "remove"
    return voice(f"pathogen-effect.{kind}", square=square, removed=removed, placed=placed)


def effects(
    removed: Sequence[str], placed: Sequence[str], cleared: Sequence[str], voice: Voice
) -> str:
    """A spend that was made, from its event's facts."""
    parts = [
        effect(square, removed.count(square), placed.count(square), square in cleared, voice)
        for square in sorted({*removed, *placed})
    ]
    return voice.listed(parts)


def effect_of_units(position: Position, square: int, units: int, voice: Voice) -> str:
    """What so much of the Quota would do to a square."""
    enemies = max(0, -position.height(position.seat, square))
    removed = min(units, enemies)
    return effect(NAMES[square], removed, units - removed, removed == enemies, voice)


def in_brief(squares: Sequence[str]) -> str:
    """A spend by its units alone, such as `a1×3 b1`."""
    return " ".join(name if n == 1 else f"{name}×{n}" for name, n in Counter(squares).items())
