"""Finds what a text names, among things that each have several names."""

import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from rapidfuzz import fuzz

from bot.messages.folding import folded, spelling

T = TypeVar("T", bound=Hashable)

MOST_NEAR = 5
_NEAR = 72
"""Out of 100. One wrong letter in four still counts."""
_UNLIKE = 60
"""One word below this is no slip, however well the others fit."""
_AS_NEAR = 8
_BEGUN = 95
_SHORTEST_CLIPPED = 12


class Match(NamedTuple, Generic[T]):
    """Either the one thing that was named, or what to ask about: a tie, or the nearest misses."""

    found: T | None = None
    could: Sequence[T] = ()


class Names(Generic[T]):
    def __init__(self, names: Iterable[tuple[str, T]]) -> None:
        self._names = list(dict.fromkeys(names))

    def match(self, typed: str) -> Match[T]:
        named = self.named(typed)
        return Match(named[0]) if len(named) == 1 else Match(could=named or self.nearest(typed))

    def named(self, typed: str) -> list[T]:
        """The very name comes before one that only reads the same."""
        exact, loose = _composed(typed), spelling(typed)
        found = [thing for name, thing in self._names if _composed(name) == exact]
        found = found or [thing for name, thing in self._names if spelling(name) == loose]
        if not found and exact.endswith("…") and len(exact) > _SHORTEST_CLIPPED:
            found = [thing for name, thing in self._names if spelling(name).startswith(loose)]
        return list(dict.fromkeys(found))

    def containing(self, typed: str) -> list[T]:
        """For suggestions: each typed word begins a word of the name. The closest come first."""
        wanted = folded(typed)
        fitting = [
            (not folded(name).startswith(wanted), thing)
            for name, thing in self._names
            if all(_begins_a_word(start, folded(name)) for start in wanted.split())
        ]
        ranked = [thing for _, thing in sorted(fitting, key=lambda fit: fit[0])]
        return list(dict.fromkeys((*self.named(typed), *ranked)))

    def nearest(self, typed: str) -> list[T]:
        words = folded(typed).split()
        scores: dict[T, float] = {}
        for name, thing in self._names if words else ():
            likenesses = [_likeness(word, folded(name)) for word in words]
            score = sum(likenesses) / len(words) if min(likenesses) >= _UNLIKE else 0
            scores[thing] = max(score, scores.get(thing, 0))
        least = max(_NEAR, max(scores.values(), default=0) - _AS_NEAR)
        near = [thing for thing, score in scores.items() if score >= least]
        return sorted(near, key=lambda thing: -scores[thing])[:MOST_NEAR]

    def suggested(self, typed: str) -> list[T]:
        return self.containing(typed) or self.nearest(typed)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).strip()


def _begins_a_word(start: str, name: str) -> bool:
    # Japanese has no spaces, so a word may begin anywhere.
    return f" {start}" in f" {name}" or (not start.isascii() and start in name)


def _likeness(word: str, name: str) -> float:
    if not word.isascii() and len(word) <= len(name):
        return fuzz.partial_ratio(word, name)
    best = max((fuzz.ratio(word, other) for other in (name, *name.split())), default=0)
    return max(best, _BEGUN) if _begins_a_word(word, name) else best
