"""Seats changing hands in a running game: resigning, removal, substitutes and forgetting."""

import hashlib
from collections.abc import Sequence

from bot.tables import handoffs, lobby, moves
from bot.tables.clock import DAY
from bot.tables.refused import Refused
from bot.tables.results import by_default
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, SeatStatus, Status, VoteKind
from db.rows import FormerPlayer, SeatRow, Table, UserId
from rules.computer import Level

STAND_IN_LEVEL = Level.NORMAL
REMOVAL_NOTICE = DAY


def playing_seat(transaction: Transaction, caller: Caller) -> SeatRow:
    transaction.require(Status.PLAYING)
    seat = transaction.seat_of(caller)
    if seat.out:
        raise Refused("eliminated")
    return seat


def resign(transaction: Transaction, caller: Caller) -> None:
    table = transaction.table
    seat = playing_seat(transaction, caller)
    _vacate(transaction, seat)
    seat.status = SeatStatus.RESIGNED
    lobby.pass_host_on(transaction)
    left = rivals(table, seat)
    if len(left) == 1:
        handoffs.finish(transaction, by_default(table, left[0].seat))
    else:
        _leave_to_computer(transaction, seat, "resigned")


def rivals(table: Table, seat: SeatRow) -> list[SeatRow]:
    return [
        s for s in table.seats if s is not seat and s.status != SeatStatus.RESIGNED and not s.out
    ]


def give_notice(transaction: Transaction, seat: SeatRow) -> None:
    seat.removal_at = transaction.running + REMOVAL_NOTICE
    transaction.announce("removal", ping=[seat], seat=seat.seat, at=removal_time(transaction, seat))


def removal_time(transaction: Transaction, seat: SeatRow) -> float:
    """Someone who is away gets their whole notice after they are back."""
    assert seat.removal_at is not None
    back_at = transaction.table.person(seat.holder).away_until if seat.holder else 0
    return max(seat.removal_at + transaction.downtime, back_at + REMOVAL_NOTICE)


def stay(transaction: Transaction, caller: Caller) -> None:
    """Cancel one's own removal. Whoever is awaited does that by moving."""
    seat = playing_seat(transaction, caller)
    if seat.removal_at is None:
        raise Refused("no-removal")
    if seat.awaited:
        raise Refused("move-to-stay")
    seat.removal_at = None
    transaction.announce("still-here", seat=seat.seat)


def remove(
    transaction: Transaction, seat: SeatRow, may_return: bool = False, tell: bool = True
) -> None:
    leavers = [seat.holder] if tell and seat.holder else []
    _vacate(transaction, seat, may_return)
    seat.status = SeatStatus.REMOVED
    lobby.pass_host_on(transaction)
    _leave_to_computer(transaction, seat, "removed", leavers=leavers)


def cover_turn(transaction: Transaction, seat: SeatRow) -> None:
    seat.level, seat.covered_turn = STAND_IN_LEVEL, transaction.table.turn
    seat.counter += 1
    transaction.table.rated = False
    handoffs.forget_undo(transaction, "handoff")


def toggle_offer(transaction: Transaction, caller: Caller) -> bool:
    seat = playing_seat(transaction, caller)
    seat.offered = not seat.offered
    if seat.offered:
        transaction.announce("offered", seat=seat.seat)
    return seat.offered


def substitute(transaction: Transaction, caller: Caller, number: int | None = None) -> SeatRow:
    """Take an open seat, with its hand. Nobody sees two hands of one game."""
    table = transaction.table
    transaction.require(Status.PLAYING)
    if table.seat_of(caller.id):
        raise Refused("already-seated")
    seats = [seat for seat in table.seats if seat.offered and not seat.out]
    seats = [seat for seat in seats if number in (None, seat.seat)]
    if not seats:
        raise Refused("no-open-seat")
    known_as = (caller.id, _scrambled(table, caller.id))
    if former := next((p for p in table.former_players if p.user_id in known_as), None):
        seats = [seat for seat in seats if former.may_return and seat.seat == former.seat]
        if not seats:
            raise Refused("held-a-seat")
        table.former_players.remove(former)
    seat = seats[0]
    is_unshown = bool(seat.level) and not transaction.game.window(transaction.state)
    _vacate(transaction, seat, may_return=True)
    seat.user_id, seat.name, seat.status, seat.level = (
        caller.id,
        caller.name,
        SeatStatus.PLAYING,
        None,
    )
    seat.orders, seat.offered, table.rated = {}, False, False
    lobby.pass_host_on(transaction)
    transaction.touch()
    transaction.announce("substituted", seat=seat.seat)
    if seat.awaited:
        handoffs.await_anew(transaction, seat)
        if is_unshown and table.log_length > table.shown_log:
            # The hand-off was waiting for the computer to finish.
            transaction.mover = seat
            handoffs.hand_off(transaction, [seat])
        elif not table.shown_window:
            handoffs.restart_deadline(transaction)
    if transaction.game.hand(transaction.game.view(transaction.state, seat.seat)):
        transaction.send(OwedKind.HAND, seat, asks=False, window=False, deal=True)
    return seat


def forget(transaction: Transaction, caller: Caller, pseudonym: UserId) -> None:
    """Leave nothing that names the caller. The pseudonym keeps the others' ratings as they are."""
    table = transaction.table
    if table.status == Status.LOBBY and table.seat_of(caller.id):
        lobby.leave(transaction, caller)
    held = table.seat_of(caller.id)
    for seat in table.seats:
        if seat.user_id == caller.id:
            if table.status in (Status.PLAYING, Status.SHELVED) and seat.holder and not seat.out:
                remove(transaction, seat, tell=False)
            seat.user_id, seat.name, seat.alias = pseudonym, "", ""
    others = [player for player in table.former_players if player.user_id != caller.id]
    if table.status in (Status.PLAYING, Status.SHELVED) and (
        held or others != table.former_players
    ):
        others.append(FormerPlayer(_scrambled(table, caller.id), seat=-1, may_return=False))
    table.former_players = others
    lobby.pass_host_on(transaction)


def _scrambled(table: Table, user_id: UserId) -> UserId:
    """Tells that somebody forgotten has seen a hand of this game, and nothing outside it."""
    digest = hashlib.sha256(f"{table.seed}:{user_id}".encode()).digest()
    return UserId(-1 - int.from_bytes(digest[:7]))


def _vacate(transaction: Transaction, seat: SeatRow, may_return: bool = False) -> None:
    table = transaction.table
    if seat.holder:
        table.former_players.append(FormerPlayer(seat.holder, seat.seat, may_return))
    seat.counter += 1
    seat.removal_at = seat.covered_turn = None
    seat.away = seat.passing = False
    if VoteKind.TIMEOUT in moves.drop_votes_on(
        transaction, seat, VoteKind.REMOVE, VoteKind.TIMEOUT
    ):
        handoffs.restart_deadline(transaction)
    table.votes = [vote for vote in table.votes if vote.proposer != seat.seat]
    for vote in table.votes:
        vote.ballots.pop(seat.seat, None)
    if seat.seat == table.actor:
        table.actor = table.nudge_at = None
        handoffs.forget_undo(transaction, "handoff")


def _leave_to_computer(
    transaction: Transaction, seat: SeatRow, notice: str, leavers: Sequence[int] = ()
) -> None:
    seat.level, seat.offered = STAND_IN_LEVEL, True
    transaction.table.rated = False
    transaction.announce(notice, seat=seat.seat, leavers=list(leavers))
