"""What the evaluation sees in a position."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple, TypeAlias

from rules.pandemonium.cards import COLOURS, Cards
from rules.pandemonium.chips import colours_among
from rules.pandemonium.computer.hard import hands, terms
from rules.pandemonium.computer.hard.forecast import Forecast, Survey
from rules.pandemonium.computer.hard.position import Position
from rules.pandemonium.computer.hard.strikes import Races, Runner, anyone_cures
from rules.pandemonium.computer.hard.terms import STRIKE_ODDS, Phase, Strike, Term
from rules.pandemonium.computer.outlook import chip_worth
from rules.pandemonium.ending import DEAD_MONK_COST
from rules.pandemonium.state import Tabletop
from rules.values import Seat

Aspect: TypeAlias = tuple[Callable[..., Iterable[Term]], tuple[Any, ...]]
"""A function of `terms`, and its arguments. Most recur, so each is weighed only once."""

_LATE_BAG, _LATE_EPIDEMICS = 25, 3
_BRINGS_EVERY_COLOUR = 4
"""A spread of this many chips is expected to."""
_OFFER = 2
_STRIKES_EACH = 2
"""A seat's six cards never pay for many eradications."""
_NO_DOUBT, _LEAST_DOUBT, _DOUBT_BY_STAKE, _DOUBT_BY_CARD = 0.001, 4.0, 1.6, 0.4


class Reading(NamedTuple):
    points: Sequence[float]
    """By seat, less the monks that are about to die."""
    penalty: float
    doubt: float
    """In points: how far the final scores may yet stray from those expected."""
    aspects: list[Aspect]


class Reader:
    def __init__(self, survey: Survey, table: Tabletop) -> None:
        self._survey, self._lenient = survey, table.lenient
        self._races = Races(survey.fronts, table.lenient)
        self._opener = table.round % len(table.seats)
        self._chip_worth = chip_worth(table)
        self._bag_colours = colours_among(table.bag)

    def read(self, position: Position) -> Reading:
        penalty = sum([position.contents[e.countries[0]].value for e in position.epidemics])
        if position.is_final:
            return Reading(position.points, penalty, _NO_DOUBT, [])
        forecast, mover = self._survey.forecast(position.epidemics), position.mover
        penalty += self._chip_worth * forecast.spread
        points = [
            won - DEAD_MONK_COST * (own & forecast.doomed).bit_count()
            for won, own in zip(position.points, position.monks, strict=True)
        ]
        phase = _phase(forecast, position.to_come)
        if phase == "last" and mover is None:
            return Reading(points, penalty, _LEAST_DOUBT if forecast.spread else _NO_DOUBT, [])
        offer = tuple([character.card for character in position.listed[:_OFFER]])
        aspects: list[Aspect] = [
            (terms.of_table, (mover, self._opener, offer, forecast.bag, position.to_come, phase))
        ]
        for seat, piles in enumerate(position.piles):
            aspects.append((terms.of_cards, (seat, piles, phase, self._lenient)))
        busy = [0.0] * len(points)
        if mover is not None:
            for seat, strike, is_best in _best(self._strikes(position, mover)):
                aspects.append((terms.of_strike, (seat, strike, is_best, phase)))
                busy[seat] = busy[seat] or strike.expected / strike.value
        if phase == "last":
            doubt = _DOUBT_BY_CARD * sqrt(penalty * sum([len(p.hand) for p in position.piles]))
        else:
            aspects += self._later(position, forecast, phase, busy, mover is None)
            doubt = _DOUBT_BY_STAKE * sqrt(penalty + 2 * forecast.bag)
        return Reading(points, penalty, _LEAST_DOUBT + doubt, aspects)

    def _strikes(self, position: Position, mover: Seat) -> list[tuple[Seat, Strike]]:
        held, found = tuple([piles.hand for piles in position.piles]), []
        for index, epidemic in enumerate(position.epidemics):
            value, colours, _ = position.contents[epidemic.countries[0]]
            if anyone_cures(held, colours):
                front = self._survey.present(position, index)
                for runner in self._races.runners(front, held, colours, mover):
                    found.append((runner.seat, _strike(runner, value, colours)))
        return found

    def _later(
        self, position: Position, forecast: Forecast, phase: Phase, busy: list[float], is_near: bool
    ) -> list[Aspect]:
        """`busy` is each seat's chance of spending its cures in this round."""
        held = tuple([hands.all_cards(piles) for piles in position.piles])
        aspects: list[Aspect] = []
        strikes = []
        fronts = self._survey.lasting(position)
        for (names, _, new_chips), front in zip(forecast.clusters, fronts, strict=True):
            prize = self._chip_worth * new_chips
            colours: Cards = ()
            for name in names:
                prize += position.contents[name].value
                colours += position.contents[name].colours
            if not colours or new_chips >= _BRINGS_EVERY_COLOUR:
                colours += self._bag_colours
            colours, lacks = _lacks(held, colours)
            aspects.append((terms.of_cluster, (prize, front.needs, front.coup_needs, lacks, phase)))
            if 0 in lacks and (new_chips or position.contents[names[0]].colours):
                for runner in self._races.runners(front, held, colours, self._opener):
                    value = prize * (1 - busy[runner.seat])
                    strikes.append((runner.seat, _strike(runner, value, colours)))
        return aspects + [(terms.of_next_strike, (*best, is_near)) for best in _best(strikes)]


def _phase(forecast: Forecast, to_come: int) -> Phase:
    left = len(forecast.clusters) + to_come
    if not forecast.bag or left <= 1:
        return "last"
    return "late" if forecast.bag < _LATE_BAG or left <= _LATE_EPIDEMICS else "early"


@lru_cache(maxsize=4096)
def _lacks(held: tuple[Cards, ...], colours: Cards) -> tuple[Cards, tuple[int, ...]]:
    """The colours without repeats, and how many of them each seat has no card for."""
    distinct = tuple(colour for colour in COLOURS if colour in colours)
    return distinct, tuple([hands.lacks(cards, distinct) for cards in held])


def _strike(runner: Runner, value: float, colours: Cards) -> Strike:
    _, turns, opposition = runner
    return Strike(STRIKE_ODDS[opposition][turns] * value, value, turns, opposition, len(colours))


def _best(strikes: list[tuple[Seat, Strike]]) -> Iterator[tuple[Seat, Strike, bool]]:
    """Each seat's best few, and whether it is the very best."""
    seats: list[Seat] = []
    for seat, strike in sorted(strikes, reverse=True):
        if strike.value > 0 and seats.count(seat) < _STRIKES_EACH:
            yield seat, strike, seat not in seats
            seats.append(seat)
