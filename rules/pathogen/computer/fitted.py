"""`hard`'s evaluation: a sum of weights that `tests/benchmarks/fit_pathogen.py` fits.

A worth is for the side that has just played, in hundredths of the log-odds that it wins.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib import resources
from typing import TypeAlias

from rules.pathogen.computer import features, gaps
from rules.pathogen.computer.nodes import (
    EVERY_PLANE,
    SEATS,
    SETTLEMENTS,
    Node,
    Planes,
    Tokens,
    height_on,
)
from rules.pathogen.grid import QUADRANTS, Square, Squares, set_of
from rules.values import Seat

Weights: TypeAlias = Mapping[str, Sequence[int]]
"""Four for each feature, in the order of `slot`."""

_NW, _NE, _SW, _SE = (quadrant * EVERY_PLANE | SETTLEMENTS for quadrant in QUADRANTS)


def slot(mover: Seat, owner: Seat) -> int:
    """A feature has a weight for each side that may have it, and each that may have just played."""
    return 2 * mover + owner


class Evaluation:
    """Each part is remembered by the little that it reads, so most of a worth is looked up."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._both_chains = lru_cache(maxsize=1 << 15)(self._weigh_both_chains)
        self._chains = lru_cache(maxsize=1 << 14)(self._weigh_chains)
        self._quadrant = lru_cache(maxsize=1 << 14)(self._weigh_quadrant)
        self._footing = lru_cache(maxsize=1 << 12)(self._weigh_footing)
        self._routes = lru_cache(maxsize=1 << 12)(self._weigh_routes)

    def worth(self, node: Node) -> int:
        colours, planes, characters, panel, seat, _ = node
        of_tokens = self.of_tokens(white_of(colours), planes, 1 - seat)
        return of_tokens + self.of_characters(colours, planes, characters, panel, 1 - seat)

    def of_tokens(self, white: Squares, planes: Planes, mover: Seat) -> int:
        quadrant = self._quadrant
        return (
            self._both_chains(white, planes & gaps.READ_PLANES, mover)
            + quadrant(planes & _NW, 0, mover)
            + quadrant(planes & _NE, 1, mover)
            + quadrant(planes & _SW, 2, mover)
            + quadrant(planes & _SE, 3, mover)
        )

    def of_characters(
        self, colours: str, planes: Planes, characters: Sequence[Square], panel: Tokens, mover: Seat
    ) -> int:
        """The same for every spend of a trip, since none is made under a Character."""
        worth = 0
        for index, square in enumerate(characters):
            owner = index // 2
            worth += self._footing(colours, square, planes >> square & EVERY_PLANE, mover, owner)
            if owner != mover:
                worth += self._routes(colours, square, owner, panel)
        return worth

    def _weigh_both_chains(self, white: Squares, planes: Planes, mover: Seat) -> int:
        plagues, doctors = gaps.measure(planes, white)
        return self._chains(plagues, mover, SEATS[0]) + self._chains(doctors, mover, SEATS[1])

    def _weigh_chains(self, packed: int, mover: Seat, owner: Seat) -> int:
        return self._sum(features.of_chains(packed), mover, owner)

    def _weigh_quadrant(self, planes: Planes, quadrant: int, mover: Seat) -> int:
        return sum(
            self._sum(features.of_quadrant(planes, owner, quadrant), mover, owner)
            for owner in SEATS
        )

    def _weigh_footing(
        self, colours: str, square: Square, stack: Planes, mover: Seat, owner: Seat
    ) -> int:
        height = height_on(stack, owner, 0)
        return self._sum(features.of_footing(colours, square, height), mover, owner)

    def _weigh_routes(self, colours: str, square: Square, owner: Seat, panel: Tokens) -> int:
        return self._sum(features.of_routes(colours, square, owner, panel), 1 - owner, owner)

    def _sum(self, names: Iterable[str], mover: Seat, owner: Seat) -> int:
        weights, index = self._weights, slot(mover, owner)
        return sum([weights[name][index] for name in names if name in weights])


def features_of(node: Node) -> list[tuple[str, int]]:
    """Every feature that `Evaluation.worth` adds up, with its slot."""
    colours, planes, characters, panel, seat, _ = node
    found = []
    for owner, packed in enumerate(gaps.measure(planes, white_of(colours))):
        names = features.of_chains(packed)
        for quadrant in range(len(QUADRANTS)):
            names += features.of_quadrant(planes, owner, quadrant)
        for square in characters[2 * owner : 2 * owner + 2]:
            names += features.of_footing(colours, square, height_on(planes, owner, square))
            if owner == seat:
                names += features.of_routes(colours, square, owner, panel)
        found += [(name, slot(1 - seat, owner)) for name in names]
    return found


@lru_cache(maxsize=32)
def white_of(colours: str) -> Squares:
    return set_of(square for square, colour in enumerate(colours) if colour == "W")


def shipped_weights() -> Weights:
    file = resources.files("rules.pathogen") / "data" / "weights.json"
    weights: Weights = json.loads(file.read_text(encoding="utf-8"))
    return weights


@cache
def shipped() -> Evaluation:
    return Evaluation(shipped_weights())
