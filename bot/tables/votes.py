"""Decisions about a running table: by a vote of its players, or by a member with Manage Server."""

from collections.abc import Iterable
from typing import Literal

from bot.tables import endings, lobby, removals, waits
from bot.tables.clock import DAY, HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, Penalty, Status, VoteKind
from db.rows import SeatRow, Vote

VOTING_TIME = 48 * HOUR
VOTES_A_DAY = 3
"""That one player opens at one table. Each pings the others."""

Verdict = Literal["done", "pending", "rejected"]


def answers(kind: VoteKind) -> tuple[str, ...]:
    """A vote's answers, the mildest first."""
    return ("wait", "computer", "free", "forfeit") if kind == VoteKind.TIMEOUT else ("no", "yes")


def propose(transaction: Transaction, caller: Caller, kind: VoteKind, subject: int = 0) -> Verdict:
    """Proposing what is already being voted on is a vote for it."""
    table = transaction.table
    if table.status == Status.LOBBY and kind != VoteKind.MOVE:
        _decide_in_lobby(transaction, caller, kind, subject)
        return "done"
    transaction.require(Status.PLAYING, Status.SHELVED)
    # In a league, a moderator who plays has points at stake like anybody else.
    is_admin = caller.is_admin_of(table) and not (table.arbitrated and table.seat_of(caller.id))
    if kind == VoteKind.REMOVE:
        transaction.require(Status.PLAYING)
        if table.arbitrated and not is_admin:
            raise Refused("league-removal")
        _check_removal(transaction, caller, subject)
    vote = next((v for v in table.votes if (v.kind, v.subject) == (kind, subject)), None)
    if is_admin:
        table.votes = [other for other in table.votes if other is not vote]
        _carry_out(transaction, kind, subject, "yes", by_admin=True)
        return "done"
    seat = table.seat_of(caller.id)
    if seat is None or seat.out:
        raise Refused("players-only")
    if vote:
        return cast(transaction, caller, str(vote.number), "yes")
    vote = _open(transaction, kind, subject, seat)
    verdict = _count(transaction, vote)
    if verdict == "pending":
        _spend_proposal(seat, transaction.now)
        _call(transaction, vote, f"vote-{kind}")
    return verdict


def open_timeout(transaction: Transaction, late: SeatRow) -> None:
    if late.wait and judges(transaction, late.seat):
        late.wait.allowed = None
        notice = "vote-timeout" if transaction.table_options.turn_seconds else "vote-silence"
        _call(transaction, _open(transaction, VoteKind.TIMEOUT, late.seat, None), notice)


def cast(transaction: Transaction, caller: Caller, number: str, answer: str) -> Verdict:
    vote = next((vote for vote in transaction.table.votes if str(vote.number) == number), None)
    if vote is None or answer not in answers(vote.kind):
        raise Refused("vote-closed")
    seat = transaction.table.seat_of(caller.id)
    if seat is None or not (seat in _voters(transaction, vote) or seat.seat == vote.proposer):
        raise Refused("no-vote")
    vote.ballots[seat.seat] = answer
    return _count(transaction, vote)


def recount(transaction: Transaction) -> None:
    """A majority changes when somebody leaves, or is eliminated."""
    for vote in list(transaction.table.votes):
        if vote in transaction.table.votes:
            _count(transaction, vote)


def close(transaction: Transaction, vote: Vote) -> None:
    """Time is up, so the ballots that were cast decide. In a league, silence is no consent."""
    ballots = {} if transaction.table.arbitrated else vote.ballots
    if vote.kind == VoteKind.END:
        # Otherwise a player who is losing could void the game during their rival's holiday.
        ballots = {seat.seat: "no" for seat in transaction.players if seat.away} | ballots
    _decide(transaction, vote, _agreed(vote.kind, ballots.values()))


def judges(transaction: Transaction, late: int) -> list[SeatRow]:
    """Who decides on a seat's lateness: the other people, unless they are late themselves."""
    return [s for s in transaction.players if s.seat != late and not waits.is_overdue(s)]


def awaits_ballot(transaction: Transaction, seat: SeatRow) -> bool:
    return any(
        seat in _voters(transaction, vote) and seat.seat not in vote.ballots
        for vote in transaction.table.votes
    )


def _voters(transaction: Transaction, vote: Vote) -> list[SeatRow]:
    """The other people: all but the player concerned, or else all but the proposer."""
    if vote.kind == VoteKind.TIMEOUT:
        return judges(transaction, vote.subject)
    left_out = vote.subject if vote.kind == VoteKind.REMOVE else vote.proposer
    return [seat for seat in transaction.players if seat.seat != left_out]


def _decide_in_lobby(transaction: Transaction, caller: Caller, kind: VoteKind, seat: int) -> None:
    table = transaction.table
    if caller.id != table.host_id and not caller.is_admin_of(table):
        raise Refused("host-only", user=table.host_id)
    if kind == VoteKind.END:
        lobby.close(transaction)
    elif seat >= len(table.seats):
        raise Refused("not-a-player")
    elif holder := table.seats[seat].holder:
        lobby.remove(transaction, caller, holder)
    else:
        lobby.remove_computer(transaction, caller, seat)


def _check_removal(transaction: Transaction, caller: Caller, number: int) -> None:
    target = next((seat for seat in transaction.players if seat.seat == number), None)
    if target is None:
        raise Refused("not-a-player")
    if target.holder == caller.id:
        raise Refused("remove-self")
    # An admin may still put a limit on a notice that the players gave.
    may_limit = caller.is_admin_of(transaction.table) and target.removal.latest is None
    if target.removal_at is not None and not may_limit:
        raise Refused("removal-running", seat=number, at=target.removal.due_at or transaction.now)


def _spend_proposal(seat: SeatRow, now: float) -> None:
    lately = [at for at in seat.proposed_at if abs(now - at) < DAY]
    if len(lately) >= VOTES_A_DAY:
        raise Refused("many-votes", most=VOTES_A_DAY, at=min(lately) + DAY)
    seat.proposed_at = [*lately, now]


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


def _call(transaction: Transaction, vote: Vote, notice: str) -> None:
    transaction.post(
        OwedKind.NOTICE,
        # A channel in trouble may be the very reason for moving.
        vote.subject if vote.kind == VoteKind.MOVE and transaction.table.trouble else None,
        channel=vote.subject if vote.kind == VoteKind.MOVE else None,
        notice=notice,
        vote=vote.number,
        ping=[seat.seat for seat in _voters(transaction, vote) if seat.seat != vote.proposer],
        proposer=vote.proposer,
        seat=vote.subject if vote.kind in (VoteKind.REMOVE, VoteKind.TIMEOUT) else None,
        at=vote.closes_at + transaction.downtime,
        changes=len(transaction.table.seat_changes),
    )


def _count(transaction: Transaction, vote: Vote) -> Verdict:
    ballots, electorate = vote.ballots, _voters(transaction, vote)
    if vote.kind == VoteKind.TIMEOUT and not electorate:
        return _adjourn(transaction, vote)
    mildest, *_, harshest = answers(vote.kind)
    if vote.proposer is not None and ballots.get(vote.proposer) != "yes":
        return _decide(transaction, vote, mildest)
    if not electorate:
        return _decide(transaction, vote, harshest)
    # A league game that is ended is a draw, which those behind must not force on its leader.
    agreed = _unanimous if transaction.table.arbitrated else _agreed
    at_least = agreed(vote.kind, (ballots.get(seat.seat, mildest) for seat in electorate))
    at_most = agreed(vote.kind, (ballots.get(seat.seat, harshest) for seat in electorate))
    return _decide(transaction, vote, at_least) if at_least == at_most else "pending"


def _agreed(kind: VoteKind, ballots: Iterable[str]) -> str:
    """The harshest answer that more than half would go as far as, so that a split saves nobody."""
    ordered = sorted(ballots, key=answers(kind).index) or answers(kind)[:1]
    return ordered[(len(ordered) - 1) // 2]


def _unanimous(kind: VoteKind, ballots: Iterable[str]) -> str:
    return min(ballots, key=answers(kind).index)


def _adjourn(transaction: Transaction, vote: Vote) -> Verdict:
    """Until there is somebody to vote again."""
    transaction.table.votes.remove(vote)
    if wait := transaction.table.seats[vote.subject].wait:
        wait.allowed = 0
    return "pending"


def _decide(transaction: Transaction, vote: Vote, answer: str) -> Verdict:
    transaction.table.votes.remove(vote)
    _carry_out(transaction, vote.kind, vote.subject, answer)
    return "rejected" if answer == "no" else "done"


def _carry_out(
    transaction: Transaction, kind: VoteKind, subject: int, answer: str, by_admin: bool = False
) -> None:
    match kind, answer:
        case _, "no":
            transaction.announce("vote-rejected", kind=kind)
        case VoteKind.END, _:
            endings.call_off(transaction)
        case VoteKind.MOVE, _ if subject in transaction.taken_channels:
            transaction.announce("move-failed", channel=subject)
        case VoteKind.MOVE, _:
            move(transaction, subject)
        case VoteKind.REMOVE, _:
            seat = transaction.table.seats[subject]
            removals.give_notice(transaction, seat, Penalty.REMOVE, by_admin)
        case VoteKind.TIMEOUT, _:
            _judge(transaction, transaction.table.seats[subject], answer)


def _judge(transaction: Transaction, late: SeatRow, answer: str) -> None:
    """A turn limit has given its warning. A week's silence has not, so notice comes first."""
    has_limit = bool(transaction.table_options.turn_seconds)
    if answer != "wait":
        penalize = removals.carry_out if has_limit else removals.give_notice
        penalize(transaction, late, Penalty(answer))
    elif has_limit and late.wait:
        waits.renew(transaction, late.wait)
        waits.follow(transaction, late)
        if deadline := waits.deadline(transaction.table, late, transaction.downtime):
            transaction.announce("waiting-on", seat=late.seat, at=deadline)
        else:
            transaction.announce("waiting", seat=late.seat)
    else:
        transaction.announce("waiting", seat=late.seat)


def move(transaction: Transaction, channel_id: int) -> None:
    table = transaction.table
    if not table.trouble:
        transaction.announce("moved", channel=channel_id)
    table.channel_id, table.trouble = channel_id, None
    repost(transaction)


def repost(transaction: Transaction, calls: bool = True) -> None:
    """Post the last hand-off again, without its story."""
    table = transaction.table
    awaited = [seat for seat in table.seats if seat.awaited and seat.holder and not seat.away]
    called = awaited if calls and not table.shown_window else []
    notify = [seat.seat for seat in called]
    transaction.post(OwedKind.POST, moment=table.shown_moment, since=table.shown_log, notify=notify)
    for seat in called:
        transaction.send(OwedKind.HAND, seat, asks=True, window=False, deal=False)
