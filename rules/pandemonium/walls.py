"""Where monks would matter: the gaps in the smallest wall, and the spaces that shift control."""

from functools import lru_cache

from rules.pandemonium.board import Board
from rules.pandemonium.grid import Spaces, each, union
from rules.pandemonium.isolation import Blockade, blockade, enclosing
from rules.pandemonium.state import Epidemic, Tabletop
from rules.tuples import with_item
from rules.values import Seat


def next_spreads(board: Board, table: Tabletop) -> Spaces:
    """Where chips will land if the round ends with the list as it is."""
    return 0 if table.ending else board.around(union(e.area for e in table.due))


def round_ends_game(board: Board, table: Tabletop, to_come: int) -> bool:
    """Whether the next spreads, as things stand, empty the bag or leave a single epidemic."""
    if table.ending:
        return False
    areas, bag, grown = [e.area for e in table.epidemics], sum(table.bag), 0
    for due in table.due:
        if due.area & grown:
            break
        bag -= board.around(due.area).bit_count()
        near = board.reach(board.reach(due.area))
        grown = board.reach(due.area) | union(area for area in areas if area & near)
        areas = [grown, *(area for area in areas if not area & near)]
    return bag <= 0 or len(areas) + to_come <= 1


def gaps(board: Board, table: Tabletop, epidemic: Epidemic) -> Spaces | None:
    """The fewest empty spaces that monks must fill to isolate the epidemic now."""
    return smallest_cut(board, epidemic.area, table.infected & ~epidemic.area, table.all_monks)


def lasting_gaps(board: Board, table: Tabletop, epidemic: Epidemic) -> Spaces | None:
    """The same for a wall that outlives the next spreads, or `None` if they will merge it."""
    own, others = _after_spreads(board, table, epidemic)
    return smallest_cut(board, own, union(others), table.all_monks)


def merged_gaps(board: Board, table: Tabletop, epidemic: Epidemic) -> Spaces | None:
    """The same for one wall around the epidemic and all that the next spreads will join to it."""
    own, others = _after_spreads(board, table, epidemic)
    rest = union(others)
    joined = board.flood(own, rest)
    return smallest_cut(board, joined, rest & ~joined, table.all_monks) if rest & ~joined else None


def _after_spreads(
    board: Board, table: Tabletop, epidemic: Epidemic
) -> tuple[Spaces, list[Spaces]]:
    areas = [e.area for e in table.epidemics]
    areas[:2] = map(board.reach, areas[:2])
    return areas.pop(table.epidemics.index(epidemic)), areas


def lead(walled: Blockade, seat: Seat) -> int:
    """How many more monks the seat has in the wall than its best rival."""
    return walled.counts[seat] - max(walled.counts[:seat] + walled.counts[seat + 1 :])


def footholds(board: Board, table: Tabletop, epidemic: Epidemic, seat: Seat) -> dict[Spaces, int]:
    """The spaces inside a wall where one more monk improves the seat's lead, with the new lead."""
    walled = blockade(board, table, epidemic)
    if walled is None:
        return {}
    others = table.infected & ~epidemic.area
    leads = {}
    for space in each(walled.region & ~epidemic.area):
        monks = with_item(table.monks, seat, table.monks[seat] | space)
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
    reach = board.reach
    while True:
        taken = sum(came_from)
        layers, entered, left = [source], 0, source
        exits, free = source, ~taken
        # `reach` includes the exits themselves, which is the step back through a taken space.
        while (entries := reach(exits) & passable & ~(exits & free | entered)) and not (
            entries & sink
        ):
            entered |= entries
            exits = entries & free
            if pushed_back := entries & taken:
                for space in each(pushed_back):
                    exits |= came_from[space]
            exits &= ~left
            layers.append(exits)
            left |= exits
        if not entries:
            return entered & ~left
        _add_path(board, came_from, layers, next(each(entries & sink)))


def _add_path(
    board: Board, came_from: dict[Spaces, Spaces], layers: list[Spaces], end: Spaces
) -> None:
    """Walk back from the sink through the search's layers of exits, rerouting older paths."""
    led_to = {before: space for space, before in came_from.items()}
    taken, entry = sum(came_from), end
    for exits in reversed(layers):
        choices = board.neighbours[entry] & exits or entry
        before = choices & -choices
        if before == entry:
            del came_from[entry]
        elif entry != end:
            came_from[entry] = before
        entry = led_to.get(before, end) if before & taken else before
