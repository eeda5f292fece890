"""Chips on the country list, to have a less harmful pair of epidemics spread."""

from itertools import combinations
from typing import NamedTuple

from rules.pandemonium.computer.outlook import Outlook
from rules.pandemonium.grid import Spaces
from rules.pandemonium.lists import chipped
from rules.pandemonium.state import Epidemic
from rules.values import Action, Event, public

_MOST_CHIPS = 3

# In points, tuned by self-play for games that have a winner.
_MERGE = 5.5
_EMPTY_BAG = 20
_OWN_MONK, _RIVAL_MONK = 1.8, 1.1
_FIRST_CHIP, _CURABLE_CHIP, _OTHER_CHIP = -0.4, 0.3, 0.8
"""The harm of one more chip. An epidemic's first colours are what makes it curable."""


class Harm(NamedTuple):
    """What one epidemic's spreading would cost."""

    growth: float
    merging: float
    own_monks: float
    rival_monks: float

    @property
    def total(self) -> float:
        return self.growth + self.merging + self.own_monks + self.rival_monks


def best_reordering(outlook: Outlook) -> tuple[float, list[Action], Event] | None:
    """The points that each chip brings, the chips, and the harm that they cut most."""
    listed = outlook.table.epidemics
    layers = [outlook.board.around(epidemic.area) for epidemic in listed]
    harms = [_harm(outlook, *pair) for pair in zip(listed, layers, strict=True)]
    totals = [harm.total for harm in harms]

    def jointly(one: int, other: int) -> tuple[float, float]:
        """The harm if the two spreads meet, and if they empty the bag."""
        meeting = _MERGE if outlook.board.reach(layers[one]) & layers[other] else 0
        if (layers[one] | layers[other]).bit_count() < sum(outlook.table.bag):
            return meeting, 0
        return meeting, _EMPTY_BAG if outlook.margin < _EMPTY_BAG else -_EMPTY_BAG

    def harm_of(one: int, other: int) -> float:
        meeting, ending = jointly(one, other)
        return totals[one] + totals[other] + meeting + ending

    def by_reason(one: int, other: int) -> dict[str, float]:
        meeting, ending = jointly(one, other)
        both = Harm(*map(sum, zip(harms[one], harms[other], strict=True)))
        return {
            "milder-spread": both.growth,
            "no-merger": both.merging + meeting,
            "own-monks": both.own_monks,
            "rival-monks": both.rival_monks,
            "end-now" if outlook.margin >= _EMPTY_BAG else "play-on": ending,
        }

    now, worth, best, due = harm_of(0, 1), 0.0, [], (0, 1)
    for one, other in combinations(range(len(listed)), 2):
        if (gain := now - harm_of(one, other)) > worth:
            chips = raising(listed, (listed[one].name, listed[other].name))
            if chips and gain / len(chips) > worth:
                worth, best, due = gain / len(chips), chips, (one, other)
    if not best:
        return None
    before, after = by_reason(0, 1), by_reason(*due)
    kind = max(before, key=lambda kind: before[kind] - after[kind])
    return worth, best, public(kind, due=tuple(listed[index].name for index in due))


def raising(listed: tuple[Epidemic, ...], wanted: tuple[str, str]) -> list[Action]:
    """The chips that bring two countries to the top, or none if that takes more than a turn."""
    chips: list[Action] = []
    while in_the_way := [index for index in (0, 1) if listed[index].name not in wanted]:
        if len(chips) == _MOST_CHIPS:
            return []
        index, change = in_the_way[0], 1
        lowest = max(n for n, epidemic in enumerate(listed) if epidemic.name in wanted)
        if lowest > 2 and listed[lowest].delay > 0:
            index, change = lowest, -1
        chips.append(Action("chip" if change > 0 else "unchip", (listed[index].name,)))
        listed = chipped(listed, index, change)
    return chips


def _harm(outlook: Outlook, epidemic: Epidemic, layer: Spaces) -> Harm:
    table, near, per_chip = outlook.table, outlook.board.reach(layer), _FIRST_CHIP
    if outlook.colours[epidemic]:
        per_chip = _CURABLE_CHIP if outlook.can_cure(epidemic, outlook.cards) else _OTHER_CHIP
    own = table.monks[outlook.seat]
    return Harm(
        growth=per_chip * layer.bit_count(),
        merging=_MERGE * sum([bool(e.area & near) for e in table.epidemics if e is not epidemic]),
        own_monks=_OWN_MONK * (layer & own).bit_count(),
        rival_monks=_RIVAL_MONK * (layer & table.all_monks & ~own).bit_count(),
    )
