"""Who is ahead for Continent Killer and Ultimate Wipeout, and what another kill would change."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import tanh

from rules.plagueinc.box import Components
from rules.plagueinc.printed import CONTINENTS
from rules.values import Seat


def best_rival(amounts: Sequence[float], seat: Seat) -> float:
    return max([*amounts[:seat], *amounts[seat + 1 :]])


class Bonuses:
    """Each lead runs from -1 to 1, and counts for less the more `rounds` are left to undo it."""

    def __init__(self, box: Components, kills: tuple[tuple[str, ...], ...], rounds: float) -> None:
        self._box, self._rounds = box, rounds
        cards = [[box.countries[country] for country in own] for own in kills]
        self._tallies = {
            continent: [sum(card.continent == continent for card in own) for own in cards]
            for continent in CONTINENTS
        }
        self._largest = [max((card.cities for card in own), default=0) for own in cards]
        self.stakes = cache(self._stakes)
        self.leads = [
            {
                "continents": sum(self._continent_lead(seat, name, 0) for name in CONTINENTS),
                "largest": self._size_lead(seat, 0),
            }
            for seat in range(len(kills))
        ]

    def _stakes(self, seat: Seat, country: str) -> tuple[float, float]:
        """What killing the country would add to the seat's two leads."""
        card = self._box.countries[country]
        return (
            self._continent_lead(seat, card.continent, 1)
            - self._continent_lead(seat, card.continent, 0),
            self._size_lead(seat, card.cities) - self.leads[seat]["largest"],
        )

    def _continent_lead(self, seat: Seat, continent: str, more: int) -> float:
        tally = self._tallies[continent]
        return tanh((tally[seat] + more - best_rival(tally, seat)) / (0.9 + 0.12 * self._rounds))

    def _size_lead(self, seat: Seat, cities: int) -> float:
        own, rival = max(self._largest[seat], cities), best_rival(self._largest, seat)
        if own == rival:
            return 0
        lasts: float = _share_smaller(self._box, max(own, rival)) ** (1.5 + 0.7 * self._rounds)
        return lasts if own > rival else -lasts


@lru_cache(maxsize=128)
def _share_smaller(box: Components, cities: float) -> float:
    """The share of the countries whose kill would not beat one of this size. A tie counts half."""
    sizes = [card.cities for card in box.countries.values()]
    return (sum(size < cities for size in sizes) + sizes.count(int(cities)) / 2) / len(sizes)


bonuses_of = lru_cache(maxsize=64)(Bonuses)
