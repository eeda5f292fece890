"""A seat's chance of winning, from a fitted guess at each disease's final score."""

from collections.abc import Iterable, Mapping, Sequence
from math import tanh
from operator import mul
from typing import NamedTuple, TypeAlias

from rules.plagueinc import ending
from rules.plagueinc.computer import holdings
from rules.plagueinc.computer.holdings import Features, Setting, Site
from rules.plagueinc.computer.survey import Survey
from rules.plagueinc.computer.weights import WEIGHTS
from rules.plagueinc.state import Hand, World
from rules.tuples import with_item
from rules.values import Seat

Weights: TypeAlias = Mapping[str, Sequence[float]]
"""What a unit of each feature is worth in DNA, at each of the `STAGES`."""

STAGES = (0, 4, 11)
"""Rounds before Sudden Death. A weight between two of these lies on the line between them."""
_SUREST = 0.96
"""No guess is as good as a game won, or as bad as one lost."""
_WORTH_OF_A_POINT = 0.0003
"""So that a game which is as good as won or lost is still played for points."""


class Term(NamedTuple):
    """One feature of one disease, in one country if it belongs to one."""

    seat: Seat
    feature: str
    country: str | None = None


def rounds_left(world: World) -> float:
    """Before Sudden Death, once this turn's country is taken."""
    to_take = world.phase in ("start", "country")
    return max(0, world.deck + len(world.face_up) - to_take) / len(world.diseases)


def blend(rounds: float) -> tuple[float, float, float]:
    """How much each stage's weight counts."""
    _, middle, early = STAGES
    if rounds <= middle:
        return 1 - rounds / middle, rounds / middle, 0
    share = min(1, (rounds - middle) / (early - middle))
    return 0, 1 - share, share


def with_kill(world: World, country: str) -> World:
    """The world once the active player has killed the country, with its events not yet drawn."""
    dead = world.land(country)
    diseases = tuple(
        disease._replace(dna=disease.dna + tokens)
        for disease, tokens in zip(world.diseases, dead.tokens, strict=True)
    )
    killer = diseases[world.active]
    return world._replace(
        diseases=with_item(diseases, world.active, killer._replace(kills=(*killer.kills, country))),
        board=tuple(land for land in world.board if land is not dead),
    )


class Judge:
    """Compares positions of one stage of the game."""

    def __init__(self, rounds: float, weights: Weights = WEIGHTS) -> None:
        self.rounds = rounds
        shares = blend(rounds)
        self.weights = {name: sum(map(mul, shares, each)) for name, each in weights.items()}
        self._worths: dict[tuple[Setting, Site], list[float]] = {}

    def weigh(self, features: Features) -> float:
        worth: float = sum(map(mul, map(self.weights.__getitem__, features), features.values()))
        return worth

    def worths(self, setting: Setting, site: Site) -> list[float]:
        """What a country is worth to each seat."""
        worths = self._worths.get((setting, site))
        if worths is None:
            seats = range(len(site.entrants))
            worths = [self.weigh(holdings.features(setting, site, seat)) for seat in seats]
            self._worths[setting, site] = worths
        return worths

    def value(self, world: World, seat: Seat, hand: Hand) -> float:
        """About -1 for a lost game, and 1 for a won one."""
        survey = Survey(world, self.rounds)
        totals = [sum(map(self.weigh, survey.of_disease(each))) for each in world.seats]
        totals[seat] += sum(map(self.weigh, survey.of_hand(seat, hand)))
        countries = [self.worths(survey.setting, site) for site in survey.sites]
        totals = list(map(sum, zip(totals, *countries, strict=True)))
        own = totals.pop(seat)
        lead = own - (max(totals) + sum(totals) / len(totals)) / 2
        value = _SUREST * tanh(lead / self._doubt(world)) + _WORTH_OF_A_POINT * lead
        if world.sudden_death:
            ends, margin = last_turn(survey, seat)
            won = max(-1, min(1, margin))
            return value + ends * (won + _WORTH_OF_A_POINT * margin - value)
        return value

    def terms(self, world: World, seat: Seat, hand: Hand) -> dict[Term, float]:
        """What each feature adds to the seat's lead over the average rival."""
        terms: dict[Term, float] = {}
        for term, amount in described(world, self.rounds, {seat: hand}):
            sign = 1 if term.seat == seat else -1 / (len(world.diseases) - 1)
            terms[term] = terms.get(term, 0) + sign * self.weights[term.feature] * amount
        return terms

    def _doubt(self, world: World) -> float:
        """The lead that makes a win likely. It shrinks as the game's end comes closer."""
        if not world.sudden_death:
            return 18 + self.rounds
        fewest = min(sum([1 for land in world.board if land.tokens[s]]) for s in world.seats)
        return 7 + 2.2 * min(fewest, 5)


def described(
    world: World, rounds: float, hands: Mapping[Seat, Hand]
) -> Iterable[tuple[Term, float]]:
    """Every feature of a position, with those of the hands that are known."""
    survey = Survey(world, rounds)
    for seat in world.seats:
        own = survey.of_disease(seat) + (survey.of_hand(seat, hands[seat]) if seat in hands else [])
        for features in own:
            yield from ((Term(seat, name), amount) for name, amount in features.items())
        for site in survey.sites:
            for name, amount in holdings.features(survey.setting, site, seat).items():
                yield Term(seat, name, site.land.country), amount


def last_turn(survey: Survey, seat: Seat) -> tuple[float, int]:
    """The chance that this turn of Sudden Death ends the game, and the seat's margin if it does."""
    world = survey.world
    victim = max(world.seats, key=survey.extinction)
    if not (chance := survey.extinction(victim)):
        return 0, 0
    for land in survey.world.board:
        if land.tokens[victim]:
            world = with_kill(world, land.country)
    return chance, ending.margin(world, seat)
