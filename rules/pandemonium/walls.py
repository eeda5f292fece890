"""Where monks would matter: the gaps in the smallest wall, and the spaces that shift control."""

from functools import lru_cache

from rules.pandemonium.board import Board
from rules.pandemonium.grid import Spaces, each, union
from rules.pandemonium.isolation import Blockade, blockade, enclosing
from rules.pandemonium.state import Epidemic, Table, swapped
from rules.values import Seat


def next_spreads(board: Board, table: Table) -> Spaces:
    """Where chips will land if the round ends with the list as it is."""
    return 0 if table.ending else board.around(union(e.area for e in table.due))


def gaps(board: Board, table: Table, epidemic: Epidemic) -> Spaces | None:
    """The fewest empty spaces that monks must fill to isolate the epidemic now."""
    return smallest_cut(board, epidemic.area, table.infected & ~epidemic.area, table.all_monks)


def lasting_gaps(board: Board, table: Table, epidemic: Epidemic) -> Spaces | None:
    """The same for a wall that outlives the next spreads, or `None` if they will merge it."""
    areas = {e: board.reach(e.area) if e in table.due else e.area for e in table.epidemics}
    own = areas.pop(epidemic)
    return smallest_cut(board, own, union(areas.values()), table.all_monks)


def lead(walled: Blockade, seat: Seat) -> int:
    """How many more monks the seat has in the wall than its best rival."""
    return walled.counts[seat] - max(walled.counts[:seat] + walled.counts[seat + 1 :])


def footholds(board: Board, table: Table, epidemic: Epidemic, seat: Seat) -> dict[Spaces, int]:
    """The spaces inside a wall where one more monk improves the seat's lead, with the new lead."""
    walled = blockade(board, table, epidemic)
    if walled is None:
        return {}
    others = table.infected & ~epidemic.area
    leads = {}
    for space in each(walled.region & ~epidemic.area):
        monks = swapped(table.monks, seat, table.monks[seat] | space)
        after = enclosing(board, epidemic.area, others, monks)
        if after and lead(after, seat) > lead(walled, seat):
            leads[space] = lead(after, seat)
    return leads


@lru_cache(maxsize=1024)
def smallest_cut(board: Board, source: Spaces, sink: Spaces, blocked: Spaces) -> Spaces | None:
    """A minimum vertex cut, the nearest to the source, or `None` if source and sink touch.

    It routes as many disjoint paths as it can. Each space has an entry and an exit, with room for
    one path between them, and the cut is where the last search gets in but not out.
    """
    if board.reach(source) & sink:
        return None
    passable = (board.land & ~blocked | sink) & ~source
    came_from: dict[Spaces, Spaces] = {}
    while True:
        taken = sum(came_from)
        layers, entered, left = [source], 0, source
        while (entries := _entries(board, layers[-1], taken) & passable & ~entered) and not (
            entries & sink
        ):
            entered |= entries
            pushed_back = union(came_from[space] for space in each(entries & taken))
            layers.append((entries & ~taken | pushed_back) & ~left)
            left |= layers[-1]
        if not entries:
            return entered & ~left
        _add_path(board, came_from, layers, next(each(entries & sink)))


def _entries(board: Board, exits: Spaces, taken: Spaces) -> Spaces:
    # `reach` includes the exits themselves, which is the step back through a taken space.
    return board.reach(exits) & ~(exits & ~taken)


def _add_path(
    board: Board, came_from: dict[Spaces, Spaces], layers: list[Spaces], end: Spaces
) -> None:
    """Walk back from the sink through the search's layers of exits, rerouting older paths."""
    led_to = {before: space for space, before in came_from.items()}
    taken, entry = sum(came_from), end
    for exits in reversed(layers):
        before = next(each(board.around(entry) & exits or entry))
        if before == entry:
            del came_from[entry]
        elif entry != end:
            came_from[entry] = before
        entry = led_to.get(before, end) if before & taken else before
