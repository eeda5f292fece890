"""Seats changing hands in a running game: resigning, removal, substitutes and forgetting."""

import hashlib
import json

from bot.tables import handoffs, lobby, moves
from bot.tables.clock import DAY
from bot.tables.refused import Refused
from bot.tables.results import by_default
from bot.tables.transaction import Caller, Sitting
from db.rows import FormerPlayer, SeatRow, Table, UserId

STAND_IN_LEVEL = "normal"
REMOVAL_NOTICE = DAY


def playing_seat(sitting: Sitting, caller: Caller) -> SeatRow:
    sitting.require("playing")
    seat = sitting.seat_of(caller)
    if seat.out:
        raise Refused("eliminated")
    return seat


def resign(sitting: Sitting, caller: Caller) -> None:
    table = sitting.table
    seat = playing_seat(sitting, caller)
    _vacate(sitting, seat)
    seat.status = "resigned"
    lobby.pass_host_on(sitting)
    left = rivals(table, seat)
    if len(left) == 1:
        handoffs.finish(sitting, by_default(table, left[0].seat))
    else:
        _leave_to_computer(sitting, seat, "resigned")


def rivals(table: Table, seat: SeatRow) -> list[SeatRow]:
    return [s for s in table.seats if s is not seat and s.status != "resigned" and not s.out]


def give_notice(sitting: Sitting, seat: SeatRow) -> None:
    seat.removal_at = sitting.running + REMOVAL_NOTICE
    sitting.announce("removal", ping=[seat], seat=seat.seat, at=removal_time(sitting, seat))


def removal_time(sitting: Sitting, seat: SeatRow) -> float:
    """Someone who is away gets their whole notice after they are back."""
    assert seat.removal_at is not None
    back_at = sitting.table.person(seat.holder).away_until if seat.holder else 0
    return max(seat.removal_at + sitting.downtime, back_at + REMOVAL_NOTICE)


def stay(sitting: Sitting, caller: Caller) -> None:
    """Cancel one's own removal. Whoever is awaited does that by moving."""
    seat = playing_seat(sitting, caller)
    if seat.removal_at is None:
        raise Refused("no-removal")
    if seat.awaited:
        raise Refused("move-to-stay")
    seat.removal_at = None
    sitting.announce("still-here", seat=seat.seat)


def remove(sitting: Sitting, seat: SeatRow, may_return: bool = False, tell: bool = True) -> None:
    leavers = [seat.holder] if tell else []
    _vacate(sitting, seat, may_return)
    seat.status = "removed"
    lobby.pass_host_on(sitting)
    _leave_to_computer(sitting, seat, "removed", leavers=leavers)


def cover_turn(sitting: Sitting, seat: SeatRow) -> None:
    seat.level, seat.covered_turn = STAND_IN_LEVEL, sitting.table.turn
    seat.counter += 1
    sitting.table.rated = False
    handoffs.forget_undo(sitting, "handoff")


def toggle_offer(sitting: Sitting, caller: Caller) -> bool:
    seat = playing_seat(sitting, caller)
    seat.offered = not seat.offered
    if seat.offered:
        sitting.announce("offered", seat=seat.seat)
    return seat.offered


def substitute(sitting: Sitting, caller: Caller, number: int | None = None) -> SeatRow:
    """Take an open seat, with its hand. Nobody sees two hands of one game."""
    table = sitting.table
    sitting.require("playing")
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
    is_unshown = bool(seat.level) and not sitting.game.window(sitting.state)
    _vacate(sitting, seat, may_return=True)
    seat.user_id, seat.name, seat.status, seat.level = caller.id, caller.name, "playing", None
    seat.orders, seat.offered, table.rated = "{}", False, False
    lobby.pass_host_on(sitting)
    sitting.touch()
    sitting.announce("substituted", seat=seat.seat)
    if seat.awaited:
        handoffs.await_anew(sitting, seat)
        if is_unshown and table.log_length > table.shown_log:
            # The hand-off was waiting for the computer to finish.
            sitting.mover = seat
            handoffs.hand_off(sitting, [seat])
        elif not table.shown_window:
            handoffs.restart_deadline(sitting)
    if sitting.game.hand(sitting.game.view(sitting.state, seat.seat)):
        sitting.send("hand", seat, asks=False, window=False, deal=True)
    return seat


def forget(sitting: Sitting, caller: Caller, pseudonym: UserId) -> None:
    """Leave nothing that names the caller. The pseudonym keeps the others' ratings as they are."""
    table = sitting.table
    if table.status == "lobby" and table.seat_of(caller.id):
        lobby.leave(sitting, caller)
    held = table.seat_of(caller.id)
    for seat in table.seats:
        if seat.user_id == caller.id:
            if table.status in ("playing", "shelved") and seat.holder and not seat.out:
                remove(sitting, seat, tell=False)
            seat.user_id, seat.name, seat.alias = pseudonym, "", ""
    others = [player for player in table.former_players if player.user_id != caller.id]
    if table.status in ("playing", "shelved") and (held or others != table.former_players):
        others.append(FormerPlayer(_scrambled(table, caller.id), seat=-1, may_return=False))
    table.former_players = others
    lobby.pass_host_on(sitting)


def _scrambled(table: Table, user_id: UserId) -> UserId:
    """Tells that somebody forgotten has seen a hand of this game, and nothing outside it."""
    digest = hashlib.sha256(f"{table.seed}:{user_id}".encode()).digest()
    return UserId(-1 - int.from_bytes(digest[:7]))


def _vacate(sitting: Sitting, seat: SeatRow, may_return: bool = False) -> None:
    table = sitting.table
    if seat.holder:
        table.former_players.append(FormerPlayer(seat.holder, seat.seat, may_return))
    seat.counter += 1
    seat.removal_at = seat.covered_turn = None
    seat.away = seat.passing = False
    if "timeout" in moves.drop_votes_on(sitting, seat, "remove", "timeout"):
        handoffs.restart_deadline(sitting)
    table.votes = [vote for vote in table.votes if vote.proposer != seat.seat]
    for vote in table.votes:
        ballots = json.loads(vote.ballots)
        ballots.pop(str(seat.seat), None)
        vote.ballots = json.dumps(ballots)
    if seat.seat == table.actor:
        table.actor = table.nudge_at = None
        handoffs.forget_undo(sitting, "handoff")


def _leave_to_computer(sitting: Sitting, seat: SeatRow, notice: str, **facts: object) -> None:
    seat.level, seat.offered = STAND_IN_LEVEL, True
    sitting.table.rated = False
    sitting.announce(notice, ping=(), seat=seat.seat, **facts)
