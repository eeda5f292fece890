"""Decisions about a running table: by a vote of its players, or by a member with Manage Server."""

import json
from collections import Counter
from typing import Literal

from bot.tables import handoffs, lobby, seats
from bot.tables.clock import HOUR
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Sitting
from db.rows import SeatRow, Vote

VOTING_TIME = 48 * HOUR

Kind = Literal["end", "remove", "move", "timeout"]
Verdict = Literal["done", "pending", "rejected"]


def answers(kind: str) -> tuple[str, ...]:
    """A vote's answers. The first is what a tie, or no ballot at all, comes to."""
    return ("wait", "computer", "free") if kind == "timeout" else ("no", "yes")


def propose(sitting: Sitting, caller: Caller, kind: Kind, subject: int = 0) -> Verdict:
    """Proposing what is already being voted on is a vote for it."""
    table = sitting.table
    if table.status == "lobby" and kind == "end":
        if caller.id != table.host_id and not caller.is_admin_of(sitting.table):
            raise Refused("host-only", user=table.host_id)
        lobby.close(sitting)
        return "done"
    sitting.require("playing", *(["shelved"] if kind != "remove" else []))
    if kind == "remove":
        _check_removal(sitting, caller, subject)
    if caller.is_admin_of(sitting.table):
        _carry_out(sitting, kind, subject, "yes")
        return "done"
    seat = table.seat_of(caller.id)
    if seat is None or seat.out:
        raise Refused("players-only")
    vote = next((v for v in table.votes if (v.kind, v.subject) == (kind, subject)), None)
    if vote:
        return cast(sitting, caller, str(vote.number), "yes")
    vote = _open(sitting, kind, subject, seat)
    verdict = _count(sitting, vote)
    if verdict == "pending":
        _call(sitting, vote)
    return verdict


def open_timeout(sitting: Sitting, late: SeatRow) -> None:
    vote = _open(sitting, "timeout", late.seat, None)
    if voters(sitting, vote):
        _call(sitting, vote)
    else:
        sitting.table.votes.remove(vote)


def cast(sitting: Sitting, caller: Caller, number: str, answer: str) -> Verdict:
    vote = next((vote for vote in sitting.table.votes if str(vote.number) == number), None)
    if vote is None or answer not in answers(vote.kind):
        raise Refused("vote-closed")
    seat = sitting.table.seat_of(caller.id)
    if seat is None or not (seat in voters(sitting, vote) or seat.seat == vote.proposer):
        raise Refused("no-vote")
    vote.ballots = json.dumps(json.loads(vote.ballots) | {str(seat.seat): answer})
    return _count(sitting, vote)


def close(sitting: Sitting, vote: Vote) -> None:
    """Time is up, so the ballots that were cast decide."""
    tally = Counter(json.loads(vote.ballots).values())
    _decide(sitting, vote, max(answers(vote.kind), key=lambda answer: tally[answer]))


def voters(sitting: Sitting, vote: Vote) -> list[SeatRow]:
    """The other people: all but the player concerned, or else all but the proposer."""
    left_out = vote.subject if vote.kind in ("remove", "timeout") else vote.proposer
    return [seat for seat in sitting.players if seat.seat != left_out]


def _check_removal(sitting: Sitting, caller: Caller, number: int) -> None:
    target = next((seat for seat in sitting.players if seat.seat == number), None)
    if target is None:
        raise Refused("not-a-player")
    if target.holder == caller.id:
        raise Refused("remove-self")
    if target.removal_at is not None:
        raise Refused("removal-running", seat=number, at=seats.removal_time(sitting, target))


def _open(sitting: Sitting, kind: Kind, subject: int, proposer: SeatRow | None) -> Vote:
    table = sitting.table
    table.votes_held += 1
    vote = Vote(
        number=table.votes_held,
        kind=kind,
        subject=subject,
        proposer=proposer.seat if proposer else None,
        ballots=json.dumps({proposer.seat: "yes"} if proposer else {}),
        closes_at=sitting.running + VOTING_TIME,
    )
    table.votes.append(vote)
    return vote


def _call(sitting: Sitting, vote: Vote) -> None:
    sitting.post(
        "notice",
        # A channel in trouble may be the very reason for moving.
        vote.subject if vote.kind == "move" and sitting.table.trouble else None,
        channel=vote.subject if vote.kind == "move" else None,
        notice=f"vote-{vote.kind}",
        vote=vote.number,
        ping=[seat.seat for seat in voters(sitting, vote) if seat.seat != vote.proposer],
        proposer=vote.proposer,
        seat=vote.subject if vote.kind in ("remove", "timeout") else None,
        at=vote.closes_at + sitting.downtime,
    )


def _count(sitting: Sitting, vote: Vote) -> Verdict:
    ballots, electorate = json.loads(vote.ballots), voters(sitting, vote)
    tally = Counter(ballots.get(str(seat.seat)) for seat in electorate)
    default, *changes = answers(vote.kind)
    if vote.proposer is not None and ballots.get(str(vote.proposer)) != "yes":
        return _decide(sitting, vote, default)
    for answer in changes:
        if 2 * tally[answer] > len(electorate) or not electorate:
            return _decide(sitting, vote, answer)
    if all(2 * (tally[answer] + tally[None]) <= len(electorate) for answer in changes):
        return _decide(sitting, vote, default)
    return "pending"


def _decide(sitting: Sitting, vote: Vote, answer: str) -> Verdict:
    sitting.table.votes.remove(vote)
    _carry_out(sitting, vote.kind, vote.subject, answer)
    return "rejected" if answer == "no" else "done"


def _carry_out(sitting: Sitting, kind: Kind, subject: int, answer: str) -> None:
    table = sitting.table
    match kind, answer:
        case _, "no":
            sitting.announce("vote-rejected", kind=kind)
        case "end", _:
            handoffs.close(sitting)
            sitting.announce("ended")
        case "move", _ if subject in sitting.taken_channels:
            sitting.announce("move-failed", channel=subject)
        case "move", _:
            move(sitting, subject)
        case "remove", _:
            seats.give_notice(sitting, table.seats[subject])
        case "timeout", "wait":
            handoffs.restart_deadline(sitting)
            sitting.announce(
                "waiting-on", seat=subject, at=sitting.now + sitting.house.turn_seconds
            )
        case "timeout", "computer":
            seats.cover_turn(sitting, table.seats[subject])
            sitting.announce("covered", seat=subject)
        case "timeout", _:
            seats.remove(sitting, table.seats[subject], may_return=True)


def move(sitting: Sitting, channel_id: int) -> None:
    table = sitting.table
    if not table.trouble:
        sitting.announce("moved", channel=channel_id)
    table.channel_id, table.message_id, table.trouble = channel_id, None, None
    repost(sitting)


def repost(sitting: Sitting) -> None:
    """Post the last hand-off again, without its story."""
    table = sitting.table
    awaited = [] if table.shown_window else [s.seat for s in table.seats if s.awaited and s.holder]
    sitting.post("post", moment=table.shown_moment, since=table.shown_log, notify=awaited)
    for number in awaited:
        sitting.send("hand", table.seats[number], asks=True, window=False, deal=False)
