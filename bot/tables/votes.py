"""Decisions about a running table: by a vote of its players, or by a member with Manage Server."""

from collections import Counter
from typing import Literal

from bot.tables import handoffs, lobby, seats
from bot.tables.clock import HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, Status, VoteKind
from db.rows import SeatRow, Vote

VOTING_TIME = 48 * HOUR

Verdict = Literal["done", "pending", "rejected"]


def answers(kind: VoteKind) -> tuple[str, ...]:
    """A vote's answers. The first is what a tie, or no ballot at all, comes to."""
    return ("wait", "computer", "free") if kind == VoteKind.TIMEOUT else ("no", "yes")


def propose(transaction: Transaction, caller: Caller, kind: VoteKind, subject: int = 0) -> Verdict:
    """Proposing what is already being voted on is a vote for it."""
    table = transaction.table
    if table.status == Status.LOBBY and kind == VoteKind.END:
        if caller.id != table.host_id and not caller.is_admin_of(transaction.table):
            raise Refused("host-only", user=table.host_id)
        lobby.close(transaction)
        return "done"
    transaction.require(Status.PLAYING, Status.SHELVED)
    if kind == VoteKind.REMOVE:
        transaction.require(Status.PLAYING)
        _check_removal(transaction, caller, subject)
    if caller.is_admin_of(transaction.table):
        _carry_out(transaction, kind, subject, "yes")
        return "done"
    seat = table.seat_of(caller.id)
    if seat is None or seat.out:
        raise Refused("players-only")
    vote = next((v for v in table.votes if (v.kind, v.subject) == (kind, subject)), None)
    if vote:
        return cast(transaction, caller, str(vote.number), "yes")
    vote = _open(transaction, kind, subject, seat)
    verdict = _count(transaction, vote)
    if verdict == "pending":
        _call(transaction, vote)
    return verdict


def open_timeout(transaction: Transaction, late: SeatRow) -> None:
    vote = _open(transaction, VoteKind.TIMEOUT, late.seat, None)
    if voters(transaction, vote):
        _call(transaction, vote)
    else:
        transaction.table.votes.remove(vote)


def cast(transaction: Transaction, caller: Caller, number: str, answer: str) -> Verdict:
    vote = next((vote for vote in transaction.table.votes if str(vote.number) == number), None)
    if vote is None or answer not in answers(vote.kind):
        raise Refused("vote-closed")
    seat = transaction.table.seat_of(caller.id)
    if seat is None or not (seat in voters(transaction, vote) or seat.seat == vote.proposer):
        raise Refused("no-vote")
    vote.ballots[seat.seat] = answer
    return _count(transaction, vote)


def close(transaction: Transaction, vote: Vote) -> None:
    """Time is up, so the ballots that were cast decide."""
    tally = Counter(vote.ballots.values())
    _decide(transaction, vote, max(answers(vote.kind), key=lambda answer: tally[answer]))


def voters(transaction: Transaction, vote: Vote) -> list[SeatRow]:
    """The other people: all but the player concerned, or else all but the proposer."""
    left_out = vote.subject if vote.kind in (VoteKind.REMOVE, VoteKind.TIMEOUT) else vote.proposer
    return [seat for seat in transaction.players if seat.seat != left_out]


def _check_removal(transaction: Transaction, caller: Caller, number: int) -> None:
    target = next((seat for seat in transaction.players if seat.seat == number), None)
    if target is None:
        raise Refused("not-a-player")
    if target.holder == caller.id:
        raise Refused("remove-self")
    if target.removal_at is not None:
        raise Refused("removal-running", seat=number, at=seats.removal_time(transaction, target))


def _open(transaction: Transaction, kind: VoteKind, subject: int, proposer: SeatRow | None) -> Vote:
    table = transaction.table
    table.votes_held += 1
    vote = Vote(
        number=table.votes_held,
        kind=kind,
        subject=subject,
        proposer=proposer.seat if proposer else None,
        ballots={proposer.seat: "yes"} if proposer else {},
        closes_at=transaction.running + VOTING_TIME,
    )
    table.votes.append(vote)
    return vote


def _call(transaction: Transaction, vote: Vote) -> None:
    transaction.post(
        OwedKind.NOTICE,
        # A channel in trouble may be the very reason for moving.
        vote.subject if vote.kind == VoteKind.MOVE and transaction.table.trouble else None,
        channel=vote.subject if vote.kind == VoteKind.MOVE else None,
        notice=f"vote-{vote.kind}",
        vote=vote.number,
        ping=[seat.seat for seat in voters(transaction, vote) if seat.seat != vote.proposer],
        proposer=vote.proposer,
        seat=vote.subject if vote.kind in (VoteKind.REMOVE, VoteKind.TIMEOUT) else None,
        at=vote.closes_at + transaction.downtime,
    )


def _count(transaction: Transaction, vote: Vote) -> Verdict:
    ballots, electorate = vote.ballots, voters(transaction, vote)
    tally = Counter(ballots.get(seat.seat) for seat in electorate)
    default, *changes = answers(vote.kind)
    if vote.proposer is not None and ballots.get(vote.proposer) != "yes":
        return _decide(transaction, vote, default)
    for answer in changes:
        if 2 * tally[answer] > len(electorate) or not electorate:
            return _decide(transaction, vote, answer)
    if all(2 * (tally[answer] + tally[None]) <= len(electorate) for answer in changes):
        return _decide(transaction, vote, default)
    return "pending"


def _decide(transaction: Transaction, vote: Vote, answer: str) -> Verdict:
    transaction.table.votes.remove(vote)
    _carry_out(transaction, vote.kind, vote.subject, answer)
    return "rejected" if answer == "no" else "done"


def _carry_out(transaction: Transaction, kind: VoteKind, subject: int, answer: str) -> None:
    table = transaction.table
    match kind, answer:
        case _, "no":
            transaction.announce("vote-rejected", kind=kind)
        case VoteKind.END, _:
            handoffs.close(transaction)
            transaction.announce("ended")
        case VoteKind.MOVE, _ if subject in transaction.taken_channels:
            transaction.announce("move-failed", channel=subject)
        case VoteKind.MOVE, _:
            move(transaction, subject)
        case VoteKind.REMOVE, _:
            seats.give_notice(transaction, table.seats[subject])
        case VoteKind.TIMEOUT, "wait":
            handoffs.restart_deadline(transaction)
            transaction.announce(
                "waiting-on",
                seat=subject,
                at=transaction.now + transaction.table_options.turn_seconds,
            )
        case VoteKind.TIMEOUT, "computer":
            seats.cover_turn(transaction, table.seats[subject])
            transaction.announce("covered", seat=subject)
        case VoteKind.TIMEOUT, _:
            seats.remove(transaction, table.seats[subject], may_return=True)


def move(transaction: Transaction, channel_id: int) -> None:
    table = transaction.table
    if not table.trouble:
        transaction.announce("moved", channel=channel_id)
    table.channel_id, table.trouble = channel_id, None
    repost(transaction)


def repost(transaction: Transaction) -> None:
    """Post the last hand-off again, without its story."""
    table = transaction.table
    awaited = [] if table.shown_window else [s.seat for s in table.seats if s.awaited and s.holder]
    transaction.post(
        OwedKind.POST, moment=table.shown_moment, since=table.shown_log, notify=awaited
    )
    for number in awaited:
        transaction.send(OwedKind.HAND, table.seats[number], asks=True, window=False, deal=False)
