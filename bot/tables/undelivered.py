"""What is done about a message that could not be sent: its people are told otherwise."""

from bot.tables.transaction import Transaction
from db.facts import Facts
from db.kinds import OwedKind, Status, Trouble
from db.messages import Live
from db.rows import Owed, Table, UserId


def reach_its_people(transaction: Transaction, owed: Owed, trouble: Trouble | None) -> None:
    """`trouble` is what is wrong with the channel, or `None` if the message was at fault."""
    table, facts = transaction.table, owed.facts
    called = [table.seats[number] for number in facts.get("ping", facts.get("notify", ()))]
    if trouble and table.trouble != trouble and owed.destination == table.channel_id:
        table.trouble = trouble
        for seat in table.seats:
            is_called = seat.awaited and not table.shown_window
            if table.status != Status.OVER and (is_called or seat.holder == table.host_id):
                transaction.send(OwedKind.TROUBLE, seat, reason=trouble)
    if facts.get("again"):
        return
    if owed.kind == OwedKind.POST:
        # While a channel is in trouble, the DM with the hand is the notification.
        if not trouble:
            transaction.announce("no-post", ping=called)
    elif owed.kind == OwedKind.FINAL and not trouble:
        transaction.announce("over", ping=called)
    elif owed.kind in (OwedKind.NOTICE, OwedKind.FINAL):
        copy = facts.copy() if owed.kind == OwedKind.NOTICE else Facts(notice="over")
        copy["ping"] = []
        readers = transaction.players if copy.get("notice") == "ended" else called
        for seat in readers:
            transaction.send(OwedKind.NOTICE, seat, **copy)


def calls_player(table: Table, dm: Owed | Live) -> bool:
    """Whether this DM is the notification, and not the silent copy of a ping."""
    prefers = table.person(UserId(dm.destination)).notify == "dm"
    is_only_word = dm.kind == OwedKind.REMINDER or dm.facts.get("window") or table.trouble
    return bool(dm.facts.get("asks") and (prefers or is_only_word))


def needs_ping(table: Table, dm: Owed) -> bool:
    return calls_player(table, dm) and not table.trouble


def call_in_channel(transaction: Transaction, dm: Owed) -> None:
    seat = transaction.table.seat_of(dm.destination)
    if seat and transaction.table.status == Status.PLAYING:
        transaction.announce("come", ping=[seat])
