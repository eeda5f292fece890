"""Monk and character cards, and the combinations that buy monk chips."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import Literal, NamedTuple, TypeAlias

from rules.tuples import without

Cards: TypeAlias = tuple[str, ...]
"""Always in the order of `CARDS`, so that equal piles compare equal."""

MONK = "monk"
COLOURS = ("yellow", "blue", "green")
VIRGIN = "virgin"
CARDS = (MONK, *COLOURS, VIRGIN, "bishop", "inquisitor", "alchemist", "soldier")
CARDS_EACH = 6
LIST_SIZE = 6

KEEP = "keep"
"""After a colour and a Virgin: use them as two different characters, and so keep her."""

Combination: TypeAlias = Literal["monk", "different", "identical"]
CHIPS_FOR: dict[Combination, int] = {"monk": 1, "different": 1, "identical": 3}

_RANK = {card: rank for rank, card in enumerate(CARDS)}


def ordered(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=_RANK.__getitem__))


@lru_cache(maxsize=4096)
def lacking(pile: Cards, cards: Cards) -> Cards:
    return tuple(card for card in cards if cards.count(card) > pile.count(card))


def characters(cards: Cards) -> Cards:
    return cards[cards.count(MONK) :]


@cache
def selections(hand: Cards, count: int) -> tuple[Cards, ...]:
    """The different ways to pick that many cards."""
    return tuple(dict.fromkeys(combinations(hand, count)))


def is_wild_pair(cards: Cards) -> bool:
    return len(cards) == 2 and cards[0] in COLOURS and cards[1] == VIRGIN


def combination(cards: Cards) -> Combination | None:
    """What the words of a `use` make."""
    if cards[2:] == (KEEP,):
        return "different" if is_wild_pair(cards[:2]) else None
    if len(cards) != 2:
        return "monk" if cards == (MONK,) else None
    first, second = cards
    if first == second or is_wild_pair(cards):
        return "identical"
    return None if first == MONK else "different"


@cache
def cures(hand: Cards, colours: Cards) -> tuple[Cards, ...]:
    """The ways to pay one card for each colour. A Virgin stands for any one of them."""
    return tuple(
        cards
        for cards in selections(hand, len(colours))
        if cards and all(c == VIRGIN or (c in colours and cards.count(c) == 1) for c in cards)
    )


class Piles(NamedTuple):
    """A player's six cards. The monks that characters have replaced wait in the discard pile."""

    hand: Cards
    used: Cards = ()

    def use(self, cards: Cards) -> "Piles":
        return Piles(without(self.hand, *cards), ordered(self.used + cards))

    def trade(self, discarded: Cards, gained: Cards) -> "Piles":
        return Piles(without(self.hand, *discarded), ordered(self.used + gained))

    def robbed_of(self, card: str) -> "Piles":
        """The Inquisitor's victim gets the monk in hand, and so can still use it this round."""
        return Piles((MONK, *without(self.hand, card)), self.used)

    def picked_up(self) -> Cards:
        return ordered(self.hand + self.used)
