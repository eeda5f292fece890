"""Every way in which an action can turn out, each with its chance.

Where the computer would have another choice on the way, it is taken to make the best one.
"""

from collections.abc import Iterable
from typing import TypeAlias

from rules.popes.computer.position import Position
from rules.popes.computer.prospects import Prospects
from rules.values import Seat

Forecast: TypeAlias = list[tuple[float, Position]]


def surely(position: Position) -> Forecast:
    return [(1, position)]


def either(chance: float, then: Forecast, otherwise: Forecast) -> Forecast:
    branches = ((chance, then), (1 - chance, otherwise))
    return [(share * odds, end) for share, ends in branches if share > 0 for odds, end in ends]


def expected(prospects: Prospects, forecast: Forecast) -> float:
    return sum([odds * prospects.chance(position) for odds, position in forecast])


def best(prospects: Prospects, forecasts: Iterable[Forecast]) -> Forecast:
    return max(forecasts, key=lambda forecast: expected(prospects, forecast))


def wrecked(prospects: Prospects, position: Position, victim: Seat) -> Position:
    """Less one of the town's Improvements: the worst for us to lose, or the best to destroy."""
    owned = position.improvements[victim] if position.people[victim] else ()
    choices = [position.losing(victim, name) for name in owned]
    if len(choices) < 2:
        return choices[0] if choices else position
    return (min if victim == prospects.me else max)(choices, key=prospects.chance)
