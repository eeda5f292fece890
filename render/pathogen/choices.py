"""What the side to play may choose, and where it leads. Menus and pictures both show it."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from render.menu import Focus
from rules.pathogen import character_phase, panel_phase, setup, token_phase
from rules.pathogen.computer.lookahead import turn_ends
from rules.pathogen.ending import full_stacks, victory
from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF, SQUARES, Square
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


def with_units(position: Position, focus: Focus) -> Position:
    """The position with the part of a spend that a menu path has settled."""
    if position.phase != "spend" or not focus:
        return position
    if all(path(position, act)[: len(focus)] != focus for act in token_phase.actions(position)):
        return position
    words = tuple(NAMES[square] for square, units in units_in(focus).items() for _ in range(units))
    return token_phase.perform(position, Action("spend", words)).state.but(phase="spend")


def setup_squares(position: Position, focus: Focus) -> list[Square]:
    actions = setup.infections if position.phase == "infect" else setup.placements
    return [
        SQUARES[action.words[0]]
        for action in actions(position)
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
