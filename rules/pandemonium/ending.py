"""Points, the shared penalty and the winners."""

from rules.pandemonium.state import Epidemic, Tabletop, Tally
from rules.values import Outcome, ranks_by

COUNTRY_POINTS = 3
COLOUR_POINTS = 5
DEAD_MONK_COST = 2


def value_of(table: Tabletop, epidemic: Epidemic) -> int:
    """What eradicating it earns, and what it costs everybody if it survives."""
    return points(Tally(epidemic.countries, table.chips_in(epidemic)))


def points(tally: Tally) -> int:
    """A player's own points, before the shared penalty. Black chips are worth nothing."""
    won = COUNTRY_POINTS * len(tally.countries) + COLOUR_POINTS * sum(tally.chips[1:])
    return won - DEAD_MONK_COST * tally.dead


def penalty(table: Tabletop) -> int:
    return sum(value_of(table, epidemic) for epidemic in table.epidemics)


def outcome(table: Tabletop) -> Outcome | None:
    """Most points wins, then most country cards. If everybody is below zero, nobody does."""
    if table.ending is None:
        return None
    scores = tuple(points(tally) - penalty(table) for tally in table.tallies)
    ranks = ranks_by([(scores[seat], len(table.tallies[seat].countries)) for seat in table.seats])
    winners = tuple(seat for seat in table.seats if ranks[seat] == 1 and scores[seat] >= 0)
    return Outcome(winners, ranks, scores, table.ending)
