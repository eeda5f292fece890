"""A table in a thread of its own, which the outbox makes.

Until then its channel is a negative number, and its messages wait. If Discord refuses the thread,
a lobby closes, and a running game goes on by DM until it is moved.
"""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from bot.tables import undelivered
from bot.tables.transaction import Transaction
from db.kinds import OwedKind, Status, Trouble
from db.rows import Owed, TableSummary
from db.waiting import WAITING, drop_waiting_rows


def has_channel(table: TableSummary) -> bool:
    return table.channel_id > 0


def ask_for(transaction: Transaction, parent_id: int) -> None:
    table = transaction.table
    table.parent_id, table.channel_id = parent_id, -1 - secrets.randbits(48)
    transaction.post(OwedKind.THREAD)


def retitle(transaction: Transaction) -> None:
    """In a queue of its own, since Discord can make a change of name wait for minutes."""
    table = transaction.table
    if table.parent_id and has_channel(table):
        transaction.post(OwedKind.TITLE, -table.channel_id)


def hold_messages(transaction: Transaction) -> None:
    """At every commit."""
    table, changes = transaction.table, transaction.changes
    if has_channel(table):
        return
    posts = [
        owed
        for owed in changes.owed
        if owed.destination == table.channel_id and owed.kind != OwedKind.THREAD
    ]
    if table.trouble:
        changes.owed = [owed for owed in changes.owed if owed not in posts]
        for owed in posts:
            undelivered.reach_its_people(transaction, owed, table.trouble)
    else:
        for owed in (*posts, *(owed for owed in changes.owed if owed.private)):
            owed.failure = WAITING


def settle_in(transaction: Transaction, thread_id: int, waiting: Iterable[Owed]) -> None:
    table = transaction.table
    if not has_channel(table):
        table.channel_id = thread_id
    _release(transaction, waiting)


def do_without(transaction: Transaction, trouble: Trouble, waiting: Iterable[Owed]) -> None:
    table = transaction.table
    if table.status == Status.LOBBY:
        table.status, table.trouble, table.invitations = Status.OVER, trouble, []
        transaction.changes.writes.append(drop_waiting_rows)
        return
    if not has_channel(table):
        table.trouble = trouble
        for seat in transaction.players:
            transaction.send(OwedKind.TROUBLE, seat, reason=trouble)
    _release(transaction, waiting)


def _release(transaction: Transaction, waiting: Iterable[Owed]) -> None:
    for owed in waiting:
        destination = owed.destination if owed.private else transaction.table.channel_id
        transaction.changes.owed.append(replace(owed, destination=destination, failure=None))
    transaction.changes.writes.append(drop_waiting_rows)
