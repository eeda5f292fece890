"""A finished game's moments are packed, at its end or at an upgrade, and read as before."""

import asyncio
import logging
import sqlite3
import threading
from dataclasses import replace

import pytest

from db import archives, schema, upgrade
from db.errors import DamagedRow
from db.files import UnusableFile
from db.kinds import Status
from db.rows import Changes
from db.store import Store
from tests.db.samples import add_game, move, sql

STATES = ["after move 1", "after move 2"]


async def finished_game(store, channel_id=10):
    table = await add_game(store, channel_id)
    table.status = Status.OVER
    await store.tables.save(table, move(table))
    return table


async def states(store, table_id):
    return [moment.state for moment in await store.history.moments(table_id, [1, 2])]


@pytest.fixture
def earlier_release(path, monkeypatch):
    """Five finished games and a running one, from before there were archives."""
    path.parent.mkdir()
    with monkeypatch.context() as patched:
        released = schema.migrations()[:8]
        patched.setattr(schema, "migrations", lambda: released)
        connection = sqlite3.connect(path, isolation_level=None)
        schema.migrate(connection, path, 0)
    needed = connection.execute(
        "SELECT name FROM pragma_table_info('tables') WHERE `notnull` AND dflt_value IS NULL"
    )
    blank = {name: 0 for (name,) in needed}
    for number in range(1, 7):
        row = blank | {"status": "over" if number < 6 else "playing", "moments": 2}
        names, marks = ", ".join(row), ", ".join("?" * len(row))
        connection.execute(f"INSERT INTO tables ({names}) VALUES ({marks})", [*row.values()])
        moments = [(number, moment, state) for moment, state in enumerate(STATES, start=1)]
        connection.executemany("INSERT INTO moments VALUES (?, ?, 1, 1, ?)", moments)
    connection.close()
    monkeypatch.setattr(upgrade, "GAMES_AT_A_TIME", 2)


async def test_a_game_is_packed_as_it_ends_and_a_later_save_leaves_it_so(store, path):
    table, running = await finished_game(store), await add_game(store, 11)
    await store.tables.save(replace(table, host_id=None), Changes())
    assert sql(path, "SELECT table_id FROM moments") == [(running.id,)]
    assert await states(store, table.id) == STATES
    assert (await store.history.moment(table.id, 2)).log_length == 2


@pytest.mark.parametrize("damaged", ["substr(moments, 1, 20)", "'text'"])
async def test_a_damaged_archive_is_a_damaged_row_of_one_game(store, path, damaged):
    first, second = await finished_game(store), await finished_game(store, 11)
    sql(path, f"UPDATE archives SET moments = {damaged} WHERE table_id = {first.id}")
    with pytest.raises(DamagedRow):
        await states(store, first.id)
    assert await states(store, second.id) == STATES


async def test_an_upgrade_packs_finished_games_and_shows_its_steps(earlier_release, path, caplog):
    sql(path, "UPDATE moments SET state = CAST(x'ff' AS TEXT) WHERE table_id = 5")
    with caplog.at_level(logging.INFO):
        store = await Store.open(path)
    assert [await states(store, number) for number in (1, 2, 3, 4, 6)] == [STATES] * 5
    await store.close()
    assert sql(path, "SELECT DISTINCT table_id FROM moments") == [(6,)]
    assert all(f"step {step} of 4" in caplog.text for step in (1, 2, 3, 4))
    caplog.clear()
    with caplog.at_level(logging.INFO):
        await (await Store.open(path)).close()
    assert not caplog.text


async def test_packing_that_meets_a_full_disk_goes_on_at_the_next_start(
    earlier_release, path, monkeypatch
):
    calls, pack = iter(range(3)), archives.packed

    def fills_up(rows):
        if next(calls, None) is None:
            raise sqlite3.OperationalError("database or disk is full")
        return pack(rows)

    with monkeypatch.context() as patched:
        patched.setattr(archives, "packed", fills_up)
        store = await Store.open(path)
    assert [await states(store, number) for number in range(1, 7)] == [STATES] * 6
    await store.close()
    assert sql(path, "SELECT count(*) FROM archives") == [(2,)]
    await (await Store.open(path)).close()
    assert sql(path, "SELECT count(*) FROM archives") == [(5,)]


async def test_a_stop_during_packing_keeps_the_lock_to_the_batchs_end_and_leaves_the_rest(
    earlier_release, path, monkeypatch
):
    has_begun, may_go_on, pack = threading.Event(), threading.Event(), archives.packed

    def slowly(rows):
        has_begun.set()
        may_go_on.wait(10)
        return pack(rows)

    monkeypatch.setattr(archives, "packed", slowly)
    opening = asyncio.create_task(Store.open(path))
    await asyncio.to_thread(has_begun.wait, 10)
    opening.cancel()
    await asyncio.wait([opening], timeout=0.05)
    with pytest.raises(UnusableFile, match="in-use"):
        await Store.open(path)
    may_go_on.set()
    with pytest.raises(asyncio.CancelledError):
        await opening
    assert sql(path, "SELECT count(*) FROM archives") == [(2,)]
    await (await Store.open(path)).close()
    assert sql(path, "SELECT count(*) FROM archives") == [(5,)]
