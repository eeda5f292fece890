"""How a game came out at this table, where seats may have been given up.

The stored result is the one source of the text, the picture, the ratings and the record.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from db.kinds import GIVEN_UP, SeatStatus
from db.rows import Result, SeatRow, TableSummary, UserId
from rules.values import Outcome, ranks_by

DESERTED, CALLED_OFF = "deserted", "ended"
"""With the ways of giving up a seat, these are the reasons that a table itself gives."""


@dataclass(frozen=True)
class Placing:
    """One person's part in a result."""

    user_id: UserId
    name: str
    seat: int
    rank: int
    status: SeatStatus
    has_won: bool
    is_substitute: bool


def contenders(table: TableSummary) -> list[SeatRow]:
    """The seats that can still win."""
    return [seat for seat in table.seats if seat.status not in GIVEN_UP and not seat.out]


def by_the_rules(table: TableSummary, outcome: Outcome) -> Result:
    """A seat that was given up ranks last and cannot win, however the computer played it."""
    merits = [-rank for rank in outcome.ranks]
    result = decided(table, merits, outcome.reason, bool(outcome.winners), outcome.scores)
    return _explained(table, result, outcome)


def by_default(table: TableSummary, departure: SeatStatus) -> Result:
    """At most one seat is still in the game. If none is, the last to leave has outlasted all."""
    last = [seat.seat for seat in contenders(table)] or [
        change.seat for change in table.seat_changes if change.order == table.seat_changes[-1].order
    ]
    winners = last if len(last) == 1 else []
    merits = [(seat.seat in winners, _merit(table, seat, 0)) for seat in table.seats]
    return Result(winners, list(ranks_by(merits)), [], departure.value)


def deserted(table: TableSummary) -> Result:
    """No person is left, and nobody waits to see which computer would win."""
    return decided(table, [not seat.out for seat in table.seats], DESERTED, has_winner=False)


def called_off(table: TableSummary) -> Result:
    """What stands for the result of a game that has none."""
    return Result([], [1] * len(table.seats), [], CALLED_OFF)


def decided(
    table: TableSummary,
    merits: Sequence[int],
    reason: str,
    has_winner: bool,
    scores: Sequence[int] = (),
) -> Result:
    """A greater merit is better. Below all come the seats that were given up, the first last."""
    pairs = zip(table.seats, merits, strict=True)
    ranks = ranks_by([_merit(table, seat, merit) for seat, merit in pairs])
    best = [s.seat for s in table.seats if ranks[s.seat] == 1 and s.status not in GIVEN_UP]
    return Result(best if has_winner else [], list(ranks), list(scores), reason)


def result_of(table: TableSummary, rules_outcome: Callable[[], Outcome | None]) -> Result:
    """Of a game that is over. The rules are asked only about a result stored with no reason."""
    result = table.result or called_off(table)
    if result.reason:
        return result
    if outcome := rules_outcome():
        return _explained(table, replace(result, reason=outcome.reason), outcome)
    return replace(result, reason=SeatStatus.RESIGNED.value)


def as_outcome(result: Result) -> Outcome:
    return Outcome(tuple(result.winners), tuple(result.ranks), tuple(result.scores), result.reason)


def placings(table: TableSummary, result: Result) -> list[Placing]:
    """Everyone for whom the game counts. Whoever was removed, or handed a seat on, is left out."""
    starters = {change.seat: change.user_id for change in reversed(table.seat_changes)}
    seated = [
        Placing(
            *(seat.user_id, seat.name, seat.seat, result.ranks[seat.seat], seat.status),
            has_won=seat.seat in result.winners,
            is_substitute=starters.get(seat.seat, seat.user_id) != seat.user_id,
        )
        for seat in table.seats
        if seat.user_id and seat.status != SeatStatus.REMOVED
    ]
    takeovers = {change.user_id: change for change in table.seat_changes if change.is_takeover}
    at_table = {seat.user_id for seat in table.seats}
    losers = [c for c in takeovers.values() if c.status in GIVEN_UP and c.user_id not in at_table]
    replaced = [
        Placing(
            *(change.user_id, change.name, change.seat, rank, change.status),
            has_won=False,
            is_substitute=starters[change.seat] != change.user_id,
        )
        for rank, change in enumerate(reversed(losers), start=len(table.seats) + 1)
    ]
    return [*seated, *replaced]


def _merit(table: TableSummary, seat: SeatRow, merit: int) -> tuple[bool, int]:
    if seat.status not in GIVEN_UP:
        return True, merit
    return False, max((c.order for c in table.seat_changes if c.seat == seat.seat), default=-1)


def _explained(table: TableSummary, result: Result, outcome: Outcome) -> Result:
    passed_over = [
        seat.seat
        for seat in table.seats
        if seat.status != SeatStatus.PLAYING and result.ranks[seat.seat] > outcome.ranks[seat.seat]
    ]
    return replace(result, by_rules=True, passed_over=passed_over)
