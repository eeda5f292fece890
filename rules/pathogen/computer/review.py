"""The review of a finished game: the turns that missed a forced win, or allowed a forced loss."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from rules.pathogen import flow
from rules.pathogen.computer.budget import Spent
from rules.pathogen.computer.candidates import candidates, result
from rules.pathogen.computer.nodes import Node, node_after, node_of
from rules.pathogen.computer.proof import Prover
from rules.pathogen.computer.turns import has_won
from rules.pathogen.state import State
from rules.pathogen.turn_end import END
from rules.pathogen.view import View
from rules.review import Mark, Reach, Review, WholeTurn
from rules.values import Action, Event

DEPTHS = (1, 2, 3)
WORK = 250_000
"""About the number of positions looked at."""
_LISTING_WORK = 5
"""For each turn that is played out through the rules, to name it."""


class _Turn(NamedTuple):
    first_action: int
    state: State
    actions: tuple[Action, ...]
    """Short of its `end`."""

    @property
    def number(self) -> int:
        return self.state.played + 1


def review(state: State, actions: Sequence[Action], work: int = WORK) -> Review:
    """Every turn is searched to one depth before any goes to the next, and the last turn first."""
    prover, played = Prover(work), list(_turns(state, actions))
    verdicts: dict[int, tuple[int, Mark | None]] = {}
    with suppress(Spent):
        for depth in DEPTHS:
            for turn in reversed(played):
                verdicts[turn.number] = depth, _mark(prover, turn, depth)
    numbers, reaches = sorted(verdicts), []
    for depth, run in groupby(numbers, lambda number: verdicts[number][0]):
        covered = list(run)
        reaches.append(Reach(depth, covered[0], covered[-1]))
    marks = (verdicts[number][1] for number in numbers)
    return Review(tuple(filter(None, marks)), tuple(reaches))


def _turns(state: State, actions: Sequence[Action]) -> Iterator[_Turn]:
    """Those after the setup that were played from their first step to their end."""
    start = None
    for index, action in enumerate(actions):
        if state.phase == "panel":
            start = index, state
        elif action == END and start:
            yield _Turn(*start, tuple(actions[start[0] : index]))
        state = flow.perform(state, action).state


def _mark(prover: Prover, turn: _Turn, depth: int) -> Mark | None:
    state, reached = turn.state, result(turn.state, turn.actions)
    played = node_after(state, reached)
    if reached.winner is not None:
        return None
    win = prover.soonest_win(node_of(state), depth)
    if win and any(prover.loses(played, within) for within in range(1, depth)):
        return None
    loss = prover.soonest_win(played, depth)
    if not win and not loss:
        return None
    choices = _choices(prover, state)
    ranked = prover.likeliest_first(choices)
    if win == 1:
        better = next((node for node in ranked if has_won(node.planes, state.seat)), None)
    elif win:
        better = prover.soonest_lost(ranked, win)
    else:
        better = next((node for node in ranked if not prover.wins(node, depth)), None)
    if better is None:
        return None  # The game was lost already.
    told = _told(state, turn.actions), _told(state, choices[better])
    return Mark(turn.number, turn.first_action, state.seat, depth, win, loss, *told)


def _choices(prover: Prover, state: State) -> dict[Node, tuple[Action, ...]]:
    found = [turn.actions for turn in candidates(state)]
    prover.budget.spend(_LISTING_WORK * len(found))
    return {node_after(state, result(state, actions)): actions for actions in found}


def _told(state: State, actions: Sequence[Action]) -> WholeTurn:
    """Its view is from just before `end`, which would hand the board to the rival."""
    events: tuple[Event, ...] = ()
    for action in actions:
        step = flow.perform(state, action)
        state, events = step.state, events + step.events
    return WholeTurn((*actions, END), events, View(None, state))
