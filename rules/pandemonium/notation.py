"""Reads typed words, and those on the English buttons and lists, as the notation."""

import re
from collections.abc import Collection, Iterable, Sequence

from rules.pandemonium.cards import CARDS, KEEP, MONK
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.grid import SPACE

VERBS = (
    *("use", "place", "remove", "chip", "unchip", "take", "eradicate"),
    *("bishop", "inquisitor", "alchemist", "soldier", "rest", "end", "done"),
)

_SYNONYMS = {"withdraw": "remove", "swap": "alchemist", "put": "place", MONK: "place"}
_TWO_WORD_VERBS = {("take", "over"): "soldier", ("chip", "off"): "unchip"}
_LEAD_INS = ("play", "send", "the")
_LINKS = frozenset(
    ("a", "an", "and", "at", "discard", "from", "in", "my", "on", "the", "to", "use", "with")
)
_FILLERS = frozenset(("card", "cards", "chips", "her", "number", "your"))
_AFTER_ENDING = frozenset(("and", "ends", "for", "my", "round", "the", "this", "turn"))
_COUNTS = {"one": 1, "two": 2} | {str(count): count for count in range(1, 7)}
_MARKS = re.compile(r"[():.]")

RESERVED = frozenset((*CARDS, *CHIPS, *_LINKS, *_FILLERS, *_COUNTS, KEEP, "off", "over"))
"""Words that a country cannot be called."""


def tidy(words: list[str]) -> list[str]:
    """Drop what only joins words up, spell out cards and their counts, and sort them."""
    verb, rest = _verb_and_rest(words)
    if verb in ("end", "done"):
        return [verb, *(word for word in rest if word not in _AFTER_ENDING)]
    # A last word that looks like a link may be the start of a name.
    rest = [word for word in rest[:-1] if word not in _LINKS] + rest[-1:]
    rest = [word for word in rest if word not in _FILLERS]
    match verb:
        case "place" | "remove" | "soldier":
            rest = [word for word in rest if word != MONK]
        case "use" | "rest":
            rest = _sorted(_spelled_cards(rest, CARDS), (*CARDS, KEEP))
        case "discard":
            paid = _spelled_cards(rest, CARDS)
            return tidy(["take", str(len(paid)), *paid])
        case "take":
            paid = _spelled_cards(rest[1:], CARDS)
            rest = [*rest[:1], *paid[:1], *_sorted(paid[1:], CARDS)]
        case "eradicate":
            rest = [*rest[:1], *_sorted(_spelled_cards(rest[1:], CARDS), CARDS)]
        case "alchemist":
            if len(rest) > 1 and rest[0] in (*_COUNTS, *CHIPS):
                rest = [rest[-1], *rest[:-1]]
            rest = [*rest[:1], *_sorted(_spelled_cards(rest[1:], CHIPS), CHIPS)]
    return [verb, *rest] if verb else []


def joined(words: list[str], countries: Collection[str]) -> list[str]:
    """A country's name of several words becomes its id."""
    text = f" {' '.join(words)} "
    for country in sorted(countries, key=len, reverse=True):
        text = text.replace(f" {country.replace('-', ' ')} ", f" {country} ")
    return text.split()


def readings(
    words: list[str], countries: Collection[str], listed: Sequence[str]
) -> list[list[str]]:
    """Tidy words with a country spelled out, and a listed character's name as each position."""
    match words:
        case ["eradicate" | "bishop" | "alchemist" as verb, country, *rest]:
            return [[verb, _spelled_out(country, countries), *rest]]
        case ["take", name, "for", cost] if cost in _positions(name, listed):
            return [["take", cost]]
        case ["take", name, *paid] if not name.isdigit():
            card = _spelled_out(name, CARDS)
            positions = _positions(card, listed)
            fitting = [position for position in positions if int(position) == len(paid)]
            return [["take", word, *paid] for word in fitting or positions or [card]]
        case ["chip" | "unchip" as verb, name, *rest]:
            # Countries come first, so that a short name never changes its meaning with the list.
            name = _spelled_out(_spelled_out(name, countries), (*countries, *CARDS))
            positions = _positions(name, listed)
            if rest and rest[0] in positions:
                return [[verb, rest[0]]]
            shows_a_move = not name.isdigit() and rest[1:2] == ["→"]
            return [[verb, word, *([] if shows_a_move else rest)] for word in positions or [name]]
    return [words]


def _verb_and_rest(words: list[str]) -> tuple[str, list[str]]:
    if words and words[0].endswith(":") and words[0][:-1] in SPACE:
        # A space's button goes on to say who would gain control.
        words = words[:1]
    words = _MARKS.sub(" ", " ".join(words)).split()
    while len(words) > 1 and words[0] in _LEAD_INS:
        words = words[1:]
    if not words:
        return "", []
    if words[0] in SPACE:
        return "place", words
    if len(words) > 1 and (verb := _TWO_WORD_VERBS.get((words[0], words[1]))):
        return verb, words[2 : words.index("from")] if "from" in words[3:] else words[2:]
    return _SYNONYMS.get(words[0]) or _spelled_out(words[0], VERBS), words[1:]


def _spelled_cards(words: list[str], known: Sequence[str]) -> list[str]:
    """Such as "2 monks" as "monk monk"."""
    cards, count = [], 1
    for index, word in enumerate(words, start=1):
        if word in _COUNTS and index < len(words):
            count = _COUNTS[word]
            continue
        singular = word.removesuffix("s")
        cards += [singular if singular in known else _spelled_out(word, known)] * count
        count = 1
    return cards


def _sorted(words: list[str], known: Sequence[str]) -> list[str]:
    return sorted(words, key=known.index) if set(words) <= set(known) else words


def _positions(card: str, listed: Sequence[str]) -> list[str]:
    return [str(position) for position, other in enumerate(listed, start=1) if other == card]


def _spelled_out(word: str, known: Iterable[str]) -> str:
    could = [name for name in known if name.startswith(word)]
    return could[0] if len(could) == 1 else word
