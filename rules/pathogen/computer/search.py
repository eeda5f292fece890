"""`hard`'s search: alpha-beta over the likeliest turns, ever deeper until its work is spent."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from operator import itemgetter

from rules.pathogen.computer import turns
from rules.pathogen.computer.budget import Budget, Spent
from rules.pathogen.computer.fitted import Evaluation, white_of
from rules.pathogen.computer.nodes import Node, Planes, Tokens
from rules.pathogen.grid import Square

WON = 100_000
"""Less the turns played, so that a nearer win weighs more."""

_DECIDED = WON // 2
_DEEPEST = 9
_ROOT_WIDTH = 24
_WIDTH = 8
_ROOT_IN_FULL = 6
_IN_FULL = 3
"""The turns after so many get a shallower search first, and a full one only if they do well."""
_SPENDS_OF_A_TRIP = 2
"""A long route has dozens of spends, which would crowd out every other route."""
_CHECK_WORK = 2
"""Looking for a winning reply takes about as long as weighing this many turns."""


class Search:
    """Every node that it enters has been checked: the side to play there cannot win at once."""

    def __init__(self, evaluation: Evaluation, work: int) -> None:
        self._evaluation = evaluation
        self._budget = Budget(work)
        self._shortlists: dict[Node, list[Node]] = {}
        self._refuters: dict[int, tuple[int, ...]] = {}
        """By turn, where the Characters stood after the latest turn that cut a search short."""

    def best(self, choices: Sequence[Node], *, is_one_trip: bool = False) -> Node:
        """Of the nodes that one side's turns lead to, none of them won already."""
        ranked = sorted(choices, key=self._evaluation.worth, reverse=True)
        spends = len(ranked) if is_one_trip else _SPENDS_OF_A_TRIP + 1
        # These checks are outside the budget, so that a turn that loses at once is always seen.
        safe = _varied(ranked, spends, Budget(_CHECK_WORK * len(ranked)))
        order = list(islice(safe, _ROOT_WIDTH))
        if len(order) < 2:
            return (order or ranked)[0]
        with suppress(Spent):
            for depth in range(2, _DEEPEST + 1):
                if abs(self._best_of(order, depth, -WON, WON, _ROOT_IN_FULL)) > _DECIDED:
                    break
        return order[0]

    def shortlist(self, node: Node, width: int) -> list[Node]:
        """Where the side's best turns lead at a glance, of those that leave no winning reply."""
        weighed = sorted(self._weighed(node, turns.trips(node)), key=itemgetter(0), reverse=True)
        ranked = (Node(node.map, *rest, 1 - node.seat, node.played + 1) for _, rest in weighed)
        return list(islice(_varied(ranked, _SPENDS_OF_A_TRIP, self._budget), width))

    def _best_of(self, order: list[Node], depth: int, floor: int, ceiling: int, full: int) -> int:
        """The best goes to the front of the list as soon as it is known, for the next search."""
        for rank, child in enumerate(order.copy()):
            is_late = rank >= full and depth > 2
            if is_late and -self._worth(child, depth - 2, -floor - 1, -floor) <= floor:
                continue
            worth = -self._worth(child, depth - 1, -ceiling, -floor)
            if worth > floor:
                floor = worth
                order.insert(0, order.pop(rank))
                if floor >= ceiling:
                    break
        return floor

    def _worth(self, node: Node, depth: int, floor: int, ceiling: int) -> int:
        """For the side to play, as far as it lies between the floor and the ceiling."""
        if turns.is_out_of_turns(node):
            return 0
        if depth == 1:
            return self._last_turn(node, floor, ceiling)
        if node not in self._shortlists:
            self._shortlists[node] = self.shortlist(node, _WIDTH)
        if order := self._shortlists[node]:
            return self._best_of(order, depth, floor, ceiling, _IN_FULL)
        return node.played - WON if turns.trips(node) else self._skipped(node)

    def _last_turn(self, node: Node, floor: int, ceiling: int) -> int:
        """One turn that is good enough ends this, so the rest need not be weighed."""
        trips, refuter = turns.trips(node), self._refuters.get(node.played)
        if not trips:
            return self._skipped(node)
        own = slice(2 * node.seat, 2 * node.seat + 2)
        trips.sort(key=lambda trip: trip[0][own] != refuter)
        best = max(floor, node.played - WON)
        for worth, rest in self._weighed(node, trips):
            if worth > best:
                child = Node(node.map, *rest, 1 - node.seat, node.played + 1)
                self._budget.spend(_CHECK_WORK)
                if not turns.wins_at_once(child):
                    best = worth
                    if best >= ceiling:
                        self._refuters[node.played] = child.characters[own]
                        break
        return best

    def _skipped(self, node: Node) -> int:
        following = turns.skipped(node)
        if following is None:
            return 0
        if turns.wins_at_once(following):
            return node.played - WON
        return self._evaluation.worth(following)

    def _weighed(
        self, node: Node, trips: Sequence[turns.Trip]
    ) -> Iterator[tuple[int, tuple[Planes, tuple[Square, ...], Tokens]]]:
        """Each turn's worth, and the parts of its node. Few are wanted whole."""
        colours, planes, _, _, seat, _ = node
        evaluation, white = self._evaluation, white_of(colours)
        for characters, panel, squares in trips:
            spends = turns.spends(node, squares)
            self._budget.spend(1 + len(spends))
            standing = evaluation.of_characters(colours, planes, characters, panel, seat)
            for spend in spends:
                after = planes ^ spend
                yield (
                    standing + evaluation.of_tokens(white, after, seat),
                    (after, characters, panel),
                )


def _varied(ranked: Iterable[Node], spends_of_a_trip: int, budget: Budget) -> Iterator[Node]:
    kept: Counter[object] = Counter()
    for node in ranked:
        trip = node.characters, node.panel
        if kept[trip] < spends_of_a_trip:
            budget.spend(_CHECK_WORK)
            if not turns.wins_at_once(node):
                kept[trip] += 1
                yield node
