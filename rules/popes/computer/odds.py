"""Exact chances: of the dice, of a card in a rival's hand, and of the Death Ship."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import comb

from rules.popes.options import DOUBLE_ONES_LOSS
from rules.popes.view import View
from rules.values import Seat

_THROWS = tuple(product(range(1, 7), repeat=2))
_KEPT = 0.5
"""How often an answer that was drawn some turns ago is still in its hand."""


@lru_cache(maxsize=8192)
def of_falling(people: int, health: int, plague: bool, rolls: int) -> float:
    """That a town falls within so many rolls of its own, if nothing else touches it."""
    if people <= 0:
        return 1
    if not rolls:
        return 0
    falls = sum(
        throws * of_falling(people + change, health, plague, rolls - 1)
        for change, throws in _changes(health, plague).items()
    )
    return falls / len(_THROWS)


@lru_cache(maxsize=256)
def _changes(health: int, plague: bool) -> Counter[int]:
    sign = -1 if plague else 1
    return Counter(
        -DOUBLE_ONES_LOSS if throw == (1, 1) else health + sign * sum(throw) for throw in _THROWS
    )


@lru_cache(maxsize=256)
def of_war(lead: int) -> tuple[float, float, float]:
    """That the side with this lead in bonuses wins, ties and loses one throw."""
    margins = [own + lead - other for own, other in _THROWS]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    return wins / len(_THROWS), ties / len(_THROWS), (len(_THROWS) - wins - ties) / len(_THROWS)


def of_holding(view: View, card: str, rivals: list[Seat]) -> float:
    """That one of the rivals holds a card that is played out of turn.

    Such a card waits while others come and go, so a hand has had more tries at it than its size.
    """
    copies = view.box.faces[card].count - view.board.discards.count(card) - view.hand.count(card)
    gone = round(_KEPT * len(view.board.discards) / len(view.hand_sizes))
    tries = {seat: view.hand_sizes[seat] + gone for seat in view.board.living if seat != view.seat}
    unseen, held = view.pile_size + sum(tries.values()), sum(tries[rival] for rival in rivals)
    return 1 - comb(unseen - copies, held) / comb(unseen, held)


@lru_cache(maxsize=256)
def turns_before_the_ship(depth: int) -> float:
    """It lies among so many cards. A turn draws one, and double ones would fetch it."""
    no_double_ones = 1 - 1 / len(_THROWS)
    return sum((1 - turn / depth) * no_double_ones**turn for turn in range(depth))
