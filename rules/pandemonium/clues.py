"""What public history proves about everyone's cards.

Discards and cards taken from the list are seen, so each player's six are known, save for what an
Inquisitor took. Used cards go face down: the table learns only how many, and which kind of
combination they made.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from rules.chance import Chance
from rules.pandemonium.cards import (
    CARDS,
    COLOURS,
    MONK,
    Cards,
    Combination,
    Piles,
    characters,
    combination,
    lacking,
    selections,
)
from rules.values import Seat

Shown: TypeAlias = Literal["used", "same", "unlike", "colour"] | Combination
"""What using cards shows of them. Only a lenient game hides a Virgin among the `identical`."""


class Clue(NamedTuple):
    """One thing that the table saw a seat's cards do."""

    seat: Seat
    kind: Literal["traded", "robbed", "only-monks"] | Shown
    number: int = 0
    """How many cards were used, or for `robbed` the thief's seat."""
    discarded: Cards = ()
    gained: Cards = ()


class History(NamedTuple):
    openings: tuple[tuple[Cards, ...], ...]
    """Every way in which the hands may have stood when this round began."""
    clues: tuple[Clue, ...] = ()


Case: TypeAlias = tuple[frozenset[Piles], ...]
"""Each seat's possible piles. Only thefts tie seats together, so each theft splits a case."""


def cases(history: History) -> list[Case]:
    found = [tuple(frozenset({Piles(hand)}) for hand in hands) for hands in history.openings]
    for clue in history.clues:
        found = [later for case in found for later in _after(case, clue) if all(later)]
    return found


def next_round(history: History, hands: tuple[Cards, ...]) -> History:
    """The history once everybody has picked up their cards, which makes them `hands`."""
    if len(history.openings) == 1 and all(clue.kind != "robbed" for clue in history.clues):
        return History((hands,))
    openings = {tuple(min(piles).picked_up() for piles in case) for case in cases(history)}
    return History(tuple(sorted(openings)))


def deal(history: History, known: dict[Seat, Piles], chance: Chance) -> tuple[Piles, ...]:
    """Piles for every seat that the history allows, given those that the viewer knows."""
    case = chance.pick([c for c in cases(history) if all(known[s] in c[s] for s in known)])
    return tuple(known.get(seat) or chance.pick(sorted(piles)) for seat, piles in enumerate(case))


def possible_hands(history: History, seat: Seat) -> list[Cards]:
    """Every hand that a spectator could suppose the seat to hold."""
    return sorted({piles.hand for case in cases(history) for piles in case[seat]})


def is_possible(history: History, piles: Sequence[Piles]) -> bool:
    return any(all(map(frozenset.__contains__, case, piles)) for case in cases(history))


def _after(case: Case, clue: Clue) -> Iterator[Case]:
    later = list(case)
    if clue.kind != "robbed":
        later[clue.seat] = _narrowed(case[clue.seat], clue)
        yield tuple(later)
        return
    victim, thief = clue.seat, clue.number
    for card in characters(CARDS):
        later[victim] = frozenset(p.robbed_of(card) for p in case[victim] if card in p.hand)
        later[thief] = frozenset(p.trade((), (card,)) for p in case[thief])
        yield tuple(later)


@lru_cache(maxsize=512)
def _narrowed(possible: frozenset[Piles], clue: Clue) -> frozenset[Piles]:
    if clue.kind == "only-monks":
        return frozenset(piles for piles in possible if not characters(piles.hand))
    if clue.kind == "traded":
        able = (piles for piles in possible if not lacking(piles.hand, clue.discarded))
        return frozenset(piles.trade(clue.discarded, clue.gained) for piles in able)
    return frozenset(
        piles.use(cards)
        for piles in possible
        for cards in selections(piles.hand, clue.number)
        if _could_show(cards, clue.kind)
    )


def _could_show(cards: Cards, kind: str) -> bool:
    match kind:
        case "same":
            return cards[0] == cards[1]
        case "unlike":
            return cards[0] != cards[1] and MONK not in cards
        case "colour":
            return cards[0] in COLOURS
    return kind in ("used", combination(cards))
