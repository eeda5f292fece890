"""The commands that never use a token."""

import importlib.util
import logging
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.output import logging_without
from db.store import Store
from tests.db.samples import add_game, contents


@pytest.fixture
async def database(folder):
    (folder / ".env").write_text("DATABASE_PATH=games.sqlite3")
    store = await Store.open(folder / "games.sqlite3")
    await add_game(store)
    await store.close()
    return folder / "games.sqlite3"


def pesthouse(*arguments, code=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output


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


def test_a_backup_of_no_database_makes_none(database, folder):
    database.unlink()
    assert "no database at" in pesthouse("backup", code=1)
    assert list(folder.rglob("*.sqlite3")) == []


@pytest.mark.parametrize(("name", "said"), [("gone", "no file"), (".env", "nothing was changed")])
def test_restoring_the_wrong_file_says_why(database, name, said):
    assert said in pesthouse("restore", name, code=1)


def test_the_trial_says_how_to_get_its_extra(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    assert '-m pip install "simcord[preview]' in pesthouse("try", code=1)


def test_a_suggested_command_is_one_that_the_host_can_type(database, monkeypatch):
    monkeypatch.setattr(sys, "argv", [".venv/bin/pesthouse"])
    monkeypatch.setenv("PATH", "")
    assert "`.venv/bin/pesthouse restore`" in pesthouse("restore", "gone", code=1)


def test_an_interactions_token_is_not_logged(capsys):
    with logging_without("secret"):
        logging.getLogger("bot").warning("Game 7: %s", "/api/webhooks/1/aW50-Z_X/messages")
    assert capsys.readouterr().err.endswith("Game 7: /api/webhooks/1/[token]/messages\n")
