"""Puts the names of players and things in a typed action into the notation's words."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence

from bot.messages.folding import folded
from rules.values import Seat

MOST_READINGS = 64

_AROUND = " \t.,!?。、…\"'`“”„‘’«»「」『』*"
_PARTICLE = re.compile("[ぁ-ゖ]{1,2}")


class Wording:
    """A text may have several readings, since a player may be called Fire."""

    def __init__(
        self,
        things: Iterable[tuple[str, str]],
        players: Sequence[tuple[str, Seat]],
        colours: Iterable[tuple[str, Seat]],
        verbs: Sequence[str],
    ) -> None:
        self._verbs = verbs
        self._things: dict[str, list[str]] = {}
        for name, word in things:
            # A Japanese verb is named with an object, in whose place a player types their own.
            bare = name.rpartition("を")[2] if word in verbs else name
            for each in dict.fromkeys((folded(name), folded(bare))):
                self._things.setdefault(each, []).append(word)
        # A name of emoji or punctuation folds to nothing, and a mention must not be folded.
        self._symbols = {name: seat for name, seat in players if _is_symbol(name)}
        self._players: dict[str, list[tuple[str, Seat]]] = {}
        for name, seat in players:
            if not _is_symbol(name):
                self._players.setdefault(folded(name), []).append((name, seat))
        for name, seat in colours:
            if folded(name) not in self._things:
                self._players.setdefault(folded(name), [(name, seat)])
        terms = sorted(filter(None, {*self._things, *self._players}), key=len, reverse=True)
        self._terms = re.compile(f"({'|'.join(map(_whole, terms))})")

    def readings(self, typed: str) -> list[str]:
        """The likeliest first, which is the one whose refusal is told."""
        as_typed = typed.strip(_AROUND) or typed.strip()
        parts = self._terms.split(folded(self._without_symbols(typed)))
        last_name = max((n for n, part in enumerate(parts) if part in self._players), default=0)
        meanings = [
            self._meanings(part, typed, number == last_name) if number % 2 else [part]
            for number, part in enumerate(parts)
        ]
        worded = [
            " ".join(" ".join(words).split())
            for words in itertools.islice(itertools.product(*meanings), MOST_READINGS)
        ]
        if not folded(typed).isascii():
            worded = [*map(self._in_notation_order, worded), *worded]
        is_reworded = worded[0] != folded(typed)
        return list(dict.fromkeys([*worded, as_typed] if is_reworded else [as_typed, *worded]))

    def is_one_name(self, typed: str) -> bool:
        return folded(typed) in self._things or folded(typed) in self._players

    def symbols_in(self, typed: str) -> list[str]:
        """The marks, mentions and names of emoji that stand for a player."""
        return [symbol for symbol in self._symbols if symbol in typed]

    def _meanings(self, term: str, typed: str, is_last_name: bool) -> list[str]:
        seats = [str(seat) for seat in self._seats(term, typed)]
        things = self._things.get(term, [])
        if term.isdigit():
            return [term]
        return list(
            dict.fromkeys([*seats, *things, term] if is_last_name else [*things, term, *seats])
        )

    def _seats(self, term: str, typed: str) -> list[Seat]:
        """Of Robin and ROBIN, the one who was spelt exactly, or else both."""
        twins = self._players.get(term, [])
        text = unicodedata.normalize("NFC", typed)
        exact = [(name, seat) for name, seat in twins if re.search(_exactly(name), text)]
        longest = max((len(name) for name, _ in exact), default=0)
        return [seat for name, seat in exact if len(name) == longest] or [s for _, s in twins]

    def _without_symbols(self, typed: str) -> str:
        for symbol in sorted(self._symbols, key=len, reverse=True):
            # A seat's mark before a name, as messages show it, adds nothing to the name.
            before, found, after = typed.partition(symbol)
            term = self._terms.match(folded(after))
            if found and not (term and term[0] in self._players):
                typed = f"{before} {self._symbols[symbol]} {after}"
        return typed

    def _in_notation_order(self, reading: str) -> str:
        """Japanese joins words with particles, names its target first, and ends on the verb."""
        words = [word for word in reading.split() if not _PARTICLE.fullmatch(word)]
        return " ".join(sorted(words, key=lambda word: (word not in self._verbs, word.isdigit())))


def _is_symbol(name: str) -> bool:
    return name.startswith("<@") or (not folded(name) and not name.isascii())


def _whole(term: str) -> str:
    """Not inside another word, as far as spaces tell: Japanese has none."""
    before = "(?<![a-z0-9])" if term[0].isascii() else ""
    after = "(?![a-z0-9])" if term[-1].isascii() else ""
    return f"{before}{re.escape(term)}{after}"


def _exactly(name: str) -> str:
    return f"(?<![A-Za-z0-9]){re.escape(unicodedata.normalize('NFC', name))}(?![A-Za-z0-9])"
