"""The notation's verbs, and the other ways in which people type them."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.plagueinc.box import Components, house_box
from rules.values import Action

VERBS = (
    "place",
    "discard",
    "draw",
    "evolve",
    "devolve",
    "mutate",
    "switch",
    "infect",
    "outbreak",
    "roll",
    "play",
    "choose",
    "cash",
    "strain",
    "next",
    "done",
    "end",
    "pass",
    "redraw",
)

DRAW = Action("draw")
MUTATE = Action("mutate")
NEXT = Action("next")
DONE = Action("done")
END = Action("end")

_COLOURS = {"red": "0", "blue": "1", "green": "2", "gold": "3"}
_ASIDES = re.compile(r"\(.*?\)|[:…]")
_REWORDINGS = [
    (re.compile(said), meant)
    for said, meant in {
        r"^(skip|continue|dont evolve|skip infection|skip turn|accept the roll)$": "next",
        r"^(keep( my)?( hand)?|collect( \d+)?( dna)?)$": "next",
        r"^thats enough$": "done",
        r"^end( my)? turn$": "end",
        r"^draw (blind|from the deck)$": "draw",
        r"^(kill|roll)( for)? ": "roll ",
        r"^kill$": "roll",
        r"^mutation$": "mutate",
        r"^genetic[ -]switch ": "switch ",
        r"^pick ": "choose ",
        r"^be( a)? ": "strain ",
        r"^cash in ": "cash ",
        r"^swap( cards?)? ": "redraw ",
        r"^outbreak within (.+)": r"outbreak \1 \1",
        r"^outbreak (?:from )?(.+?) to ": r"outbreak \1 ",
        r"^((?:d?evolve|choose) .+) (?:over|on) (?=bonus|outbreak|mutation|genetic)": r"\1 ",
        r"^switch (.+) on (mutation|outbreak) for (.+)": r"switch \1 \3 \2",
        r"^(switch .+?) for ": r"\1 ",
        r"^(?:play )?cdc alert (?:on |in )?": "play cdc-alert ",
        r"\bneutralize$": "neutralise",
    }.items()
]
"""What buttons and lists say in English, and some plain synonyms."""


def tidy(words: list[str]) -> list[str]:
    text = " ".join(_ASIDES.sub(" ", " ".join(words)).split())
    for said, meant in _REWORDINGS:
        text = said.sub(meant, text)
    words = text.split()
    if len(words) > 2 and "choose".startswith(words[0]):
        words[-1] = _COLOURS.get(words[-1], words[-1])
    if words[:1] == ["redraw"]:
        return [word for word in words if word not in ("and", "as", "a")]
    return words


def is_whole(word: str) -> bool:
    """`uk` is never short for `ukraine`."""
    return word in house_box().ids or word[-1].isdigit()


class Moves(NamedTuple):
    """The actions that are listed too often to build each time."""

    infect: dict[str, Action]
    outbreak: dict[str, dict[str, Action]]


@lru_cache(maxsize=16)
def moves_in(box: Components) -> Moves:
    return Moves(
        {country: Action("infect", (country,)) for country in box.countries},
        {
            origin: {country: Action("outbreak", (origin, country)) for country in box.countries}
            for origin in box.countries
        },
    )
