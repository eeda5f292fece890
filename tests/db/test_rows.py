"""Rows hold parsed values, and damage is told apart from a full disk."""

import pytest

from db.errors import DamagedFile, DamagedRow
from db.kinds import OwedKind, Status, VoteKind
from db.rows import BoxRow, Changes, Owed, Result, Vote
from db.store import Store
from tests.db.samples import add_game, contents, damage, new_table, sql


async def test_json_and_enums_come_back_parsed(store):
    table = new_table()
    table.status, table.result = Status.OVER, Result([1], [2, 1], [])
    table.options, table.forced = {"short": True}, ["roll"]
    table.seats[0].orders, table.seats[0].hand_sent = {"fire": "hold"}, ("fire",)
    table.votes = [Vote(1, VoteKind.END, 0, 0, 5, {0: "yes"})]
    facts = {"notice": "vote-rejected", "ping": [1], "kind": VoteKind.END}
    owed = Owed(OwedKind.NOTICE, False, 10, "nonce", 0, facts)
    await store.tables.save(table, Changes(owed=[owed]))
    loaded = await store.tables.load(table.id)
    assert loaded == table
    assert loaded.status is Status.OVER
    assert (await store.outbox.first_for(10)).facts == facts


async def test_damaged_json_is_listed_named_and_saved_as_it_was(store, path):
    await add_game(store)
    sql(path, "UPDATE tables SET options = '{torn'")
    sql(path, "UPDATE seats SET orders = '[1]' WHERE seat = 0")
    assert [table.id for table in await store.tables.of_user(100)] == [1]
    table = await store.tables.load(1)
    assert table.damaged_columns == ["options", "orders"]
    table.status = Status.OVER
    await store.tables.save(table, Changes())
    assert sql(path, "SELECT status, options FROM tables") == [("over", "{torn")]
    assert sql(path, "SELECT orders FROM seats ORDER BY seat") == [("[1]",), ("{}",)]


async def test_a_value_of_the_wrong_kind_is_named_and_gives_way_to_a_new_one(store, path):
    await add_game(store)
    sql(path, "UPDATE tables SET status = 'torn', moved_at = 'torn'")
    table = await store.tables.load(1)
    assert (table.damaged_columns, table.moved_at) == (["status", "moved_at"], 0)
    table.status = Status.OVER
    await store.tables.save(table, Changes())
    assert sql(path, "SELECT status, moved_at FROM tables") == [("over", "torn")]


async def test_nothing_stands_in_for_a_damaged_row_of_the_log(store, path):
    await add_game(store)
    sql(path, "UPDATE log SET seat = 'torn'")
    with pytest.raises(DamagedRow, match=r"LogRow\.seat"):
        await store.history.log(1, 0, 1)


async def test_an_unreadable_page_is_a_damaged_file(store, path):
    await add_game(store)
    await store.close()
    damage(path)
    again = await Store.open(path)
    with pytest.raises(DamagedFile):
        await again.tables.load(1)
    await again.close()


async def test_a_listed_table_cannot_be_saved(store, path):
    await add_game(store)
    before, (listed,) = contents(path), await store.tables.of_user(100)
    with pytest.raises(TypeError, match="whole table"):
        await store.tables.save(listed, Changes())
    assert contents(path) == before


async def test_a_box_is_stored_once_and_loaded_with_each_of_its_tables(store, path):
    for channel_id in (10, 11):
        table = new_table(channel_id)
        table.box = "digest"
        await store.tables.save(table, Changes(box=BoxRow("digest", "components")))
        assert (await store.tables.load(table.id)).box_text == "components"
    assert sql(path, "SELECT * FROM boxes") == [("digest", "components")]
