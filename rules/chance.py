"""Seeded dice and shuffles that are the same on every Python version."""

import hashlib
import struct
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A cursor in a seed's stream of chance. A state keeps the seed and the `counter`.

    Each draw is a hash of both, so past rolls say nothing about later ones. Records depend on
    these exact draws.
    """

    __slots__ = ("counter", "seed")

    def __init__(self, seed: str, counter: int = 0) -> None:
        self.seed = seed
        self.counter = counter

    def below(self, bound: int) -> int:
        return self._numbers(1)[0] % bound

    def die(self) -> int:
        return 1 + self.below(6)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last, number in enumerate(self._numbers(len(pile))):
            other = number % (last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile

    def _numbers(self, count: int) -> tuple[int, ...]:
        digest = hashlib.shake_256(f"{self.counter}:{self.seed}".encode()).digest(8 * count)
        self.counter += 1
        return struct.unpack(f">{count}Q", digest)
