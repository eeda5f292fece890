"""Where routes lead on a map, worked out once for each square."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from rules.pathogen.grid import NAMES, SIZE, Square, Squares
from rules.pathogen.panel import Offset
from rules.pathogen.state import State
from rules.values import Action

DIRECTIONS: dict[str, Offset] = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}
_LONGEST_ROUTE = 5
_MAPS_KEPT = 32


class Walk(NamedTuple):
    """A route followed from a square, on a map with nothing in the way."""

    action: Action
    path: tuple[Square, ...]
    entered: Squares


@lru_cache(maxsize=_MAPS_KEPT)
def steps(colours: str) -> tuple[Mapping[str, Square], ...]:
    """From each square, by direction, the next square of its own world."""
    table: list[dict[str, Square]] = [{} for _ in colours]
    for start in range(len(colours)):
        for onward, back, stop, stride in (
            ("r", "l", start - start % SIZE + SIZE, 1),
            ("d", "u", len(colours), SIZE),
        ):
            for square in range(start + stride, stop, stride):
                if colours[square] == colours[start]:
                    table[start][onward], table[square][back] = square, start
                    break
    return tuple(table)


@lru_cache(maxsize=_MAPS_KEPT * len(NAMES))
def walks(colours: str, start: Square) -> Mapping[Offset, list[Walk]]:
    """Every route that stays on the map, by the offset on the Panel that it is shortest for."""
    table = steps(colours)
    found: dict[Offset, list[Walk]] = {}
    growing: list[tuple[str, tuple[Square, ...], Squares]] = [("", (start,), 0)]
    for route, path, entered in growing:
        exits = table[path[-1]]
        for direction, longer, reach in _extensions(route):
            if direction in exits:
                square = exits[direction]
                walk = Walk(_action(start, longer), (*path, square), entered | 1 << square)
                found.setdefault(reach, []).append(walk)
                growing.append((longer, walk.path, walk.entered))
    return found


def open_walks(state: State, offset: Offset) -> list[Walk]:
    """The moves of the side to play: none enters an enemy Settlement or stops on a Character."""
    characters, walls = state.characters, state.settlements[1 - state.seat]
    return [
        walk
        for start in state.own_squares
        for walk in walks(state.map, start).get(offset, ())
        if not walk.entered & walls and walk.path[-1] not in characters
    ]


def open_offsets(state: State) -> set[Offset]:
    """The offsets for which `open_walks` finds a move."""
    characters, walls = state.characters, state.settlements[1 - state.seat]
    offsets = set()
    for start in state.own_squares:
        for offset, ways in walks(state.map, start).items():
            for _, path, entered in ways:
                if not entered & walls and path[-1] not in characters:
                    offsets.add(offset)
                    break
    return offsets


@cache
def _extensions(route: str) -> tuple[tuple[str, str, Offset], ...]:
    """Each step that keeps a route a shortest one, with the longer route and its offset."""
    longer = [(direction, route + direction) for direction in DIRECTIONS]
    return tuple(
        (direction, way, reach)
        for direction, way in longer
        if sum(map(abs, reach := offset_of(way))) == len(way) <= _LONGEST_ROUTE
    )


def route_for(offset: Offset) -> str:
    """One of the shortest routes. The others are its steps in another order."""
    x, y = offset
    return "u" * -y + "d" * y + "l" * -x + "r" * x


def offset_of(route: str) -> Offset:
    return route.count("r") - route.count("l"), route.count("d") - route.count("u")


@cache
def _action(start: Square, route: str) -> Action:
    return Action("move", (NAMES[start], route))
