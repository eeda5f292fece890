"""Who plays whom in the next round, and in which seat. A table of one is a bye."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, combinations, pairwise, permutations, product

from bot.leagues import scoring
from db.leagues import League

Seating = list[int]
"""Entrants, by seat."""

_BYE = -1
_TIME_IN_A_SEAT = 10
"""More than a whole table's sitting where it sat last time."""

# What a pair costs. Each outweighs all of those below it, summed over a round.
_REPEAT = 10**16
_THIRD_TIME_IN_A_SEAT = 10**13
_POINTS_APART = 10**5
_SAME_SEAT_DUE = 10**3


def next_round(league: League, fewest: int) -> list[Seating]:
    """`fewest` is the smallest table that the game allows."""
    if not league.is_swiss:
        return _round_robin(len(league.entrants), league.round)
    history = _History(league)
    tables = _pairs(history) if league.table_size == 2 else _groups(history, league, fewest)
    return [history.seated(table) for table in tables]


def round_robin_length(entrants: int) -> int:
    return entrants if entrants % 2 else entrants - 1


def _round_robin(entrants: int, played: int) -> list[Seating]:
    """The circle method. Matching a round at a time can leave a later one with only repeats."""
    circle = round_robin_length(entrants)
    tables = []
    for step in range(1, circle // 2 + 1):
        pair = [(played + step) % circle, (played - step) % circle]
        tables.append(pair if step % 2 else pair[::-1])
    left_over = [played] if circle == entrants else [played, circle]
    return [*tables, left_over[::-1] if played % 2 else left_over]


class _History:
    """What the earlier rounds mean for the next."""

    def __init__(self, league: League) -> None:
        rows = [row for row in scoring.standings(league) if not row.entrant.withdrawn]
        self.order = [row.entrant.number for row in rows]
        self.points = {row.entrant.number: row.points for row in rows}
        self.byes = scoring.byes(league)
        self.met: Counter[tuple[int, int]] = Counter()
        self.seats: dict[int, list[int]] = {entrant.number: [] for entrant in league.entrants}
        for table in (pairing.entrants for pairing in league.pairings if pairing.entrants[1:]):
            self.met.update(permutations(table, 2))
            for seat, entrant in enumerate(table):
                self.seats[entrant].append(seat)

    def lead(self, entrant: int) -> int:
        """At tables of two, how many more times they have sat first than second."""
        return self.seats[entrant].count(0) - self.seats[entrant].count(1)

    def repeats(self, entrant: int, table: Sequence[int]) -> int:
        """A third meeting is worse than two second ones."""
        return sum(self.met[entrant, rival] ** 2 for rival in table)

    def seated(self, table: Sequence[int]) -> Seating:
        """In the seats that they have had least, and then in others than last time."""
        if not any(self.seats[entrant] for entrant in table):
            return list(table)
        staleness = {
            entrant: [self._staleness(entrant, seat) for seat in range(len(table))]
            for entrant in table
        }
        # Where nothing else decides, the lower in the standings goes first.
        seatings = permutations(table[::-1])
        return list(min(seatings, key=lambda s: sum([staleness[e][n] for n, e in enumerate(s)])))

    def _staleness(self, entrant: int, seat: int) -> int:
        had = self.seats[entrant]
        return _TIME_IN_A_SEAT * had.count(seat) + (had[-1:] == [seat])


def _pairs(history: _History) -> list[Seating]:
    import networkx

    order = history.order
    position = {entrant: index for index, entrant in enumerate([*order, _BYE])}
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations(order, 2):
        distance = position[other] - position[one]
        graph.add_edge(one, other, weight=_cost(history, one, other) + distance)
    if len(order) % 2:
        fewest_byes = min(history.byes[entrant] for entrant in order)
        for entrant in (entrant for entrant in order if history.byes[entrant] == fewest_byes):
            above_last = _apart(history, entrant, order[-1])
            graph.add_edge(entrant, _BYE, weight=above_last + len(order) - position[entrant])
    pairs = [sorted(pair, key=position.__getitem__) for pair in networkx.min_weight_matching(graph)]
    pairs.sort(key=lambda pair: (_BYE in pair, position[pair[0]]))
    return [[entrant for entrant in pair if entrant != _BYE] for pair in pairs]


def _cost(history: _History, one: int, other: int) -> int:
    leads = history.lead(one), history.lead(other)
    clash = min(map(abs, leads)) if leads[0] * leads[1] > 0 else 0
    seats = _THIRD_TIME_IN_A_SEAT if clash > 1 else _SAME_SEAT_DUE * clash
    return _REPEAT * history.repeats(one, [other]) + seats + _apart(history, one, other)


def _apart(history: _History, one: int, other: int) -> int:
    half_points = 2 * (history.points[one] - history.points[other])
    return round(_POINTS_APART * half_points**2)


def _groups(history: _History, league: League, fewest: int) -> list[Seating]:
    sizes = _sizes(len(history.order), league.table_size, fewest)
    from_the_last = history.order[::-1]
    next_to_rest = sorted(from_the_last, key=history.byes.__getitem__)
    resting = next_to_rest[: len(history.order) - sum(sizes)]
    playing = [entrant for entrant in history.order if entrant not in resting]
    tables = [playing[start:end] for start, end in pairwise(accumulate(sizes, initial=0))]
    while _swap_to_avoid_a_repeat(history, tables):
        pass
    return [*tables, *([entrant] for entrant in resting)]


def _sizes(people: int, most: int, fewest: int) -> list[int]:
    """As few tables as will do, as even as can be. A smaller table is better than a bye."""
    count = min(math.ceil(people / most), people // fewest)
    seated = min(people, count * most)
    return [seated // count + (table < seated % count) for table in range(count)]


def _swap_to_avoid_a_repeat(history: _History, tables: list[Seating]) -> bool:
    """Between the nearest tables in the standings at which it helps."""
    for high, low in sorted(combinations(range(len(tables)), 2), key=lambda at: at[1] - at[0]):
        upper, lower = tables[high], tables[low]
        for one, other in product(reversed(upper), lower):
            above = [entrant for entrant in upper if entrant != one]
            below = [entrant for entrant in lower if entrant != other]
            now = history.repeats(one, above) + history.repeats(other, below)
            if history.repeats(other, above) + history.repeats(one, below) < now:
                tables[high], tables[low] = [*above, other], [one, *below]
                return True
    return False
