"""A rule of thumb: win if you can, leave the opponent no win, or else gain the most ground."""

from collections.abc import Sequence
from functools import lru_cache

from rules.chance import Chance
from rules.pathogen import panel_phase, turn_end
from rules.pathogen.grid import (
    OPPOSITE_EDGES,
    QUADRANT_OF,
    QUADRANTS,
    SIZE,
    SQUARES,
    WHOLE_MAP,
    Squares,
    around,
    has_line,
    joined,
    set_of,
)
from rules.pathogen.lookahead import turn_ends
from rules.pathogen.position import SETTLEMENT_HEIGHT, SETUP_PHASES, SIGNS, Position
from rules.pathogen.routes import open_walks, walks
from rules.values import Action, Seat

# House values. By the squares that a line still lacks, and by the Settlements built.
_LINE_WORTH = (400, 60, 36, 20, 10, 4, 1)
_SETTLEMENTS_WORTH = (0, 14, 32, 60, 400)
_MOST_CHECKED = 60
"""How many of the best turns are checked for a winning reply, so that a lost game is not slow."""


def suggest(position: Position, actions: Sequence[Action], chance: Chance) -> Action:
    if len(actions) == 1:
        return actions[0]
    actions = chance.shuffled(actions)
    if position.phase in SETUP_PHASES:
        return max(actions, key=lambda action: _setup_worth(position, action))
    turns = [(action, end) for action in actions for end in turn_ends(position, action)]
    for action, end in turns:
        if turn_end.victory(end):
            return action
    turns.sort(key=lambda turn: _worth(turn[1], 1 - position.seat) - _worth(turn[1], position.seat))
    for action, end in turns[:_MOST_CHECKED]:
        reply = turn_end.perform(end, turn_end.END).state
        if reply.ending or reply.seat == position.seat or not _can_win(reply):
            return action
    return turns[0][0]


def _setup_worth(position: Position, action: Action) -> int:
    """Opening tokens go toward a line, and Characters where they have many routes."""
    if position.phase == "start":
        return 0
    square = SQUARES[action.words[0]]
    if position.phase == "infect":
        return -_gap(position.held(position.seat) | 1 << square, 0, 0)
    return len(walks(position.map, square)) // 3


def _can_win(position: Position) -> bool:
    held = position.held(position.seat)
    # Two Settlements can be built in one turn.
    may_settle_all = position.settlements[position.seat].bit_count() >= len(QUADRANTS) - 2
    for action, way in panel_phase.choices(position):
        for walk in open_walks(position, way):
            if has_line(held | set_of(walk.path[:-1])) or (
                may_settle_all and _may_settle(position, walk.path)
            ):
                chosen = panel_phase.perform(position, action).state
                if any(map(turn_end.victory, turn_ends(chosen, walk.action))):
                    return True
    return False


def _may_settle(position: Position, path: Sequence[int]) -> bool:
    """Whether the path has a stack in every Quadrant that the side to play has yet to settle."""
    stacks = set_of(square for square in path[:-1] if position.height(position.seat, square) > 0)
    return all((stacks | position.settlements[position.seat]) & q for q in QUADRANTS)


def _worth(position: Position, seat: Seat) -> int:
    sign, built = SIGNS[seat], position.settlements[seat]
    held, contested = built, 0
    tallest = [SETTLEMENT_HEIGHT if built & quadrant else 0 for quadrant in QUADRANTS]
    for square, stack in enumerate(position.stacks):
        if stack * sign > 0:
            held |= 1 << square
            tallest[QUADRANT_OF[square]] = max(tallest[QUADRANT_OF[square]], stack * sign)
        elif stack * sign < -1:
            contested |= 1 << square
    gap = _gap(held, contested, position.settlements[1 - seat])
    return (
        _LINE_WORTH[min(gap, SIZE)]
        + _SETTLEMENTS_WORTH[tallest.count(SETTLEMENT_HEIGHT)]
        + sum(tallest)
        + 2 * held.bit_count()
    )


@lru_cache(maxsize=4096)
def _gap(held: Squares, contested: Squares, walls: Squares) -> int:
    """The fewest squares that would finish a line, with each contested one counted twice."""
    fewest = SIZE
    for near, far in OPPOSITE_EDGES:
        reached, bordered = joined(held & near, held), 0
        for gap in range(fewest):
            if reached & far:
                fewest = gap
                break
            border = (around(reached) | near) & (WHOLE_MAP ^ walls)
            reached = joined(reached | border & ~contested | bordered, held)
            bordered = border
    return fewest
