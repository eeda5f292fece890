"""`pesthouse doctor` and `setup`, as real processes."""

from urllib.parse import parse_qs, urlparse

import pytest

from bot.cli import doctor
from bot.cli.output import Problem
from db.store import Store
from render.kit import fonts
from tests.bot.cli.portal import BOT_ID, TOKEN
from tests.bot.cli.running import pesthouse
from tests.db.samples import add_game, damage


def problems(ended):
    assert ended.err == ""
    return [line for line in ended.out.splitlines() if line.startswith("PROBLEM")]


def invite(ended):
    [link] = [line for line in ended.out.splitlines() if line.startswith("https://")]
    return {name: value for name, [value] in parse_qs(urlparse(link).query).items()}


async def test_setup_saves_a_pasted_token_and_gives_the_least_invite(host, portal):
    host.configure("")
    ended = await host.run("setup", typed=f' "Bot {TOKEN}" \n')
    assert (ended.code, problems(ended)) == (0, [])
    assert invite(ended) == {
        "client_id": str(BOT_ID),
        "scope": "bot applications.commands",
        "permissions": "309237763072",
    }
    assert f"DISCORD_TOKEN={TOKEN}\n" in (host.folder / ".env").read_text()
    assert portal.requests == [("GET", "users/@me"), ("GET", "oauth2/applications/@me")]
    assert not host.database.parent.exists()


async def test_without_a_token_it_connects_to_nothing_and_spots_notepads_ending(host):
    (host.folder / ".env").rename(host.folder / ".env.txt")
    (host.folder / ".env").write_text(f"DATABASE_PATH={host.database}", encoding="utf-8")
    host.port = 0
    ended = await host.run("doctor")
    [problem] = problems(ended)
    assert (ended.code, ".env.txt: rename it" in problem) == (1, True)
    assert "The fonts draw" in ended.out


async def test_with_no_network_it_says_so_and_does_the_rest(host, portal):
    store = await Store.open(host.database)
    await add_game(store)
    await portal.stop()
    ended = await host.run("doctor")
    await store.close()
    [problem] = problems(ended)
    assert "cannot reach Discord" in problem
    for said in ("token was not checked", "intact, with one game", "The bot is running"):
        assert said in ended.out
    assert invite(ended)["client_id"] == str(BOT_ID)


async def test_the_host_of_a_running_bot_is_not_told_to_start_it(host):
    store = await Store.open(host.database)
    running = await host.run("doctor")
    await store.close()
    assert "Restart it if" in running.out.splitlines()[-1]
    assert "starts the bot" in (await host.run("doctor")).out.splitlines()[-1]


async def test_it_reports_every_problem_at_once(host):
    await (await Store.open(host.database)).close()
    damage(host.database)
    host.configure("not.the.token")
    database, token = problems(await host.run("doctor"))
    assert "is damaged" in database
    assert "refused the token" in token


async def test_it_spots_the_portal_settings_that_break_a_bot(host, portal):
    portal.application = {"interactions_endpoint_url": "set", "bot_require_code_grant": True}
    endpoint, grant = problems(await host.run("doctor"))
    assert "Interactions Endpoint URL" in endpoint
    assert "Code Grant" in grant


def test_a_font_that_cannot_be_loaded_is_a_problem(monkeypatch, tmp_path):
    monkeypatch.setattr(fonts, "lettering", lambda *_: (tmp_path / "gone.ttf").read_bytes())
    with pytest.raises(Problem, match=r"gone\.ttf.*install Pesthouse again"):
        doctor._check_fonts(doctor.Report())


def test_it_knows_the_optional_settings_and_shows_no_secret_address(folder):
    (folder / ".env").write_text(
        "DATABASE_PATH=games.sqlite3\nSECOND_BACKUP_FOLDER=stick\nHOST_CONTACT=a@example.org\n"
        "HEALTH_URL=https://me:secret@monitor.example/secret\nHELTH_URL=1"
    )
    said = pesthouse("doctor", code=1)
    for line in ("plug its disk in", "a@example.org", "calls monitor.example", "Line 5 of .env"):
        assert line in said
    assert "secret" not in said.replace(str(folder), "")
    (folder / "stick").mkdir()
    assert "on the database's disk" in pesthouse("doctor", code=1)
