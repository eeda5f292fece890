"""Connections and climates as bits, since a search asks about them thousands of times a turn."""

from functools import lru_cache
from typing import NamedTuple

from rules.plagueinc.box import Components
from rules.plagueinc.printed import CONTINENTS
from rules.plagueinc.slide import Powers

OVERLAND = (1 << len(CONTINENTS)) - 1
AIR, SEA, HOT, COLD = (1 << (len(CONTINENTS) + place) for place in range(4))
_CLIMATES = {"neutral": 0, "hot": HOT, "cold": COLD}


class Travel(NamedTuple):
    """A disease enters a country that shares one of its `ways` with a home, unless `barred`."""

    ways: int
    barred: int


@lru_cache(maxsize=16)
def signs_in(box: Components) -> dict[str, int]:
    """Each country's continent, ports and climate."""
    continents = {continent: 1 << place for place, continent in enumerate(CONTINENTS)}
    return {
        name: continents[card.continent]
        | AIR * card.airport
        | SEA * card.seaport
        | _CLIMATES[card.climate]
        for name, card in box.countries.items()
    }


@lru_cache(maxsize=1024)
def travel(power: Powers) -> Travel:
    return Travel(
        OVERLAND | AIR * power.airborne | SEA * power.waterborne,
        HOT * (not power.heat) | COLD * (not power.cold),
    )


@lru_cache(maxsize=1024)
def share_with(box: Components, signs: int) -> float:
    """The share of the box's countries that have any of these signs."""
    return sum(bool(signs & each) for each in signs_in(box).values()) / len(box.countries)
