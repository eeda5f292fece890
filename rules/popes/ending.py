"""How a finished game is ranked."""

from rules.popes.state import Board
from rules.values import Outcome, Seat, ranks_by

_REASONS = {0: "died-together", 1: "last-standing"}
"""By the number of towns alive."""


def outcome(board: Board) -> Outcome | None:
    if board.agenda:
        return None
    ranks = ranks_by([(town.population, -town.fell_among) for town in board.towns])
    return Outcome(
        winners=tuple(seat for seat, rank in enumerate(ranks) if rank == 1),
        ranks=ranks,
        scores=tuple(town.population for town in board.towns),
        reason=_REASONS.get(len(board.living), "round-limit"),
    )


def eliminated(board: Board) -> tuple[Seat, ...]:
    """A fallen town may still have to aim the Death Ship or pass the Inquisition on."""
    involved = {*board.living, *(task.seat for task in board.agenda)}
    return tuple(seat for seat in range(len(board.towns)) if seat not in involved)
