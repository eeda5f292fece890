"""How a game came out at this table, where seats may have been given up."""

from db.kinds import SeatStatus
from db.rows import Result, Table
from rules.values import Outcome, ranks_by


def standings(table: Table, outcome: Outcome) -> Result:
    """A seat that was given up ranks last and cannot win, however the computer played it."""
    stayed = [seat.status == SeatStatus.PLAYING for seat in table.seats]
    merits = [
        (True, -rank) if kept else (False, 0)
        for kept, rank in zip(stayed, outcome.ranks, strict=True)
    ]
    ranks = ranks_by(merits)
    best = [seat for seat, rank in enumerate(ranks) if rank == 1 and stayed[seat]]
    return Result(best if outcome.winners else [], list(ranks), list(outcome.scores))


def by_default(table: Table, winner: int) -> Result:
    """Every rival has resigned or is eliminated."""
    merits = [(seat.seat == winner, seat.status == SeatStatus.PLAYING) for seat in table.seats]
    winners = [winner] if table.seats[winner].status == SeatStatus.PLAYING else []
    return Result(winners, list(ranks_by(merits)), [])
