"""What a hand can pay for, and which of its cards are best spent."""

from functools import lru_cache
from typing import NamedTuple

from rules.pandemonium.cards import (
    CHIPS_FOR,
    COLOURS,
    KEEP,
    MONK,
    VIRGIN,
    Cards,
    Piles,
    characters,
    combination,
    cures,
    is_wild_pair,
    ordered,
    selections,
)
from rules.tuples import without

_SPAREST_FIRST = ("bishop", "alchemist", "soldier", "inquisitor", *COLOURS, VIRGIN)


class Means(NamedTuple):
    """The monk chips in a hand."""

    at_once: int
    in_all: int


class Payment(NamedTuple):
    words: Cards
    left: Piles


@lru_cache(maxsize=4096)
def means(hand: Cards, lenient: bool) -> Means:
    best = Means(0, 0)
    for cards in selections(hand, 1) + selections(hand, 2):
        if kind := combination(cards):
            chips = CHIPS_FOR["different" if is_wild_pair(cards) and not lenient else kind]
            in_all = chips + means(without(hand, *cards), lenient).in_all
            best = Means(max(best.at_once, chips), max(best.in_all, in_all))
    return best


@lru_cache(maxsize=4096)
def cure(hand: Cards, colours: Cards) -> Cards | None:
    """The payment for an eradication that keeps the most Virgins."""
    if not colours:
        return ("bishop",) if "bishop" in hand else None
    return min(cures(hand, colours), key=lambda cards: cards.count(VIRGIN), default=None)


@lru_cache(maxsize=4096)
def lacks(cards: Cards, colours: Cards) -> int:
    return max(0, sum(colour not in cards for colour in colours) - cards.count(VIRGIN))


@lru_cache(maxsize=4096)
def all_cards(piles: Piles) -> Cards:
    return piles.picked_up()


def spare_characters(piles: Piles) -> list[str]:
    """Those in the hand, from the least missed. A second copy is missed less than a first."""
    held = characters(piles.hand)

    def loss(index: int) -> tuple[bool, int]:
        card = held[index]
        is_only_copy = card not in held[:index] + piles.used
        return is_only_copy or card == VIRGIN, _SPAREST_FIRST.index(card)

    return [held[index] for index in sorted(range(len(held)), key=loss)]


@lru_cache(maxsize=4096)
def chip_payments(piles: Piles, chips: int, lenient: bool) -> tuple[Payment, ...]:
    """Every way to buy that many chips, those with Monks first."""
    found = []
    for cards in selections(piles.hand, 1) + selections(piles.hand, 2):
        kind = combination(cards)
        if is_wild_pair(cards) and not lenient:
            spent = piles.trade(cards[1:], (MONK,)).use(cards[:1])
            kept = Payment((*cards, KEEP), piles.use(cards))
            found.append(kept if chips == 1 else Payment(cards, spent))
        elif kind and CHIPS_FOR[kind] == chips:
            found.append(Payment(cards, piles.use(cards)))
    return tuple(found)


@lru_cache(maxsize=4096)
def take_payments(piles: Piles, price: int, card: str) -> tuple[Payment, ...]:
    """A Monk or the sparest character is discarded, and Monks or characters are used first."""
    spare, monks = spare_characters(piles), [MONK] * piles.hand.count(MONK)
    found = {}
    for discarded in (*monks[:1], *spare[:1]):
        for order in (monks + spare, spare + monks):
            used = ordered(without(tuple(order), discarded)[: price - 1])
            found[discarded, *used] = piles.trade((discarded,), (card,)).use(used)
    return tuple(Payment(words, left) for words, left in found.items())
