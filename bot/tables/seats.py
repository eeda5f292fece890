"""Seats changing hands in a running game: resigning, substitutes and forgetting."""

import hashlib

from bot.tables import departures, handoffs, lobby, threads, waits
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import GIVEN_UP, OwedKind, SeatStatus, Status, VoteKind
from db.plans import Planning
from db.rows import FormerPlayer, SeatRow, Table, UserId


def playing_seat(transaction: Transaction, caller: Caller) -> SeatRow:
    transaction.require(Status.PLAYING)
    seat = transaction.seat_of(caller)
    if seat.out:
        raise Refused("eliminated")
    return seat


def resign(transaction: Transaction, caller: Caller) -> None:
    departures.give_up(transaction, playing_seat(transaction, caller), SeatStatus.RESIGNED)


def cover_turn(transaction: Transaction, seat: SeatRow) -> None:
    table = transaction.table
    seat.level, seat.covered_turn, seat.wait = departures.STAND_IN_LEVEL, table.turn, None
    seat.counter += 1
    table.rated = False
    handoffs.forget_undo(transaction, "handoff")
    transaction.announce("covered", seat=seat.seat)


def toggle_offer(transaction: Transaction, caller: Caller) -> bool:
    seat = playing_seat(transaction, caller)
    if transaction.table.is_private:
        raise Refused("private-seat")
    seat.offered = not seat.offered
    if seat.offered:
        transaction.announce("offered", seat=seat.seat)
    return seat.offered


def substitute(transaction: Transaction, caller: Caller, number: int | None = None) -> SeatRow:
    """Take an open seat, with its hand."""
    table = transaction.table
    seat = _claim(transaction, caller, number)
    is_unshown = bool(seat.level) and not transaction.game.window(transaction.state)
    # Whoever gave the seat up has lost already, so the others' game stays rated.
    table.rated = table.rated and seat.status in GIVEN_UP
    departures.vacate(transaction, seat, may_return=True)
    departures.note_change(table, [seat], is_takeover=True)
    seat.user_id, seat.name, seat.status = caller.id, caller.name, SeatStatus.PLAYING
    seat.level, seat.orders, seat.offered = None, {}, False
    lobby.pass_host_on(transaction)
    transaction.touch()
    transaction.announce("substituted", seat=seat.seat)
    threads.retitle(transaction)
    _renew_unjudged(transaction)
    if seat.awaited:
        handoffs.await_anew(transaction, seat)
        if is_unshown and table.log_length > table.shown_log:
            # The hand-off was waiting for the computer to finish.
            transaction.mover = seat
            handoffs.hand_off(transaction, [seat])
    if transaction.game.hand(transaction.game.view(transaction.state, seat.seat)):
        transaction.send(OwedKind.HAND, seat, asks=False, window=False, deal=True)
    return seat


def forget(transaction: Transaction, caller: Caller, pseudonym: UserId) -> None:
    """Leave nothing that names the caller. The pseudonym keeps the others' ratings as they are."""
    table = transaction.table
    if table.status == Status.LOBBY:
        lobby.forget(transaction, caller)
    held = table.seat_of(caller.id)
    if held and not held.out and table.status in (Status.PLAYING, Status.SHELVED):
        departures.give_up(transaction, held, SeatStatus.LEFT)
    for seat in table.seats:
        if seat.user_id == caller.id:
            seat.user_id, seat.name, seat.alias = pseudonym, "", ""
            seat.planning = Planning()
            seat.away, seat.away_until = False, 0
    for change in table.seat_changes:
        if change.user_id == caller.id:
            change.user_id, change.name = pseudonym, ""
    others = [player for player in table.former_players if player.user_id != caller.id]
    has_seen_a_hand = held or others != table.former_players
    if has_seen_a_hand and table.status in (Status.PLAYING, Status.SHELVED):
        others.append(FormerPlayer(_scrambled(table, caller.id), seat=-1, may_return=False))
    table.former_players = others
    threads.retitle(transaction)
    lobby.pass_host_on(transaction)


def _claim(transaction: Transaction, caller: Caller, number: int | None) -> SeatRow:
    """Nobody sees two hands of one game."""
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
    return seats[0]


def _renew_unjudged(transaction: Transaction) -> None:
    """A limit that ran out with nobody to vote on it runs again, now that there is somebody."""
    on_trial = {vote.subject for vote in transaction.table.votes if vote.kind == VoteKind.TIMEOUT}
    for seat in transaction.players:
        wait = seat.wait
        if wait and wait.overdue and wait.allowed is not None and seat.seat not in on_trial:
            waits.renew(transaction, wait)


def _scrambled(table: Table, user_id: UserId) -> UserId:
    """Tells that somebody forgotten has seen a hand of this game, and nothing outside it."""
    digest = hashlib.sha256(f"{table.seed}:{user_id}".encode()).digest()
    return UserId(-1 - int.from_bytes(digest[:7]))
