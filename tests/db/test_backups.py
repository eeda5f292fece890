import asyncio
import shutil
from collections import Counter
from datetime import timedelta
from pathlib import Path

import pytest

from db.backups import Backups
from db.files import UnusableFile, beside
from db.store import Store
from tests.db.samples import add_game, contents, damage, move, sql

DAY = timedelta(days=1)


@pytest.fixture
def backups(path):
    return Backups(path)


def copy_with_log(path, target):
    """What a crash leaves: the latest moves are only in the write-ahead log."""
    for suffix in ("", "-wal"):
        shutil.copy(beside(path, suffix), beside(target, suffix))


async def test_a_backup_is_one_file_with_the_latest_move(store, path, backups, now):
    await add_game(store)
    made = backups.make("manual", now)
    assert contents(made) == contents(path)
    assert [file.name for file in backups.folder.iterdir()] == ["2030-01-31-120000-manual.sqlite3"]


async def test_a_backup_during_play_holds_whole_moves(store, backups, now):
    table = await add_game(store)
    copying = asyncio.get_running_loop().run_in_executor(
        None, lambda: [backups.make("manual", now) for _ in range(5)]
    )
    while not copying.done():
        await store.tables.save(table, move(table))
    copies = await copying
    assert len(set(copies)) == 5
    for made in copies:
        assert sql(made, "SELECT log_length FROM tables") == sql(made, "SELECT count(*) FROM log")


async def test_rotation_keeps_a_week_and_whatever_the_host_made(store, backups, now):
    backups.make("manual", now)
    (backups.folder / "mine.sqlite3").touch()
    (backups.folder / "2030-99-99-000000-daily.sqlite3").touch()
    (backups.folder / "2030-01-01-000000-daily.sqlite3.partial").touch()
    for day in range(10):
        backups.make("before-upgrade", now + day * DAY)
        backups.make("daily", now + day * DAY)
    assert Counter(b.occasion for b in backups.listed()) == {
        "daily": 7,
        "before-upgrade": 3,
        "manual": 1,
    }
    assert backups.listed()[1].made_at == now + 3 * DAY
    assert len(list(backups.folder.iterdir())) == 13
    backups.make("daily", now + 40 * DAY)
    assert {backup.occasion for backup in backups.listed()} == {"daily", "manual"}


async def test_backups_from_a_wrong_clock_do_not_push_out_new_ones(store, backups, now):
    for day in range(7):
        backups.make("daily", now + (1000 + day) * DAY)
    assert backups.make("daily", now).exists()


async def test_a_damaged_database_replaces_no_good_backup(store, path, backups, now):
    await add_game(store)
    good = [backups.make("daily", now + day * DAY) for day in range(7)]
    await store.close()
    damage(path)
    with pytest.raises(UnusableFile) as refusal:
        backups.make("daily", now + 7 * DAY)
    assert (refusal.value.fault, refusal.value.path) == ("damaged", path)
    assert sorted(backups.folder.iterdir()) == good


async def test_a_backup_leaves_the_last_of_the_disk_alone(store, path, backups, now, monkeypatch):
    usage = shutil.disk_usage(path)._replace(free=path.stat().st_size + 1)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(UnusableFile, match="No space"):
        backups.make("daily", now)
    assert list(backups.folder.iterdir()) == []


async def test_a_restore_keeps_what_it_replaces_and_can_be_undone(store, path, tmp_path, now):
    await add_game(store)
    made = Backups(path).make("manual", now)
    await add_game(store, channel_id=11)
    crashed, latest = tmp_path / "crashed.sqlite3", contents(path)
    copy_with_log(path, crashed)

    kept = Backups(crashed).restore(made, now)
    assert contents(crashed) == contents(made) != latest
    Backups(crashed).restore(kept, now)
    assert contents(crashed) == latest
    again = await Store.open(crashed)
    assert await again.database.column(str, "PRAGMA journal_mode") == ["wal"]
    await again.close()


async def test_a_kill_at_any_step_of_a_restore_leaves_one_database_whole(
    store, path, tmp_path, now, monkeypatch
):
    await add_game(store)
    made = Backups(path).make("manual", now)
    await add_game(store, channel_id=11)
    crashed = tmp_path / "host" / "games.sqlite3"
    crashed.parent.mkdir()
    copy_with_log(path, crashed)
    kills = []

    def with_a_kill_before(step):
        def witnessed(*arguments, **more):
            kills.append(shutil.copytree(crashed.parent, tmp_path / f"kill {len(kills)}"))
            return step(*arguments, **more)

        return witnessed

    with monkeypatch.context() as patch:
        for name in ("unlink", "replace"):
            patch.setattr(Path, name, with_a_kill_before(getattr(Path, name)))
        Backups(crashed).restore(made, now)
    games = []
    for folder in kills:
        await (await Store.open(folder / crashed.name)).close()
        games += sql(folder / crashed.name, "SELECT count(*) FROM tables")
        assert list(folder.rglob("*.partial*")) == []
    assert games == [(2,)] * (len(kills) - 1) + [(1,)]


async def test_a_damaged_database_can_be_replaced_and_is_kept(store, path, backups, now):
    made = backups.make("daily", now)
    await store.close()
    path.write_bytes(b"ruined")
    assert backups.restore(made, now).read_bytes() == b"ruined"
    assert contents(path) == contents(made)


async def test_a_backup_can_be_restored_on_a_new_machine(store, backups, tmp_path, now):
    made, elsewhere = backups.make("manual", now), tmp_path / "new" / "games.sqlite3"
    assert Backups(elsewhere).restore(made, now) is None
    assert contents(elsewhere) == contents(made)


SPOILERS = {
    "gone": (lambda file: file.unlink(), "missing"),
    "empty": (lambda file: file.write_bytes(b""), "foreign"),
    "text": (lambda file: file.write_text("Not a database.\n" * 20), "damaged"),
    "cut short": (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
    "bad page": (damage, "damaged"),
    "newer": (lambda file: sql(file, "PRAGMA user_version = 999"), "newer"),
    "foreign": (lambda file: sql(file, "DROP TABLE seats"), "foreign"),
}


@pytest.mark.parametrize(("spoil", "fault"), SPOILERS.values(), ids=SPOILERS)
async def test_a_bad_backup_is_refused_and_changes_nothing(store, path, backups, now, spoil, fault):
    await add_game(store)
    made = backups.make("manual", now)
    await store.close()
    spoil(made)
    before = path.read_bytes(), set(path.parent.rglob("*.sqlite3*"))
    with pytest.raises(UnusableFile) as refusal:
        backups.restore(made, now)
    assert (refusal.value.fault, refusal.value.path) == (fault, made)
    assert (path.read_bytes(), set(path.parent.rglob("*.sqlite3*"))) == before
