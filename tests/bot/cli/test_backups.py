"""`pesthouse backup` and `restore`."""

import os
import shutil

import pytest

from db.backups import Backups
from db.store import Store
from tests.bot.cli.running import pesthouse
from tests.db.samples import add_game, contents


@pytest.fixture
async def database(folder):
    (folder / ".env").write_text("DATABASE_PATH=games.sqlite3")
    store = await Store.open(folder / "games.sqlite3")
    await add_game(store)
    await store.close()
    return folder / "games.sqlite3"


def test_a_backup_is_listed_and_restored_by_its_name(database):
    before = contents(database)
    assert "no backups" in pesthouse("restore", code=1)
    pesthouse("backup")
    database.write_bytes(b"ruined")
    name = pesthouse("restore", code=1).splitlines()[-1]
    assert "before-restore" in pesthouse("restore", name)
    assert contents(database) == before


def test_a_backup_goes_where_it_is_told_and_overwrites_nothing(database, folder):
    (folder / "stick").mkdir()
    pesthouse("backup", "stick")
    pesthouse("backup", "stick/copy.db")
    assert [contents(file) for file in (folder / "stick").iterdir()] == [contents(database)] * 2
    for taken in ("stick/copy.db", "games.sqlite3"):
        assert "is there already" in pesthouse("backup", taken, code=1)


def test_a_name_that_ends_in_a_slash_is_a_new_folder(database, folder):
    pesthouse("backup", "copies/")
    [copy] = (folder / "copies").glob("*-manual.sqlite3")
    assert contents(copy) == contents(database)


def test_a_backup_of_no_database_makes_none(database, folder):
    database.unlink()
    assert "no database at" in pesthouse("backup", code=1)
    assert list(folder.rglob("*.sqlite3")) == []


@pytest.mark.parametrize(("name", "said"), [("gone", "no file"), (".env", "nothing was changed")])
def test_restoring_the_wrong_file_says_why(database, name, said):
    assert said in pesthouse("restore", name, code=1)


def test_what_a_killed_backup_left_goes_with_a_later_one(database):
    pesthouse("backup")
    folder = Backups(database).folder
    abandoned, growing = (folder / f"{name}-manual.sqlite3.partial" for name in "ab")
    for file in (abandoned, growing):
        file.touch()
    os.utime(abandoned, (0, 0))
    pesthouse("backup")
    assert list(folder.glob("*.partial")) == [growing]


def test_the_second_folder_gets_a_backup_too_and_is_restored_from(database, folder, monkeypatch):
    monkeypatch.setenv("SECOND_BACKUP_FOLDER", "stick")
    assert "plug its disk in" in pesthouse("backup", code=1)
    (folder / "stick").mkdir()
    pesthouse("backup")
    listing = pesthouse("restore", code=1)
    assert (listing.count("restore NAME"), listing.count("\nIn ")) == (1, 2)
    before = contents(database)
    shutil.rmtree(Backups(database).folder)
    database.unlink()
    pesthouse("restore", pesthouse("restore", code=1).splitlines()[-1])
    assert contents(database) == before
