"""The optional settings, and the DMs to the application's owner."""

import shutil
from types import SimpleNamespace

import pytest

from bot.cli.output import sentence_for
from bot.envfile import BadEnvFile
from bot.settings import Settings
from db.backups import Backups
from db.database import Session
from db.errors import Unavailable
from db.room import Room
from tests.bot.world import DAY, HOUR


@pytest.fixture
def owner(world, monkeypatch):
    person = world.person()
    owned = property(lambda _: SimpleNamespace(team=None, owner=person))
    monkeypatch.setattr(type(world.env.bot), "application", owned)
    return person


@pytest.fixture(autouse=True)
def free(monkeypatch):
    """The disk's free megabytes, to be set."""
    usage, free = shutil.disk_usage("."), [10_000]
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=free[0] * 10**6))
    return free


async def test_the_owner_hears_once_of_each_spell_of_failed_backups(world, owner, errors):
    folder = Backups(world.path).folder
    folder.write_text("a file, where the folder should be")
    await world.wait(3 * HOUR)
    await world.restart()
    await world.wait(3 * HOUR)
    [told] = owner.dms
    assert "daily backup failed" in told
    assert told.notifies
    folder.unlink()
    await world.wait(HOUR)
    shutil.rmtree(folder)
    folder.touch()
    await world.wait(3 * HOUR)
    assert len(owner.dms) == 2
    assert errors.take()


async def test_a_disk_that_hovers_near_full_is_one_spell(world, owner, free):
    counts = []
    for free[0] in (10_000, 150, 210, 150, 400, 150):
        await world.wait(HOUR)
        counts.append(len(owner.dms))
    assert counts == [0, 1, 1, 1, 1, 2]
    assert "150 MB free" in owner.dms[0]


def test_a_large_database_wants_room_for_its_backups(tmp_path, free):
    with (tmp_path / "games").open("wb") as file:
        file.truncate(100 * 10**6)
    free[0] = 250
    assert Room.beside(tmp_path / "games").is_scarce


async def test_a_teams_owner_is_told_once_with_the_database_unusable(
    world, free, monkeypatch, errors
):
    owner, free[0] = world.person(), 0
    application = SimpleNamespace(team=SimpleNamespace(owner_id=owner.id), owner=None)

    async def fail(*_):
        raise Unavailable("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(type(world.env.bot), "application", application)
        patch.setattr(Session, "run", fail)
        await world.wait(HOUR / 2)
    [told] = owner.dms
    assert "nearly full" in told
    assert "backup failed" in told
    assert errors.take()


async def test_a_dm_that_failed_is_sent_later_in_the_owners_language(world, owner, free):
    owner.locale, free[0] = "ja", 150
    await owner.slash("new", game="popes")
    world.env.inject_error("POST", f"/channels/{owner.user.dm_channel.id}/messages", status=503)
    await world.wait(HOUR / 2)
    assert owner.dms == []
    await world.wait(2 * HOUR)
    assert ["ディスク" in dm for dm in owner.dms] == [True]


async def test_the_second_folder_gets_each_days_backup_and_is_never_made(
    world, owner, tmp_path, monkeypatch, errors
):
    second = tmp_path / "stick"
    monkeypatch.setenv("SECOND_BACKUP_FOLDER", str(second))
    await world.restart()
    await world.wait(HOUR)
    assert (second.exists(), len(Backups(world.path).listed()) > 0) == (False, True)
    assert errors.take()
    second.mkdir()
    await world.wait(DAY)
    assert len(Backups(world.path, second).listed()) == 2
    assert ["plugged in" in dm for dm in owner.dms] == [True]


@pytest.mark.parametrize("locale", ["en-US", "ja"])
async def test_privacy_names_the_host_as_text_that_can_be_copied(world, monkeypatch, locale):
    reader = world.person()
    reader.locale = locale
    plain = await reader.slash("privacy")
    monkeypatch.setenv("HOST_CONTACT", "a_b@example.org or `@everyone")
    monkeypatch.setenv("PRIVACY_POLICY_URL", "https://example.org/a_b>c")
    await world.restart()
    named = await reader.slash("privacy")
    assert "`a_b@example.org or '@everyone`" in named
    assert "<https://example.org/a_b%3Ec>" in named
    assert plain.text.splitlines()[-1] not in named


def load(tmp_path, text):
    (tmp_path / ".env").write_text(text, encoding="utf-8")
    return Settings(tmp_path / ".env", database_path=tmp_path / "games.sqlite3")


def test_optional_settings_are_read_as_people_type_them(tmp_path):
    settings = load(
        tmp_path,
        "HOST_CONTACT = Zoë, in #help # mine\nhealth_url=<HTTPS://example.org/secret#1>\n"
        f'SECOND_BACKUP_FOLDER="{tmp_path}/my stick/"',
    )
    assert settings.host_contact == "Zoë, in #help"
    assert settings.health_url.get_secret_value() == "https://example.org/secret#1"
    assert settings.second_backup_folder == tmp_path / "my stick"
    assert "secret" not in repr(settings.health_url).replace("SecretStr", "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("HEALTH_URL=example.org/secret", "HEALTH_URL is not a web address"),
        ("HEALTH_URL=curl https://example.org/secret", "HEALTH_URL is not a web address"),
        ("HEALTH_URL=https://example.org:99999/secret", "HEALTH_URL is not a web address"),
        ("PRIVACY_POLICY_URL=C:\\secret.txt", "PRIVACY_POLICY_URL is not a web address"),
        ("HOST_CONTACT=" + "secret" * 40, "HOST_CONTACT is longer than 200"),
        ("SECOND_BACKUP_FOLDER={}/a/../games-backups", "go in anyway"),
    ],
)
def test_a_bad_value_names_its_cause_and_is_not_quoted(tmp_path, line, cause):
    with pytest.raises(BadEnvFile) as problem:
        load(tmp_path, line.format(tmp_path))
    assert cause in sentence_for(problem.value)
    assert "secret" not in sentence_for(problem.value)
