"""The ways of losing a seat in a running game, and what becomes of the game."""

from collections.abc import Sequence

from bot.tables import endings, handoffs, lobby, results, waits
from bot.tables.refused import Refused
from bot.tables.transaction import Transaction, is_playable
from db.kinds import GIVEN_UP, SeatStatus, Status, VoteKind
from db.plans import Planning
from db.rows import FormerPlayer, SeatChange, SeatRow, Table
from rules.computer import Level

STAND_IN_LEVEL = Level.NORMAL


def give_up(transaction: Transaction, seat: SeatRow, status: SeatStatus) -> None:
    """By the player's own choice: a resignation, or the deletion of their data."""
    _depart(transaction, [seat], status, tells=False)


def forfeit(transaction: Transaction, *seats: SeatRow) -> None:
    """It ranks and rates like a resignation. Seats that forfeit together share their rank."""
    transaction.require(Status.PLAYING, Status.SHELVED)
    if held := [seat for seat in seats if seat.holder and not seat.out]:
        _depart(transaction, held, SeatStatus.FORFEITED)


def free(transaction: Transaction, seat: SeatRow) -> None:
    """A forfeit that ends no game, and that the player undoes by taking the seat back."""
    _depart(transaction, [seat], SeatStatus.FORFEITED, may_return=True)


def remove(transaction: Transaction, seat: SeatRow) -> None:
    """A forfeit if the player's time has run out. Otherwise nobody gains or loses by it."""
    if waits.is_silent(seat):
        forfeit(transaction, seat)
    else:
        transaction.table.rated = False
        _depart(transaction, [seat], SeatStatus.REMOVED)


def has_outlasted_all(table: Table, seat: SeatRow) -> bool:
    return results.contenders(table) == [seat] and len(table.seats) > 1


def claim_win(transaction: Transaction, seat: SeatRow) -> None:
    """Nobody has to finish a game against seats that have lost already."""
    table = transaction.table
    if not has_outlasted_all(table, seat):
        raise Refused("rivals-remain")
    ways = [change.status for change in table.seat_changes if change.status in GIVEN_UP]
    transaction.mover = seat
    endings.finish(transaction, results.by_default(table, ways[-1] if ways else SeatStatus.LEFT))


def would_end_game(table: Table, seat: SeatRow) -> bool:
    """If the seat were given up."""
    rivals = [other for other in results.contenders(table) if other is not seat]
    return len(rivals) <= 1 or not any(other.holder for other in table.seats if other is not seat)


def vacate(transaction: Transaction, seat: SeatRow, may_return: bool) -> None:
    table = transaction.table
    if seat.holder:
        table.former_players.append(FormerPlayer(seat.holder, seat.seat, may_return))
    seat.counter += 1
    seat.planning = Planning()
    seat.removal_at = seat.covered_turn = seat.wait = None
    seat.away = seat.passing = seat.hushed = False
    waits.drop_votes_on(transaction, seat, VoteKind.REMOVE, VoteKind.TIMEOUT)
    table.votes = [vote for vote in table.votes if vote.proposer != seat.seat]
    for vote in table.votes:
        vote.ballots.pop(seat.seat, None)
    if seat.seat == table.actor:
        table.actor = table.nudge_at = None
        handoffs.forget_undo(transaction, "handoff")


def note_change(table: Table, seats: Sequence[SeatRow], is_takeover: bool = False) -> None:
    # A turn under way may yet be undone, and a window's rows would show who has answered.
    row = table.shown_log if table.undo_depth or table.shown_window else table.log_length
    order = len(table.seat_changes)
    table.seat_changes += [
        SeatChange(order, row, seat.seat, seat.user_id, seat.name, seat.status, is_takeover)
        for seat in seats
        if seat.user_id
    ]


def _depart(
    transaction: Transaction,
    seats: Sequence[SeatRow],
    status: SeatStatus,
    *,
    tells: bool = True,
    may_return: bool = False,
) -> None:
    table = transaction.table
    leavers = {seat.seat: [seat.holder] if tells and seat.holder else [] for seat in seats}
    for seat in seats:
        vacate(transaction, seat, may_return)
        seat.status = status
    note_change(table, seats)
    lobby.pass_host_on(transaction)
    is_deserted = not any(seat.holder for seat in table.seats)
    # Then it is for the last rival to claim the win, or to play on. A league waits for neither.
    is_no_concession = may_return or status == SeatStatus.LEFT
    may_go_on = is_no_concession and not is_deserted and not table.arbitrated
    if len(results.contenders(table)) <= 1 and not may_go_on:
        result = results.by_default(table, status)
    elif is_deserted:
        result = results.deserted(table)
    else:
        result = None
    if result and is_playable(table):
        for seat in seats if status == SeatStatus.FORFEITED else ():
            transaction.announce("forfeited-last", seat=seat.seat, leavers=[*leavers[seat.seat]])
        endings.finish(transaction, result)
        return
    notice = {
        SeatStatus.RESIGNED: "resigned",
        SeatStatus.REMOVED: "removed",
        SeatStatus.FORFEITED: "forfeited",
        SeatStatus.LEFT: "left",
    }[status]
    for seat in seats:
        seat.level, seat.offered = STAND_IN_LEVEL, True
        transaction.announce(
            "freed" if may_return else notice, seat=seat.seat, leavers=[*leavers[seat.seat]]
        )
