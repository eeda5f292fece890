"""The uses of monk chips that the search considers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rules.pandemonium import lists
from rules.pandemonium.cards import COLOURS, VIRGIN
from rules.pandemonium.computer.hard import hands
from rules.pandemonium.computer.hard.forecast import Survey
from rules.pandemonium.computer.hard.position import Position
from rules.pandemonium.computer.reordering import raising
from rules.pandemonium.grid import NAME, SPACE, Spaces, each
from rules.pandemonium.monks import destination_of
from rules.pandemonium.state import Destination, Epidemic
from rules.values import Action

_LONGEST_WALL = 6
_LONGEST_REORDERING = 2


class Errand(NamedTuple):
    """Some chips that belong together, and go the same way."""

    actions: tuple[Action, ...]

    @property
    def destination(self) -> Destination:
        verb, words = self.actions[0]
        return destination_of(verb, words[0])

    def run(self, position: Position) -> Position:
        """On the map, a step that an earlier errand has taken must not be among these."""
        if self.actions[0].verb in ("place", "remove"):
            return position.toggled(sum([SPACE[action.words[0]] for action in self.actions]))
        if self.destination == "countries":
            return position._replace(epidemics=_reordered(position.epidemics, self.actions))
        listed = position.listed
        for _, (place,) in self.actions:
            listed = lists.chipped(listed, int(place) - 1, 1)
        return position._replace(listed=listed)


def errands(survey: Survey, position: Position) -> list[Errand]:
    doomed = survey.forecast(position.epidemics).doomed
    walls = dict.fromkeys(_building(survey, position))
    found = [_on("place", gaps, doomed) for gaps in walls if 0 < gaps.bit_count() <= _LONGEST_WALL]
    withdrawals = dict.fromkeys([doomed & position.monks[position.actor]])
    withdrawals |= dict.fromkeys(_breaches(survey, position))
    found += [_on("remove", monks, 0) for monks in withdrawals if monks]
    return [*found, *_reorderings(position.epidemics), *_shuffles(position)]


def _building(survey: Survey, position: Position) -> Iterator[Spaces]:
    seat = position.actor
    fronts = survey.lasting(position)
    for index, epidemic in enumerate(position.epidemics):
        colours = position.contents[epidemic.name].colours
        if any(hands.cure(piles.hand, colours) for piles in position.piles):
            fronts.append(survey.present(position, index))
    for front in fronts:
        yield front.claims[seat]
        yield front.coups[seat]


def _breaches(survey: Survey, position: Position) -> Iterator[Spaces]:
    """A monk of the actor's, in each wall whose epidemic a rival is ready to eradicate."""
    for index, epidemic in enumerate(position.epidemics):
        colours = position.contents[epidemic.name].colours
        for seat, piles in enumerate(position.piles):
            if seat != position.actor and hands.cure(piles.hand, colours):
                front = survey.present(position, index)
                if not front.needs[seat]:
                    yield next(each(front.wall & position.monks[position.actor]), 0)


@lru_cache(maxsize=256)
def _reorderings(epidemics: tuple[Epidemic, ...]) -> tuple[Errand, ...]:
    """The ways to have another pair spread. A chip on the last card is a way to wait."""
    ways = [raising(epidemics, (one.name, other.name)) for one, other in combinations(epidemics, 2)]
    ways.append([Action("chip", (epidemics[-1].name,))])
    return tuple(Errand(tuple(way)) for way in ways if 0 < len(way) <= _LONGEST_REORDERING)


@lru_cache(maxsize=1024)
def _reordered(listed: tuple[Epidemic, ...], actions: tuple[Action, ...]) -> tuple[Epidemic, ...]:
    for verb, (name,) in actions:
        index = [epidemic.name for epidemic in listed].index(name)
        listed = lists.chipped(listed, index, 1 if verb == "chip" else -1)
    return listed


def _shuffles(position: Position) -> Iterator[Errand]:
    """A chip on the cheapest character changes what the next player is offered."""
    if any(character.card in (*COLOURS, VIRGIN) for character in position.listed[:3]):
        yield Errand((Action("chip", ("1",)),))


@lru_cache(maxsize=1024)
def _on(verb: str, spaces: Spaces, last: Spaces) -> Errand:
    ordered = [*each(spaces & ~last), *each(spaces & last)]
    return Errand(tuple([Action(verb, (NAME[space],)) for space in ordered]))
