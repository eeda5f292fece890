"""What a computer player could do with monk chips: wall in, contest, reorder or withdraw."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from rules.pandemonium import walls
from rules.pandemonium.cards import COLOURS, VIRGIN
from rules.pandemonium.computer.outlook import Outlook
from rules.pandemonium.computer.reordering import best_reordering
from rules.pandemonium.grid import NAME, Spaces, each
from rules.pandemonium.isolation import Blockade
from rules.pandemonium.monks import destination_of
from rules.pandemonium.state import Destination, Epidemic
from rules.values import Action, Event, public

_MOST_CHIPS = 3
_CURES = (*COLOURS, VIRGIN, "bishop")

# The weights are tuned by self-play for games that have a winner.
# These multiply an epidemic's worth, for each kind of work on its wall.
_WITH_CURE, _WITHOUT_CURE = 1.35, 1.0
_FOR_A_RIVAL = 0.6
_BEFORE_ITS_FIRST_SPREAD = 0.3
_RUSH = 3.2
_CONTEST = 0.6

# These are in points.
_CHEAPER_CURE = 0.6
_SAVED_MONK = 0.8


class Idea(NamedTuple):
    """Some chips that belong together."""

    worth: float
    """Roughly the points that each of them brings."""
    actions: list[Action]
    reason: Event

    @property
    def destination(self) -> Destination:
        verb, words = self.actions[0]
        return destination_of(verb, words[0])


def ideas(outlook: Outlook, *, shrewd: bool = True) -> list[Idea]:
    """The best first. Only a shrewd player races for an epidemic or fights over it."""
    found = [*_reorderings(outlook), *_withdrawals(outlook), *_unclogging(outlook)]
    for epidemic in outlook.table.epidemics:
        found += _lasting_wall(outlook, epidemic)
        if shrewd and outlook.can_cure(epidemic, outlook.cards):
            found += _seizures(outlook, epidemic)
    allowed = (idea for idea in found if outlook.table.turn.may_spend_on(idea.destination))
    return sorted(allowed, key=lambda idea: -idea.worth)


def _lasting_wall(outlook: Outlook, epidemic: Epidemic) -> Iterator[Idea]:
    if outlook.walled[epidemic] and epidemic not in outlook.table.due:
        return
    gaps = walls.lasting_gaps(outlook.board, outlook.table, epidemic)
    if gaps is None:
        gaps = walls.merged_gaps(outlook.board, outlook.table, epidemic)
    if not gaps:
        return
    has_cure = outlook.can_cure(epidemic, outlook.cards)
    worth = outlook.prize(epidemic) * (_WITH_CURE if has_cure else _WITHOUT_CURE)
    if not (has_cure or outlook.colours[epidemic]) and gaps & outlook.board.around(epidemic.area):
        worth *= _BEFORE_ITS_FIRST_SPREAD
    walled = outlook.with_monks(epidemic, gaps)
    kind = "wall"
    if walled and outlook.seat not in walled.controllers:
        worth *= _FOR_A_RIVAL
        kind = "shared-wall"
    elif has_cure:
        kind = "wall-with-cure"
    reason = public(kind, country=epidemic.name, monks=gaps.bit_count())
    yield Idea(worth / (gaps.bit_count() + 1), _on("place", gaps), reason)


def _seizures(outlook: Outlook, epidemic: Epidemic) -> Iterator[Idea]:
    """Ways to come into control. With the cure in hand, a wall need not outlast the round."""
    if outlook.lead(epidemic) >= 0:
        return
    hand, left = outlook.view.hand, outlook.table.turn.chips_left
    is_ready = outlook.can_cure(epidemic, hand)
    # The chips that this round still holds, if the cure itself is kept back.
    monks = hand.count("monk")
    in_reach = left + monks + monks // 2
    gaps = 0
    if not outlook.walled[epidemic]:
        gaps = (is_ready and walls.gaps(outlook.board, outlook.table, epidemic)) or 0
    if gaps.bit_count() > in_reach or not (walled := outlook.with_monks(epidemic, gaps)):
        return
    for spaces in _ways_in(outlook, epidemic, walled, gaps):
        after, count = outlook.with_monks(epidemic, spaces), spaces.bit_count()
        if spaces and after and outlook.seat in after.controllers:
            value, placings = outlook.values[epidemic], _on("place", spaces)
            if is_ready and count <= in_reach:
                reason = public("rush", country=epidemic.name, monks=count)
                yield Idea(_RUSH * value / count, placings, reason)
            elif count <= _MOST_CHIPS and not spaces & outlook.doomed:
                reason = public("contest", country=epidemic.name, monks=count)
                yield Idea(_CONTEST * value / count, placings, reason)


def _ways_in(
    outlook: Outlook, epidemic: Epidemic, walled: Blockade, gaps: Spaces
) -> Iterator[Spaces]:
    """The gaps alone, or else monks that shut rivals out of the innermost wall."""
    if outlook.seat in walled.controllers:
        yield gaps
        return
    board, table = outlook.board, outlook.table
    yield board.around(epidemic.area) & ~table.all_monks
    shields = [
        shield
        for monk in each(walled.wall & ~table.monks[outlook.seat])
        if not (shield := board.around(monk) & walled.region) & epidemic.area
    ]
    for chosen in [*shields, *(one | other for one, other in combinations(shields, 2))]:
        if chosen.bit_count() <= _MOST_CHIPS:
            yield gaps | chosen


def _withdrawals(outlook: Outlook) -> Iterator[Idea]:
    """Late in a round, a monk in the way of a spread is saved, unless it may yet be of use."""
    exposed = outlook.doomed & outlook.table.monks[outlook.seat]
    hand = outlook.view.hand
    if exposed and len(hand) <= 2 and not any(outlook.can_cure(e, hand) for e in outlook.colours):
        yield Idea(_SAVED_MONK, _on("remove", exposed), public("withdraw"))


def _unclogging(outlook: Outlook) -> Iterator[Idea]:
    """Spare chips push down the cards that cure nothing, so that the cures get cheaper."""
    listed = outlook.table.characters
    cures = [n for n, character in enumerate(listed) if character.card in _CURES]
    if cures and cures[0] > 0 and listed[cures[0]].delay == 0:
        reason = public("cheaper-cure", card=listed[cures[0]].card)
        yield Idea(_CHEAPER_CURE, [Action("chip", ("1",))] * cures[0], reason)


def _reorderings(outlook: Outlook) -> Iterator[Idea]:
    if found := best_reordering(outlook):
        yield Idea(*found)


def _on(verb: str, spaces: Spaces) -> list[Action]:
    return [Action(verb, (NAME[space],)) for space in each(spaces)]
