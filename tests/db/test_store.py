import asyncio
import os
from dataclasses import replace
from importlib import resources

import pytest

from db import schema
from db.backups import Backups
from db.errors import ChannelTaken, StoreError, Unavailable
from db.files import UnusableFile
from db.store import Store
from tests.db.samples import add_game, contents, move, sql


async def fault_of(path):
    with pytest.raises(UnusableFile) as refusal:
        await Store.open(path)
    return refusal.value.fault


@pytest.mark.parametrize(
    ("pragma", "value"),
    [("journal_mode", "wal"), ("synchronous", 2), ("foreign_keys", 1), ("secure_delete", 1)],
)
async def test_the_connection_is_durable_and_strict(store, pragma, value):
    assert await store.database.column(type(value), f"PRAGMA {pragma}") == [value]


async def test_a_game_is_the_same_after_a_restart(store, path):
    table = await add_game(store)
    await store.close()
    again = await Store.open(path)
    assert await again.tables.load(table.id) == table
    await again.close()


async def test_a_save_that_fails_at_its_last_step_leaves_nothing(store, path):
    table = await add_game(store)
    before, changes = contents(path), move(table)
    with pytest.raises(StoreError, match="NOT NULL"):
        await store.tables.save(
            table, replace(changes, owed=[replace(changes.owed[0], nonce=None)])
        )
    assert contents(path) == before
    await store.tables.save(table, changes)
    assert sql(path, "SELECT state FROM tables") == [("after move 2",)]


async def test_a_save_on_a_full_disk_leaves_nothing(store, path):
    table = await add_game(store)
    before, changes = contents(path), move(table)
    changes.owed[0] = replace(changes.owed[0], nonce="x" * 100_000)
    await store.database.run("PRAGMA max_page_count = 1")
    with pytest.raises(Unavailable, match="full"):
        await store.tables.save(table, changes)
    assert contents(path) == before


@pytest.mark.parametrize("steps", range(1, 40, 6))
async def test_a_cancelled_save_is_whole_or_absent(store, path, steps):
    table = await add_game(store)
    saving = asyncio.create_task(store.tables.save(table, move(table)))
    for _ in range(steps):
        await asyncio.sleep(0.0001)
    saving.cancel()
    await asyncio.wait([saving])
    await add_game(store, channel_id=11)
    counts = [f"(SELECT count(*) FROM {name} WHERE table_id = 1)" for name in ("log", "outbox")]
    [row] = sql(path, f"SELECT log_length, {', '.join(counts)} FROM tables WHERE id = 1")
    assert row in ((1, 1, 1), (2, 2, 2))


async def test_a_channel_holds_one_game(store, path):
    await add_game(store)
    before = contents(path)
    with pytest.raises(ChannelTaken):
        await add_game(store)
    assert contents(path) == before


def test_migrations_are_numbered_from_one_without_gaps():
    names = sorted(file.name for file in (resources.files("db") / "migrations").iterdir())
    assert [name[:5] for name in names] == [f"{n + 1:04}_" for n in range(len(names))]


async def test_migrations_run_once_in_order_after_a_backup(store, path, add_migrations):
    await add_game(store)
    await store.close()
    before = contents(path)
    assert Backups(path).listed() == []
    add_migrations("CREATE TABLE steps (n);", "INSERT INTO steps VALUES (1); -- The last line")
    for _ in range(2):
        await (await Store.open(path)).close()
    assert sql(path, "SELECT n FROM steps") == [(1,)]
    assert sql(path, "PRAGMA user_version") == [(len(schema.migrations()),)]
    [backup] = Backups(path).listed()
    assert (backup.occasion, contents(backup.path)) == ("before-upgrade", before)


@pytest.mark.parametrize("bad", ["DELETE FROM seats; NOT SQL;", "DELETE FROM tables;"])
async def test_a_failed_upgrade_changes_nothing(store, path, add_migrations, bad):
    await add_game(store)
    await store.close()
    before = contents(path)
    add_migrations("CREATE TABLE steps (n);", bad)
    assert await fault_of(path) == "upgrade"
    assert contents(path) == before
    add_migrations()
    await (await Store.open(path)).close()


async def test_there_is_no_upgrade_without_a_backup(store, path, add_migrations):
    await store.close()
    before = contents(path)
    Backups(path).folder.write_text("a file, where the folder should be")
    add_migrations("CREATE TABLE steps (n);")
    assert await fault_of(path) == "unwritable"
    assert contents(path) == before


async def test_a_newer_database_is_refused_untouched(store, path):
    await store.close()
    sql(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    assert await fault_of(path) == "newer"
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", [0, 1, 999])
async def test_another_programs_database_is_refused_untouched(tmp_path, version):
    path = tmp_path / "other.db"
    sql(path, "CREATE TABLE recipes (name)")
    sql(path, f"PRAGMA user_version = {version}")
    before = path.read_bytes()
    assert await fault_of(path) == "foreign"
    assert path.read_bytes() == before


async def test_a_text_file_and_a_folder_are_refused(tmp_path):
    (tmp_path / "notes.txt").write_text("Not a database.\n" * 20)
    assert await fault_of(tmp_path / "notes.txt") == "damaged"
    assert await fault_of(tmp_path) == "folder"


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="needs permissions that bind")
async def test_a_read_only_database_is_refused_at_the_start(store, path):
    await store.close()
    path.chmod(0o400)
    assert await fault_of(path) == "unwritable"


async def test_a_database_has_one_user_at_a_time(store, path):
    assert await fault_of(path) == "in-use"
    assert await fault_of(path) == "in-use"
    await store.close()
    await (await Store.open(path)).close()


@pytest.mark.skipif(os.name != "posix", reason="needs links")
async def test_a_link_shares_the_lock(store, path, tmp_path):
    (tmp_path / "link.db").symlink_to(path)
    assert await fault_of(tmp_path / "link.db") == "in-use"


@pytest.mark.skipif(os.name != "posix", reason="needs Unix modes")
async def test_new_files_are_for_their_owner_alone(store, path, now):
    await add_game(store)
    Backups(path).make("daily", now)
    made = [path.parent, *path.parent.rglob("*")]
    assert len(made) == 7
    assert [file.name for file in made if file.stat().st_mode & 0o077] == []
