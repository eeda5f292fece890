"""What is done about a public message that could not be posted: its people are told otherwise."""

import json

from bot.tables.transaction import Sitting
from db.rows import Owed


def reach_its_people(sitting: Sitting, owed: Owed, trouble: str | None) -> None:
    """`trouble` is what is wrong with the channel, or `None` if the message was at fault."""
    table, facts = sitting.table, json.loads(owed.facts)
    called = [table.seats[number] for number in facts.get("ping", facts.get("notify", ()))]
    if trouble and table.trouble != trouble and owed.destination == table.channel_id:
        table.trouble = trouble
        for seat in table.seats:
            is_called = seat.awaited and not table.shown_window
            if table.status != "over" and (is_called or seat.holder == table.host_id):
                sitting.send("trouble", seat, reason=trouble)
    if owed.kind == "post":
        # While a channel is in trouble, the DM with the hand is the notification.
        if not trouble:
            sitting.announce("no-post", ping=called)
    elif owed.kind == "final" and not trouble:
        sitting.announce("over", ping=called)
    elif owed.kind in ("notice", "final"):
        copy = facts if owed.kind == "notice" else {"notice": "over"}
        for seat in sitting.players if copy["notice"] == "ended" else called:
            sitting.send("notice", seat, **copy | {"ping": []})
