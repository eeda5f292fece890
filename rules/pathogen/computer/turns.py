"""Whole turns from a `Node`. A test holds them equal to the turns that the rules allow."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from rules.pathogen import panel_phase, token_phase
from rules.pathogen.computer.nodes import (
    EVERY_PLANE,
    SETTLEMENTS,
    Node,
    Planes,
    Tokens,
    column,
    height_on,
    listed,
    plane,
)
from rules.pathogen.grid import (
    QUADRANT_OF,
    QUADRANTS,
    Square,
    Squares,
    has_line,
    set_of,
)
from rules.pathogen.routes import walks
from rules.pathogen.state import MOST_TURNS, QUOTAS, SETTLEMENT_HEIGHT, State
from rules.pathogen.token_phase import Target
from rules.values import Seat

Trip: TypeAlias = tuple[tuple[Square, ...], Tokens, Squares]
"""A turn short of its spend: the Characters and the Panel after it, and where it may spend."""

_has_line = lru_cache(maxsize=1 << 15)(has_line)


class _Way(NamedTuple):
    panel: Tokens
    end: Square
    passed: Squares
    entered: Squares


def trips(node: Node) -> list[Trip]:
    """None, if the side must be skipped."""
    colours, planes, characters, tokens, seat, _ = node
    walls = plane(planes, 1 - seat, SETTLEMENT_HEIGHT)
    built, occupied = plane(planes, seat, SETTLEMENT_HEIGHT), set_of(characters)
    found = []
    for index in (2 * seat, 2 * seat + 1):
        before, start, after = characters[:index], characters[index], characters[index + 1 :]
        free = ~(occupied ^ 1 << start | built)
        found += [
            ((*before, end, *after), panel, passed & free)
            for panel, end, passed, entered in ways(colours, start, seat, tokens)
            if not entered & walls and end not in characters
        ]
    return found


def spends(node: Node, squares: Squares) -> tuple[Planes, ...]:
    """Each legal spend on these squares, as the bits that it flips."""
    return _spends(node.seat, squares, node.planes & (squares * EVERY_PLANE | SETTLEMENTS))


def successors(node: Node) -> Iterator[Node]:
    """Where each legal turn leads."""
    colours, planes, _, _, seat, played = node
    for characters, panel, squares in trips(node):
        for spend in spends(node, squares):
            yield Node(colours, planes ^ spend, characters, panel, 1 - seat, played + 1)


def skipped(node: Node) -> Node | None:
    """Where a side with no turn leaves the game, unless that draws it."""
    following = node._replace(seat=1 - node.seat, played=node.played + 1)
    return following if trips(following) else None


def is_out_of_turns(node: Node) -> bool:
    return node.played >= MOST_TURNS


def has_won(planes: Planes, seat: Seat) -> bool:
    built = plane(planes, seat, SETTLEMENT_HEIGHT)
    return _has_line(plane(planes, seat, 1)) or built.bit_count() == len(QUADRANTS)


def wins_at_once(node: Node) -> bool:
    """Whether the side to play has a winning turn."""
    colours, planes, characters, tokens, seat, _ = node
    if is_out_of_turns(node):
        return False
    held, walls = plane(planes, seat, 1), plane(planes, 1 - seat, SETTLEMENT_HEIGHT)
    built = plane(planes, seat, SETTLEMENT_HEIGHT)
    takeable = ~plane(planes, 1 - seat, QUOTAS[seat])
    sites = _last_sites(planes, seat, built)
    for start in characters[2 * seat : 2 * seat + 2]:
        if not sites and not _has_line(held | _range(colours, start, seat, tokens) & takeable):
            continue
        free = ~(set_of(characters) ^ 1 << start | built)
        for _, end, passed, entered in ways(colours, start, seat, tokens):
            # Spends are tried only where taking every square on the way would be enough.
            is_enough = _has_line(held | passed & free & takeable) or (
                sites and all(passed & site for site in sites)
            )
            if is_enough and not entered & walls and end not in characters:
                for spend in spends(node, passed & free):
                    if has_won(planes ^ spend, seat):
                        return True
    return False


def is_a_turn_away(node: Node, seat: Seat) -> bool:
    """If not, the seat cannot win in its next turn, wherever the Panel's tokens are by then.

    The rival's turn cannot change that, since it never adds to the seat's tokens or takes its own.
    """
    planes, start = node.planes, 2 * seat
    held, takeable = plane(planes, seat, 1), ~plane(planes, 1 - seat, QUOTAS[seat])
    for square in node.characters[start : start + 2]:
        for quarter in _quarters(node.map, square):
            if _has_line(held | quarter & takeable):
                return True
    return bool(_last_sites(planes, seat, plane(planes, seat, SETTLEMENT_HEIGHT)))


@lru_cache(maxsize=1 << 10)
def _quarters(colours: str, start: Square) -> list[Squares]:
    """For each diagonal direction, every square that a route that way leaves or passes."""
    quarters = []
    for across, down in product((-1, 1), repeat=2):
        ahead = [
            walk
            for (x, y), routes in walks(colours, start).items()
            if x * across >= 0 and y * down >= 0
            for walk in routes
        ]
        quarters.append(set_of(square for walk in ahead for square in walk.path[:-1]))
    return quarters


def _last_sites(planes: Planes, seat: Seat, built: Squares) -> list[Squares]:
    """If one Quota might build every missing Settlement, the stacks that could become each."""
    others = len(QUADRANTS) - built.bit_count() - 1
    tall = plane(planes, seat, SETTLEMENT_HEIGHT - QUOTAS[seat] + others)
    sites = [tall & quadrant for quadrant in QUADRANTS if not built & quadrant]
    return sites if all(sites) else []


@lru_cache(maxsize=1 << 12)
def ways(colours: str, start: Square, seat: Seat, tokens: Tokens) -> tuple[_Way, ...]:
    """A Character's routes for each free spot of the Panel, with nothing in the way."""
    routes = walks(colours, start)
    return tuple(
        _Way(panel, path[-1], (entered | 1 << start) ^ 1 << path[-1], entered)
        for panel, offset in _panel_moves(seat, tokens)
        for _, path, entered in routes.get(offset, ())
    )


@lru_cache(maxsize=1 << 12)
def _range(colours: str, start: Square, seat: Seat, tokens: Tokens) -> Squares:
    """Every square that one of those routes leaves or passes."""
    squares = 0
    for way in ways(colours, start, seat, tokens):
        squares |= way.passed
    return squares


@lru_cache(maxsize=1 << 10)
def _panel_moves(seat: Seat, tokens: Tokens) -> list[tuple[Tokens, tuple[int, int]]]:
    state = State("", 0, "panel", seat, panel=tokens)
    return [
        (panel_phase.perform(state, action).state.panel, offset)
        for action, offset in panel_phase.choices(state)
    ]


@lru_cache(maxsize=1 << 13)
def _spends(seat: Seat, squares: Squares, planes: Planes) -> tuple[Planes, ...]:
    built, targets = plane(planes, seat, SETTLEMENT_HEIGHT), []
    for square in listed(squares):
        has_settled = built & QUADRANTS[QUADRANT_OF[square]]
        limit = SETTLEMENT_HEIGHT - 1 if has_settled else SETTLEMENT_HEIGHT
        if (height := height_on(planes, seat, square)) < limit:
            targets.append(Target(square, height, limit))
    if not targets:
        return (0,)
    flips = [_flips(seat, target) for target in targets]
    return tuple(
        [sum(map(list.__getitem__, flips, units)) for units in token_phase.shares(seat, targets)]
    )


@lru_cache(maxsize=1 << 11)
def _flips(seat: Seat, target: Target) -> list[Planes]:
    """By the units that a square is given."""
    square, height, limit = target
    before = column(seat, square, height)
    return [before ^ column(seat, square, after) for after in range(height, limit + 1)]
