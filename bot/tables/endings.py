"""Every game ends here, in whatever way."""

from collections.abc import Sequence
from dataclasses import replace

from bot.tables import results, showing
from bot.tables.transaction import Transaction
from db.kinds import OwedKind, SeatStatus, Status
from db.plans import Planning
from db.rows import Deed, Result


def finish(transaction: Transaction, result: Result) -> None:
    table = transaction.table
    has_everyone_moved = all(seat.has_moved for seat in table.seats)
    table.rated = table.rated and has_everyone_moved
    table.result = replace(result, rates_forfeits=bool(table.began_rated and has_everyone_moved))
    told = [s for s in table.seats if s.holder and not showing.is_present(transaction, s)]
    showing.post(transaction, OwedKind.FINAL, told)
    table.moved_at = transaction.now
    _close(transaction)


def stop(
    transaction: Transaction,
    merits: Sequence[int],
    reason: str,
    *,
    has_winner: bool = True,
    scores: Sequence[int] = (),
) -> None:
    """End the game at once, by each seat's merit. The message `result-by-<reason>` says why."""
    transaction.require(Status.PLAYING, Status.SHELVED)
    finish(transaction, results.decided(transaction.table, merits, reason, has_winner, scores))


def call_off(transaction: Transaction) -> None:
    """End the game with no result."""
    transaction.require(Status.PLAYING, Status.SHELVED)
    table = transaction.table
    if table.log_length > table.shown_log and not table.damaged_columns:
        showing.reveal(transaction)
    _close(transaction)
    transaction.announce("ended")


def _close(transaction: Transaction) -> None:
    table = transaction.table
    transaction.ends_game = True
    table.status, table.votes, table.undo_depth = Status.OVER, [], 0
    transaction.changes.checkpoints.clear()
    table.former_players = [player for player in table.former_players if player.user_id > 0]
    for seat in table.seats:
        seat.awaited_since = seat.wait = seat.removal_at = None
        seat.planning = Planning()
        seat.ended_at = transaction.now
    for player in table.former_players:
        player.ended_at = transaction.now
    if table.is_among_people:
        _note_conduct(transaction)


def _note_conduct(transaction: Transaction) -> None:
    """A forfeit counts even in a game that is called off later."""
    table = transaction.table
    for placing in results.placings(table, table.result or results.called_off(table)):
        has_forfeited = placing.status == SeatStatus.FORFEITED
        if placing.user_id > 0 and (table.result or has_forfeited):
            deed = Deed(placing.user_id, finished=not has_forfeited, forfeited=has_forfeited)
            transaction.changes.deeds.append(deed)
