"""What the side to play may choose, and where it leads. Menus and pictures both show it."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from render.menu import Focus
from rules.pathogen import character_phase, legal, panel_phase, token_phase
from rules.pathogen.computer.lookahead import turn_ends
from rules.pathogen.ending import full_stacks, victory
from rules.pathogen.grid import (
    NAMES,
    QUADRANT_NAMES,
    QUADRANT_OF,
    SQUARES,
    Square,
    members_of,
    shortest_line,
)
from rules.pathogen.panel import Offset
from rules.pathogen.routes import Walk, open_walks
from rules.pathogen.state import CHARACTERS
from rules.pathogen.view import Position
from rules.values import Action

Prize: TypeAlias = Literal["win", "settle", "none"]


def path(position: Position, action: Action) -> Focus:
    """The groups that an action of the setup or a spend is in, from the widest."""
    if position.phase == "spend":
        names = [NAMES[target.square] for target in token_phase.targets_now(position)]
        return tuple(f"{name}+{action.words.count(name)}" for name in names)
    square = SQUARES[action.words[0]]
    if position.phase == "infect":
        return (QUADRANT_NAMES[QUADRANT_OF[square]],)
    return (CHARACTERS[position.character_for(position.seat, square)],)


def units_in(focus: Focus) -> dict[Square, int]:
    """The part of a spend that a menu path has settled."""
    parts = (word.partition("+") for word in focus)
    return {SQUARES[name]: int(n) for name, _, n in parts if name in SQUARES and n.isdecimal()}


def units_left(position: Position, focus: Focus) -> int:
    due = len(token_phase.actions(position)[0].words)
    return due - sum(units_in(known(position, focus)).values())


def known(position: Position, focus: Focus) -> Focus:
    """The menu path if it leads anywhere in this position, and otherwise the first menu's."""
    if not focus or position.phase not in ("infect", "spend"):
        return ()
    leads_on = any(path(position, act)[: len(focus)] == focus for act in legal.actions(position))
    return focus if leads_on else ()


def with_units(position: Position, focus: Focus) -> Position:
    """The position with the part of a spend that a menu path has settled."""
    if position.phase != "spend" or not known(position, focus):
        return position
    words = tuple(NAMES[square] for square, units in units_in(focus).items() for _ in range(units))
    return token_phase.perform(position, Action("spend", words)).state.but(phase="spend")


def setup_squares(position: Position, focus: Focus) -> list[Square]:
    return [
        SQUARES[action.words[0]]
        for action in legal.actions(position)
        if path(position, action)[: len(focus)] == focus
    ]


def panel_ways(position: Position) -> dict[Action, Offset]:
    """Each legal Panel action, with the steps that it gives."""
    return {act: way for act, way in panel_phase.choices(position) if open_walks(position, way)}


def moves(position: Position) -> list[Walk]:
    return open_walks(position, character_phase.marker_offset(position, position.seat))


def prize(position: Position, actions: Iterable[Action]) -> Prize:
    """The best that a turn going on with one of these actions can achieve."""
    ends = [end for action in actions for end in turn_ends(position, action)]
    if any(map(victory, ends)):
        return "win"
    return "settle" if any(map(full_stacks, ends)) else "none"


def deciding_squares(position: Position) -> tuple[Square, ...]:
    """The line or the four Settlements with which this turn ends the game, if it does."""
    if position.ending == "settlements":
        return tuple(members_of(position.settlements[position.seat]))
    if position.ending == "line" or position.phase == "end":
        return shortest_line(position.held(position.seat))
    return ()
