"""What is left of a turn, in every legal way, each with `normal`'s opinion of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.pathogen import token_phase, turn_end
from rules.pathogen.computer.evaluation import advantage
from rules.pathogen.computer.lookahead import after, can_win, journeys
from rules.pathogen.grid import SQUARES
from rules.pathogen.state import SIGNS, State
from rules.values import Action, Seat


class Candidate(NamedTuple):
    worth: int
    actions: tuple[Action, ...]
    """Short of the turn's `end`."""
    stacks: Sequence[int]


def candidates(state: State) -> Iterator[Candidate]:
    seat, settlements = state.seat, state.settlements
    for actions, path in journeys(state):
        targets = token_phase.targets(state, path)
        if not targets:
            yield Candidate(advantage(state.stacks, settlements, seat), actions, state.stacks)
            continue
        for spend in token_phase.spends(seat, targets):
            stacks = list(state.stacks)
            for name in spend.words:
                stacks[SQUARES[name]] += SIGNS[seat]
            yield Candidate(advantage(stacks, settlements, seat), (*actions, spend), stacks)


def best_first(found: Sequence[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda candidate: -candidate.worth)


def result(state: State, actions: Sequence[Action]) -> State:
    """The position after these steps and the turn's `end`."""
    return turn_end.perform(after(state, actions), turn_end.END).state


def loses(reply: State, seat: Seat) -> bool:
    """Whether the seat has left its rival a winning turn."""
    return not reply.ending and reply.seat != seat and can_win(reply)
