"""A private table: one person against computers, on no server and in no channel.

Its `channel_id` is a negative number of its own, so a player can have several. What it would post
goes to its player by DM, where one message stands for the post, the hand and the reminders.
"""

import secrets
from collections.abc import Iterator
from dataclasses import replace

from bot.tables.transaction import Transaction
from db.facts import Facts
from db.kinds import OwedKind
from db.rows import NO_SERVER, Owed, Table, UserId

_UNSENT = (OwedKind.LOBBY, OwedKind.NOTICE)
"""They would tell a lone player what they have just done, or what the post shows."""


def new_table(game: str, host: UserId, now: float) -> Table:
    return Table(game, NO_SERVER, -1 - secrets.randbits(48), host, now)


def redirect_messages(transaction: Transaction) -> None:
    """At every commit."""
    table, changes = transaction.table, transaction.changes
    seat = next((seat for seat in table.seats if seat.user_id and seat.user_id > 0), None)
    is_called = any(map(_calls, changes.owed))
    if is_called and all(owed.kind != OwedKind.POST for owed in changes.owed):
        transaction.post(OwedKind.POST, moment=table.shown_moment, since=table.shown_log)
    chores = [owed for owed in changes.owed if owed.kind == OwedKind.TIDY]
    posts = list(_as_dms(transaction, seat.seat, is_called)) if seat else []
    changes.owed = [*posts, *chores]


def _as_dms(transaction: Transaction, seat: int, is_called: bool) -> Iterator[Owed]:
    table = transaction.table
    player = table.seats[seat].user_id or 0
    for owed in transaction.changes.owed:
        if owed.destination != table.channel_id or owed.kind in _UNSENT:
            continue
        facts = owed.facts
        if owed.kind == OwedKind.POST:
            # Its player has only just asked for the game, and needs no call.
            is_new = not table.id
            facts = facts | Facts(notify=[seat] if is_called and not is_new else [], deal=is_new)
        yield replace(owed, private=True, destination=player, facts=facts)


def _calls(owed: Owed) -> bool:
    return bool(owed.facts.get("asks")) or owed.facts.get("notice") == "awake"
