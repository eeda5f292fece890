"""Positions drawn as text.

A square is `.` (white) or `#` (black), followed by what is on it: `p3` or `d3` for three Plague or
Doctor tokens, `p*` or `d*` for a Settlement, and then `P`lague, de`M`on, `D`octor or `A`ngel.
Rows left out are black. Characters left out wait on the last row, out of the way. A diagram may
have fewer squares of a colour than a real map, so it is not audited.
"""

import re

from rules import GAMES
from rules.pathogen.computer.lookahead import turn_ends
from rules.pathogen.grid import NAMES, SQUARES
from rules.pathogen.state import DOCTORS, PLAGUES, State
from tests.rules.driver import Driver

GAME = GAMES["pathogen"]
STRIPES = "WWWWWW/BBBBBB/WWWWWW/BBBBBB/WWWWWW/BBBBBB"
OPEN = """
    .  .  .  .  .  .
    .  .  .  .  .  .
    .  .  .P .  .  .
    .  .  .  .D .  .
    .  .  .  .  .  .
    #M .  .  .  .  #A
"""

_CELL = re.compile(r"([.#])(?:([pd])([1-5*]))?([PMDA])?")


def table(diagram, seat, panel, **changes):
    """The start of a turn. `panel` has the Plague token's spot and then the Doctor token's."""
    cells = diagram.split()
    cells += ["#"] * (len(NAMES) - len(cells))
    for square, waiting in zip((30, 31, 34, 35), ("#M", "#A", ".P", ".D"), strict=True):
        if waiting[1] not in diagram:
            cells[square] = waiting
    colours, stacks, settlements, characters = "", [0] * len(NAMES), [0, 0], {}
    for square, cell in enumerate(cells):
        colour, owner, height, character = _CELL.fullmatch(cell).groups()
        colours += "W" if colour == "." else "B"
        characters[character] = square
        if height == "*":
            settlements["pd".index(owner)] |= 1 << square
        elif height:
            stacks[square] = int(height) * (1 if owner == "p" else -1)
    return State(
        colours,
        handicap=4,
        phase="panel",
        seat=seat,
        played=2,
        stacks=tuple(stacks),
        settlements=tuple(settlements),
        characters=tuple(characters[letter] for letter in "PMDA"),
        panel=tuple(None if spot == "-" else spot for spot in panel.split()),
    ).but(**changes)


def plagues(diagram, panel="v2 w2", **changes):
    """By default, `panel x2` is one step to the right, `y2` two and `z2` three."""
    return table(diagram, PLAGUES, panel, **changes)


def doctors(diagram, panel="v2 w4", **changes):
    """By default, `panel w2` is one step to the right, `x2` two and `y2` three."""
    return table(diagram, DOCTORS, panel, **changes)


def play(state, line):
    return Driver(GAME, state, audits=False).do(line).state


def events(state, line):
    return Driver(GAME, state, audits=False).do(line).events


def legal(state):
    """The legal actions, without their verb."""
    return {" ".join(action.words) for action in GAME.actions(state, state.seat)}


def all_turns(state):
    """Each legal turn, as the position in which it waits for `end`."""
    return [end for action in GAME.actions(state, state.seat) for end in turn_ends(state, action)]


def refusal(state, text):
    return Driver(GAME, state).error(text)


def refused(state, text):
    return refusal(state, text).rule


def at(state, name):
    """A square's tokens or Settlement, as a diagram writes them."""
    square = SQUARES[name]
    for owner, built in zip("pd", state.settlements, strict=True):
        if built >> square & 1:
            return f"{owner}*"
    stack = state.stacks[square]
    return f"{'p' if stack > 0 else 'd'}{abs(stack)}" if stack else ""
