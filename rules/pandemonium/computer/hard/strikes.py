"""Who could eradicate an epidemic within one round, and what stands in their way."""

from functools import lru_cache
from typing import NamedTuple

from rules.pandemonium.cards import Cards
from rules.pandemonium.computer.hard import hands
from rules.pandemonium.computer.hard.fronts import Front, Fronts
from rules.pandemonium.computer.hard.terms import Opposition
from rules.tuples import without
from rules.values import Seat


class Runner(NamedTuple):
    seat: Seat
    turns: int
    """Until it has control, with the cure kept back. 2 stands for more as well."""
    opposition: Opposition


class Races:
    def __init__(self, fronts: Fronts, lenient: bool) -> None:
        self._fronts, self._lenient = fronts, lenient
        self._known: dict[tuple[int, tuple[Cards, ...], Cards, Seat], list[Runner]] = {}

    def runners(
        self, front: Front, held: tuple[Cards, ...], colours: Cards, mover: Seat
    ) -> list[Runner]:
        """`held` is each seat's hand."""
        if front.outline is None:
            return []
        # `Fronts` keeps each front that it makes, so its identity is a quick and lasting key.
        key = (id(front), held, colours, mover)
        if (found := self._known.get(key)) is None:
            found = self._known[key] = self._race(front, held, colours, mover)
        return found

    def _race(
        self, front: Front, held: tuple[Cards, ...], colours: Cards, mover: Seat
    ) -> list[Runner]:
        entrants, is_closed = [], not min(front.needs)
        for seat, hand in enumerate(held):
            turns = _turns(hand, colours, front.needs[seat], is_closed, self._lenient)
            if turns is not None:
                entrants.append((turns, (seat - mover) % len(held), seat))
        runners: list[Runner] = []
        for turns, wait, seat in sorted(entrants):
            if runners:
                runners.append(Runner(seat, turns, "ahead"))
            elif turns or wait:
                runners.append(Runner(seat, turns, self._opposition(front, held, colours, seat)))
            else:
                runners.append(Runner(seat, turns, "none"))
        return runners

    def _opposition(
        self, front: Front, held: tuple[Cards, ...], colours: Cards, seat: Seat
    ) -> Opposition:
        """What rivals can do in the turn between the seat's gaining control and its using it."""
        rivals = [(rival, hand) for rival, hand in enumerate(held) if hand and rival != seat]
        if not rivals:
            return "none"
        needs = self._fronts.claimed(front, seat).coup_needs
        if any(_turns(hand, colours, needs[r], True, self._lenient) == 1 for r, hand in rivals):
            return "usurping"
        if any(needs[rival] <= hands.means(hand, self._lenient).at_once for rival, hand in rivals):
            return "blocking"
        if any("soldier" in hand or "inquisitor" in hand for _, hand in rivals):
            return "armed"
        return "weak"


@lru_cache(maxsize=4096)
def anyone_cures(held: tuple[Cards, ...], colours: Cards) -> bool:
    return any(hands.cure(hand, colours) for hand in held)


@lru_cache(maxsize=8192)
def _turns(hand: Cards, colours: Cards, need: int, is_closed: bool, lenient: bool) -> int | None:
    if (cure := hands.cure(hand, colours)) is None:
        return None
    if not need:
        return 0
    means = hands.means(without(hand, *cure), lenient)
    if need <= means.at_once or (is_closed and "soldier" in hand):
        return 1
    return 2 if need <= means.in_all else None
