"""The outbox of an earlier release, and the order of messages and tidying."""

import sqlite3
from contextlib import closing
from pathlib import Path

from db.kinds import OwedKind
from db.messages import Live, Receipt
from db.rows import Invitation, Owed
from db.store import Store
from tests.db.samples import add_game, sql

KEPT = Path(__file__).parents[1] / "bot" / "fixtures" / "format-1.db"


async def test_an_upgrade_keeps_what_is_owed_and_follows_an_open_lobby(tmp_path):
    path = tmp_path / "kept.db"
    path.write_bytes(KEPT.read_bytes())
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE tables SET status = 'lobby', message_id = 77 WHERE id = 1")
        connection.execute(
            "INSERT INTO outbox VALUES (900, 1, 'notice', 0, 5, '{\"notice\": \"paused\"}',"
            " 'nonce', 3, 2, NULL)"
        )
    store = await Store.open(path)
    owed, lobby = await store.outbox.first_for(5), await store.outbox.live_in(1, "lobby")
    others = await store.outbox.live_of(2)
    await store.close()
    facts = {"notice": "paused"}
    assert owed == Owed(OwedKind.NOTICE, False, 5, "nonce", 3, facts, 2, table_id=1, id=900)
    assert (lobby.message_id, others) == (77, [])


async def test_an_upgrade_keeps_an_unsent_invitation_open_for_those_without_a_seat(tmp_path):
    path = tmp_path / "kept.db"
    path.write_bytes(KEPT.read_bytes())
    sql(path, "UPDATE tables SET status = 'lobby' WHERE id = 1")
    [(seated,)] = sql(path, "SELECT max(user_id) FROM seats WHERE table_id = 1")
    for facts in (f'{{"inviter": 5, "invited": [7, {seated}]}}', "{torn"):
        row = f"NULL, 1, 'invitation', 0, 5, '{facts}', 'nonce', 0, 0, NULL"
        sql(path, f"INSERT INTO outbox VALUES ({row})")
    store = await Store.open(path)
    lobby = await store.tables.load(1)
    await store.close()
    assert lobby.invitations == [Invitation(7)]


async def test_tidying_is_owed_once_and_waits_for_its_destinations_messages(store):
    tidying = Live(77, 5, None, OwedKind.POST, False, 5, "nonce").tidying()
    await store.outbox.add([tidying, tidying, Owed(OwedKind.NOTICE, False, 5, "later", 0)])
    assert await store.outbox.chores() == await store.outbox.chores(5) == []
    await store.outbox.give_up(await store.outbox.first_for(5), "refused")
    assert [owed.message_id for owed in await store.outbox.chores()] == [77]


async def test_a_message_whose_game_was_deleted_on_its_way_leaves_nothing(store, path):
    await add_game(store)
    owed = await store.outbox.first_for(10)
    live = Live(5, 10, owed.table_id, owed.kind, False, 10, owed.nonce)
    await store.database.run("DELETE FROM tables")
    await store.outbox.complete(owed, Receipt(kept=[live], owed=[live.tidying()]))
    assert sql(path, "SELECT 1 FROM live_messages UNION SELECT 1 FROM outbox") == []
