"""The Token Phase: the Quota is spent on the squares that the Character left or passed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple, TypeAlias

from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF, SQUARES, Square, names_of
from rules.pathogen.state import DOCTORS, QUOTAS, SETTLEMENT_HEIGHT, SIGNS, State, Trace
from rules.values import Action, Seat, Step, public

_CORNERS = tuple(map(QUADRANT_OF.index, range(len(QUADRANT_NAMES))))


class Target(NamedTuple):
    """A square that can take units of the Quota."""

    square: Square
    height: int
    """The spender's tokens, or the opponent's as a number below zero."""
    limit: int


Units: TypeAlias = tuple[int, ...]
"""How much of the Quota each target gets."""


def targets(state: State, path: Sequence[Square]) -> tuple[Target, ...]:
    """A path's squares with room, but not its end, another Character's or a Settlement."""
    seat, found = state.seat, []
    for square in sorted(path[:-1], key=NAMES.__getitem__):
        shielded = square != path[0] and square in state.characters
        if not shielded and not state.settlements[seat] >> square & 1:
            height = state.height(seat, square)
            limit = SETTLEMENT_HEIGHT - 1 if state.has_settled(seat, square) else SETTLEMENT_HEIGHT
            if height < limit:
                found.append(Target(square, height, limit))
    return tuple(found)


def targets_now(state: State) -> tuple[Target, ...]:
    assert state.trace is not None
    return targets(state, state.trace.path)


def actions(state: State) -> tuple[Action, ...]:
    return spends(state.seat, targets_now(state))


@lru_cache(maxsize=2048)
def spends(seat: Seat, squares: tuple[Target, ...]) -> tuple[Action, ...]:
    names = [NAMES[target.square] for target in squares]
    return tuple(_spend_of(names, units) for units in shares(seat, squares))


def shares(seat: Seat, squares: Sequence[Target]) -> tuple[Units, ...]:
    """Every legal way to share the Quota among the targets."""
    return _shares(seat, _shape(seat, squares))


def _spend_of(names: Sequence[str], units: Units) -> Action:
    words: tuple[str, ...] = ()
    for name, count in zip(names, units, strict=True):
        words += (name,) * count
    return Action("spend", words)


def _shape(seat: Seat, squares: Sequence[Target]) -> tuple[Target, ...]:
    """The targets without what makes no difference to the rules, so that many share an answer."""
    quota, shape = QUOTAS[seat], []
    for square, height, limit in squares:
        if limit - height > quota:
            enemies = max(-quota, min(height, 0)) if seat == DOCTORS else 0
            shape.append(Target(0, enemies, SETTLEMENT_HEIGHT - 1))
        else:
            shape.append(Target(_CORNERS[QUADRANT_OF[square]], height, limit))
    return tuple(shape)


@lru_cache(maxsize=512)
def _shares(seat: Seat, squares: tuple[Target, ...]) -> tuple[Units, ...]:
    rooms = [target.limit - target.height for target in squares]
    return tuple(
        units
        for units in _splits(spendable(seat, squares), rooms)
        if second_six(squares, units) is None and _keeps_own_rule(seat, squares, units)
    )


def _splits(total: int, rooms: Sequence[int]) -> Iterator[Units]:
    if len(rooms) == 1:
        if total <= rooms[0]:
            yield (total,)
        return
    for first in range(min(total, rooms[0]), -1, -1):
        for rest in _splits(total - first, rooms[1:]):
            yield (first, *rest)


def spendable(seat: Seat, squares: Sequence[Target]) -> int:
    """The whole Quota, or as much as fits when one stack in each Quadrant may reach six."""
    up_to_five = sum(SETTLEMENT_HEIGHT - 1 - target.height for target in squares)
    sixes = {QUADRANT_OF[t.square] for t in squares if t.limit == SETTLEMENT_HEIGHT}
    return min(QUOTAS[seat], up_to_five + len(sixes))


def second_six(squares: Sequence[Target], units: Sequence[int]) -> int | None:
    """A Quadrant in which two stacks would become Settlements."""
    settled = []
    for (square, height, _), count in zip(squares, units, strict=True):
        if height + count == SETTLEMENT_HEIGHT:
            if QUADRANT_OF[square] in settled:
                return QUADRANT_OF[square]
            settled.append(QUADRANT_OF[square])
    return None


def _keeps_own_rule(seat: Seat, squares: Sequence[Target], units: Units) -> bool:
    if seat == DOCTORS:
        return removals(squares, units) == due_removals(squares)
    return uneven_pair(squares, units) is None


def removals(squares: Sequence[Target], units: Units) -> int:
    return sum(min(n, -t.height) for t, n in zip(squares, units, strict=True) if t.height < 0)


def due_removals(squares: Sequence[Target]) -> int:
    """The Doctors remove all the Plague tokens that their Quota allows."""
    return min(QUOTAS[DOCTORS], sum(-target.height for target in squares if target.height < 0))


def uneven_pair(squares: Sequence[Target], units: Units) -> tuple[Square, Square] | None:
    """The Plagues spread evenly: no square gets two more than one that could take a unit of it."""
    for more, fewer in permutations(range(len(units)), 2):
        target = squares[fewer]
        if units[more] >= units[fewer] + 2 and target.height + units[fewer] < target.limit:
            evener = list(units)
            evener[more] -= 1
            evener[fewer] += 1
            if second_six(squares, evener) is None:
                return squares[more].square, target.square
    return None


def perform(state: State, action: Action) -> Step[State]:
    """Units clear the rival's tokens from a square before they add any."""
    seat, trace = state.seat, state.trace
    assert trace is not None
    sign, stacks = SIGNS[seat], list(state.stacks)
    removed: list[Square] = []
    placed: list[Square] = []
    for name in action.words:
        square = SQUARES[name]
        if stacks[square] * sign < 0:
            removed.append(square)
        else:
            placed.append(square)
        stacks[square] += sign
    trace = Trace(seat, trace.degrees, trace.route, trace.path, tuple(removed), tuple(placed))
    spent = state.but(phase="end", stacks=tuple(stacks), trace=trace)
    cleared = [square for square in dict.fromkeys(removed) if stacks[square] * sign >= 0]
    event = public(
        "spend",
        seat=seat,
        removed=names_of(removed),
        cleared=names_of(cleared),
        placed=names_of(placed),
    )
    return Step(spent, (event,))
