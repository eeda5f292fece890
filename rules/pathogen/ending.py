"""The two ways to win, and the outcome."""

from rules.pathogen.grid import QUADRANTS, Square, has_line
from rules.pathogen.state import SETTLEMENT_HEIGHT, SIDES, Ending, State
from rules.values import Outcome, ranks_by


def full_stacks(state: State) -> list[Square]:
    """The stacks that become Settlements when this turn ends."""
    placed = dict.fromkeys(state.trace.placed if state.trace else ())
    return [square for square in placed if abs(state.stacks[square]) == SETTLEMENT_HEIGHT]


def victory(state: State) -> Ending | None:
    """How the side to play wins by ending its turn now, if it does."""
    seat = state.seat
    if has_line(state.held(seat)):
        return "line"
    if state.settlements[seat].bit_count() + len(full_stacks(state)) == len(QUADRANTS):
        return "settlements"
    return None


def outcome(state: State) -> Outcome | None:
    if state.ending is None:
        return None
    won = [seat == state.winner for seat in range(len(SIDES))]
    winners = () if state.winner is None else (state.winner,)
    return Outcome(winners, ranks_by(won), (0, 0), state.ending)
