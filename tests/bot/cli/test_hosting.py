"""`pesthouse run`, as a real process."""

import asyncio
import importlib.util
import os
import signal
import sqlite3
from contextlib import closing

import pytest

from db.store import Store
from tests.bot.cli.portal import BOT_ID
from tests.bot.cli.running import pesthouse

unix_only = pytest.mark.skipif(os.name != "posix", reason="sends Unix signals")


async def test_a_missing_token_is_one_sentence(host, portal):
    host.configure("")
    assert "no DISCORD_TOKEN" in (await host.run("run")).sentence
    assert portal.requests == []
    assert not host.database.parent.exists()


@pytest.mark.parametrize(
    ("token", "said"),
    [("not.the.token", "Reset Token"), ("0" * 32, "Client Secret"), ("two words", "a space")],
)
async def test_a_wrong_token_is_one_sentence(host, token, said):
    host.configure(token)
    sentence = (await host.run("run")).sentence
    assert said in sentence
    assert token not in sentence


async def test_a_token_that_the_gateway_refuses_is_one_sentence(host, portal):
    portal.hangs_up_with = 4004
    ended = await host.run("run")
    assert ended.code == 1
    assert ended.err.splitlines()[-1].startswith("Discord refused the token")
    assert "Traceback" not in ended.err


async def test_no_network_is_one_sentence(host, portal):
    await portal.stop()
    assert "cannot reach Discord" in (await host.run("run")).sentence


async def test_a_newer_database_is_one_sentence(host, portal):
    await (await Store.open(host.database)).close()
    with closing(sqlite3.connect(host.database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    assert "newer Pesthouse" in (await host.run("run")).sentence
    assert portal.requests == []


async def test_an_unwritable_database_is_one_sentence(host):
    host.database.parent.write_text("a file, where the folder should be")
    assert f"cannot write to {host.database}" in (await host.run("run")).sentence


async def test_a_traceback_that_quotes_the_token_is_logged_without_it(host, portal):
    portal.refusals["PUT", "commands"] = 400
    ended = await host.run("run")
    assert ended.code == 1
    assert "Not for Bot [token]" in ended.err


@unix_only
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT"])
async def test_a_signal_stops_it_cleanly(host, portal, name):
    bot = await host.start("run")
    assert f"client_id={BOT_ID}" in await host.wait_for(bot.stderr, "Add the bot")
    bot.send_signal(getattr(signal, name))
    ended = await host.finish(bot)
    assert ended.code == 0
    assert [line.partition(": ")[2] for line in ended.err.splitlines()] == [
        "Stopped. Every game is saved"
    ]
    assert await portal.closed_with == 1000
    assert {path.suffix for path in host.database.parent.iterdir()} <= {".sqlite3", ".lock"}


@unix_only
async def test_while_it_runs_it_is_healthy_and_alone_and_can_be_backed_up(host, portal):
    bot = await host.start("run")
    await host.wait_for(bot.stderr, "Online as")
    asked = len(portal.requests)
    assert "already running" in (await host.run("run")).sentence
    assert len(portal.requests) == asked
    assert (await host.run("health")).code == 0
    backup = (await host.run("backup")).out.removeprefix("The backup is ").strip()
    assert "stop it, and then restore" in (await host.run("restore", backup)).sentence
    bot.terminate()
    await host.finish(bot)
    assert "not running" in (await host.run("health")).sentence


@unix_only
async def test_the_restart_delay_follows_a_crash_and_not_a_clean_stop(host, portal):
    command = ("run", "--restart-delay", "1000")
    bot = await host.start(*command)
    await host.wait_for(bot.stderr, "Online as")
    bot.kill()
    await host.finish(bot)
    portal.requests.clear()

    bot = await host.start(*command)
    await host.wait_for(bot.stderr, "The last run ended badly")
    await asyncio.sleep(0.2)
    bot.terminate()
    assert (await host.finish(bot)).code == 0
    assert portal.requests == []

    bot = await host.start(*command)
    assert "ended badly" not in await host.wait_for(bot.stderr, "Online as")


@unix_only
async def test_without_a_token_the_trial_starts_and_leaves_nothing_behind(host, monkeypatch):
    temporary = host.folder / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setenv("BROWSER", "true")
    host.configure("")
    host.port = 0
    trial = await host.start("run", "--or-try")
    assert "starting `pesthouse try`" in await host.wait_for(trial.stdout, "http://127.0.0.1")
    assert list(temporary.iterdir())
    trial.terminate()
    ended = await host.finish(trial)
    assert (ended.code, ended.err) == (0, "")
    assert {path.name for path in host.folder.rglob("*")} == {".env", "temporary"}


async def test_a_trial_on_a_port_in_use_is_one_sentence(host, portal):
    host.port = 0
    assert "is in use" in (await host.run("try", "--port", str(portal.port))).sentence


def test_the_trial_says_how_to_get_its_extra(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda _: None)
    assert '-m pip install "simcord[preview]' in pesthouse("try", code=1)


def test_a_port_that_cannot_exist_is_refused():
    assert "65535" in pesthouse("try", "--port", 65536, code=2)
