"""The terms of the evaluation. Each has a name, by which `weights.json` gives its weights.

The tables here are rough odds, of our own choosing. The fitted weights correct them.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rules.pandemonium.cards import COLOURS, MONK, VIRGIN, Cards, Piles, characters
from rules.pandemonium.computer.hard import hands
from rules.values import Seat

Term: TypeAlias = tuple[Seat | None, str, float]
"""Whose it is, its name and its amount. One that is nobody's bears on the plague's penalty."""

Phase: TypeAlias = Literal["early", "late", "last"]
Opposition: TypeAlias = Literal["none", "weak", "armed", "blocking", "usurping", "ahead"]
"""Rivals get no turn, can do nothing, hold a Soldier or an Inquisitor, can take control, can take
it and then eradicate, or will get there first."""

_PULL_BY_NEED = (3.0, 1.5, 1.0, 0.8, 0.5, 0.35, 0.3, 0.2, 0.15, 0.1)
_PULL_BY_LACK = (1.0, 0.5, 0.25, 0.15)
_NEED_NAMES = ("0", "1", "2-3", "2-3", "4-6", "4-6", "4-6", "7+", "7+", "7+")
_MOST_OUSTED_BY = 3
STRIKE_ODDS: dict[Opposition, tuple[float, ...]] = {
    "none": (0.95, 0.9, 0.85),
    "weak": (0.9, 0.75, 0.5),
    "armed": (0.55, 0.45, 0.3),
    "blocking": (0.5, 0.4, 0.3),
    "usurping": (0.3, 0.2, 0.15),
    "ahead": (0.1, 0.1, 0.05),
}
"""By the turns that it takes to gain control."""


class Strike(NamedTuple):
    """A seat's chance to eradicate an epidemic within one round."""

    expected: float
    """Its value, by the odds."""
    value: float
    turns: int
    opposition: Opposition
    cards: int


@lru_cache(maxsize=4096)
def shares(needs: tuple[int, ...], lacks: tuple[int, ...]) -> tuple[float, ...]:
    """Each seat's chance of getting an epidemic in a later round."""
    pulls = [_PULL_BY_NEED[n] * _PULL_BY_LACK[lack] for n, lack in zip(needs, lacks, strict=True)]
    return tuple(pull / (1 + sum(pulls)) for pull in pulls)


def of_cluster(
    prize: float,
    needs: tuple[int, ...],
    coup_needs: tuple[int, ...],
    lacks: tuple[int, ...],
    phase: Phase,
) -> Iterator[Term]:
    yield None, f"{phase} prize, {_NEED_NAMES[min(needs)]} gaps", prize
    yield None, f"{phase} epidemic", 1
    for seat, share in enumerate(shares(needs, lacks)):
        need, lack = _NEED_NAMES[needs[seat]], min(lacks[seat], 2)
        yield seat, "share of a prize", share * prize
        yield seat, f"{phase} share of a prize", share * prize
        yield seat, f"share of a prize, need {need}", share * prize
        yield seat, f"share of a prize, lack {lack}", share * prize
        yield seat, f"{phase} share, need {need}", share
        if not needs[seat] and min(coup_needs[:seat] + coup_needs[seat + 1 :]) > _MOST_OUSTED_BY:
            yield seat, f"safe wall, lack {lack}", prize


def of_strike(seat: Seat, strike: Strike, is_best: bool, phase: Phase) -> Iterator[Term]:
    """One in this round."""
    if not is_best:
        yield seat, "second strike", strike.expected
        return
    odds = strike.expected / strike.value
    yield seat, "strike", strike.expected
    yield seat, f"{phase} strike", strike.expected
    yield seat, f"strike in {strike.turns}", strike.expected
    yield seat, f"strike, opposition {strike.opposition}", strike.value
    yield seat, f"{phase} cards for a strike", odds * strike.cards


def of_next_strike(seat: Seat, strike: Strike, is_best: bool, is_near: bool) -> Iterator[Term]:
    """One in the next round, which is near once this one is over."""
    name = "next strike" if is_best else "second next strike"
    yield seat, name, strike.expected
    if is_near:
        yield seat, f"near {name}", strike.expected
    if is_best:
        yield seat, f"next strike in {strike.turns}", strike.expected
        yield seat, f"next strike, opposition {strike.opposition}", strike.value
        yield seat, "cards for a next strike", strike.expected / strike.value * strike.cards


def of_cards(seat: Seat, piles: Piles, phase: Phase, lenient: bool) -> Iterator[Term]:
    hand, held = piles.hand, characters(piles.hand)
    yield seat, f"{phase} cards in hand", len(hand)
    yield None, f"{phase} cards to play", len(hand)
    yield seat, f"{phase} chips in hand", hands.means(hand, lenient).in_all
    yield seat, "Monks in hand", hand.count(MONK)
    yield seat, "any card in hand", bool(hand)
    for card in ("inquisitor", "alchemist", "soldier"):
        yield seat, f"{card} in hand", card in hand
    if phase == "last":
        return
    if not lenient and len(held) == len(hand) == 1 and held[0] in (*COLOURS, VIRGIN):
        yield seat, "stranded cure", 1
    yield from _of_collection(seat, hands.all_cards(piles), phase, lenient)


def _of_collection(seat: Seat, cards: Cards, phase: Phase, lenient: bool) -> Iterator[Term]:
    kinds = sum(colour in cards for colour in COLOURS)
    yield seat, f"{phase} colours", kinds
    yield seat, f"{phase} second copies", sum(cards.count(colour) > 1 for colour in COLOURS)
    yield seat, f"{phase} virgins", cards.count(VIRGIN)
    yield seat, f"{phase} chips next round", hands.means(cards, lenient).in_all
    yield seat, f"Monks: {min(cards.count(MONK), 4)}", 1
    for card in ("bishop", "inquisitor", "alchemist", "soldier"):
        yield seat, f"{phase} {card}", card in cards


def of_table(
    mover: Seat | None, opener: Seat, offer: Cards, bag: int, to_come: int, phase: Phase
) -> Iterator[Term]:
    """The opener is the next round's First Player.

    The offer is the top of the character list, which the next to play has the pick of.
    """
    if mover is not None:
        yield mover, f"{phase} move", 1
    if phase == "last":
        return
    yield None, phase, 1
    yield None, f"{phase} bag", bag / 10
    yield None, "countries to come", to_come
    yield opener, f"{phase} opener", 1
    for price, card in enumerate(offer, start=1):
        if card in (*COLOURS, VIRGIN, "inquisitor"):
            kind = "colour" if card in COLOURS else card
            yield opener if mover is None else mover, f"{kind} on offer for {price}", 1
