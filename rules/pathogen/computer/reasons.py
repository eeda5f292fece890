"""Why `normal` chose as it did: the check or the term of its evaluation that decided."""

from collections.abc import Sequence
from statistics import fmean

from rules.pathogen.computer import opening
from rules.pathogen.computer.candidates import Candidate, loses, result
from rules.pathogen.computer.evaluation import WIN, gap, terms
from rules.pathogen.computer.lookahead import after
from rules.pathogen.ending import victory
from rules.pathogen.grid import SQUARES, names_of
from rules.pathogen.routes import walks
from rules.pathogen.state import CHARACTERS, State
from rules.tuples import with_item
from rules.values import Action, Event, public


def in_the_setup(state: State, action: Action, actions: Sequence[Action]) -> Event:
    worth = opening.worth(state, action)
    if state.phase == "start":
        if worth < 0:
            return public("start-lost")
        is_any_worse = any(opening.worth(state, other) < worth for other in actions)
        return public("start-safe" if is_any_worse else "start-any")
    if state.phase == "infect":
        is_nearer = -worth < gap(state.held(state.seat))
        return public("infect-line", count=-worth) if is_nearer else public("infect-any")
    square = SQUARES[action.words[0]]
    character = CHARACTERS[state.character_for(state.seat, square)]
    return public("place", character=character, count=len(walks(state.map, square)))


def for_ending(state: State) -> Event:
    ending = victory(state)
    return public(f"win-{ending}" if ending else "end")


def for_turn(state: State, turn: Candidate, ranked: Sequence[Candidate]) -> Event:
    if turn.worth == WIN:
        return for_ending(after(state, turn.actions))
    if loses(result(state, turn.actions), state.seat):
        return public("lost")
    if turn is not ranked[0]:
        return public("safe")
    others = [other for other in ranked if other.actions[0] != turn.actions[0]]
    usual = [_merits(state, other.stacks) for other in others]
    before, merits = _merits(state, state.stacks), _merits(state, turn.stacks)
    leads = {
        kind: merit - fmean(other[kind] for other in usual or [before])
        for kind, merit in merits.items()
        if merit > before[kind]
    }
    kind = max(leads, key=leads.__getitem__, default=None)
    if kind is None or leads[kind] <= 0:
        return public("even")
    return public(kind, squares=names_of(_squares_behind(state, turn, kind)))


def _merits(state: State, stacks: Sequence[int]) -> dict[str, int]:
    """The terms of the evaluation that a turn can change, each under its kind of reason."""
    own = terms(stacks, state.settlements, state.seat)
    rival = terms(stacks, state.settlements, 1 - state.seat)
    return {
        "block": -rival.line,
        "line": own.line,
        "settle": own.settlements,
        "spread": own.squares,
        "clear": -rival.squares,
        "build": own.stacks,
        "lower": -rival.stacks,
    }


def _squares_behind(state: State, turn: Candidate, kind: str) -> list[int]:
    """Those of a spend that the gain needs. Each in turn is left out, if the gain survives that."""
    stacks, needed = tuple(turn.stacks), []
    merit = _merits(state, stacks)[kind]
    for square, stack in enumerate(state.stacks):
        if stack != stacks[square]:
            without = with_item(stacks, square, stack)
            if _merits(state, without)[kind] < merit:
                needed.append(square)
            else:
                stacks = without
    return needed
