"""A deletion outlasts a restore, and the host can make one."""

import asyncio
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.cli import forget, pasted
from bot.cli.output import Problem
from db import tombstones
from db.backups import Backups
from db.deletions import _USER_COLUMNS
from db.store import Store
from tests.bot.cli.running import pesthouse
from tests.db.samples import contents


@pytest.fixture
def host(world, monkeypatch, tmp_path):
    """Runs a command while the bot is stopped."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(world.path))

    def run(*arguments, code=0):
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(pesthouse, *arguments, code=code).result()

    return run


async def delete(player):
    await player.tap(await player.tap(await player.slash("privacy"), "forget-ask:"), "forget:")


def is_stored(world, player):
    dump = str(contents(world.path))
    return str(player.id) in dump or player.name in dump


def back_up(world):
    return Backups(world.path).make("manual", world.env.now())


async def test_a_restore_brings_back_nobody_who_deleted_their_data(world, host):
    leaver, *others = await world.start(players=3)
    backup = back_up(world)
    await delete(leaver)
    await world.stop()
    assert "One request to delete" in host("restore", backup)
    assert leaver.name not in str(contents(world.path))
    await world.restart()
    assert [is_stored(world, each) for each in (leaver, *others)] == [False, True, True]
    assert not any(str(leaver.id) in file.name for file in world.path.parent.rglob("*"))


@pytest.mark.parametrize("left", ["beside the database", "among the backups"])
async def test_nor_does_a_backup_that_is_copied_back_by_hand(world, left):
    leaver, _ = await world.start()
    backup = back_up(world)
    await delete(leaver)
    await world.stop()
    folders = tombstones.folder_of(world.path), backup.parent / tombstones.FOLDER
    shutil.rmtree(folders[left == "beside the database"])
    shutil.copy(backup, world.path)
    await world.restart()
    assert not is_stored(world, leaver)
    assert leaver.dms == []
    assert [len(tombstones.read(folder)) for folder in folders] == [1, 1]


async def test_a_kill_before_the_tombstone_is_written_loses_no_deletion(world, host, monkeypatch):
    leaver, _ = await world.start()
    backup = back_up(world)
    with monkeypatch.context() as patch:
        patch.setattr(tombstones, "write", lambda *_: None)
        await delete(leaver)
        await world.stop()
    host("restore", backup)
    await world.restart()
    assert not is_stored(world, leaver)


async def test_whoever_came_back_keeps_their_new_data_until_they_delete_it_again(world, host):
    returner, other = await world.start()
    await delete(returner)
    await world.start(players=[returner, other], channel=world.new_channel())
    backup = back_up(world)
    await world.stop()
    assert "deletion" not in host("restore", backup.name).replace(str(backup.parent.parent), "")
    await world.restart()
    assert returner in world.seats
    await delete(returner)
    await world.stop()
    host("restore", backup)
    await world.restart()
    assert not is_stored(world, returner)


async def test_the_second_folder_alone_is_enough_on_a_new_machine(
    world, host, monkeypatch, tmp_path
):
    (second := tmp_path / "stick").mkdir()
    monkeypatch.setenv("SECOND_BACKUP_FOLDER", str(second))
    await world.restart()
    leaver, other = await world.start()
    host("backup")
    await delete(leaver)
    [backup] = Backups(world.path, second).listed()
    monkeypatch.delenv("SECOND_BACKUP_FOLDER")
    monkeypatch.setenv("DATABASE_PATH", str(moved := tmp_path / "new" / "games.sqlite3"))
    host("restore", backup.path)
    assert [each.name in str(contents(moved)) for each in (leaver, other)] == [False, True]


async def test_the_host_deletes_somebody_while_the_bot_is_stopped(world, host):
    leaver, other = await world.start()
    assert leaver.dms
    await world.stop()
    assert "until the bot next connects" in host("forget", leaver.id)
    assert leaver.name.encode() not in world.path.read_bytes()
    assert world.sql("SELECT status FROM seats WHERE user_id < 0")[0][0] == "left"
    posted = len(world.sent())
    await world.restart(down_for=3600)
    assert (is_stored(world, leaver), leaver.dms) == (False, [])
    assert len(world.sent()) > posted
    assert is_stored(world, other)
    assert set(tombstones.stored_in(world.path).values()) == {"done"}


async def test_an_unknown_id_deletes_nothing_then_or_later(world, host):
    await world.start()
    newcomer, before = world.person(), world.stored()
    await world.stop()
    for unknown in (newcomer, world.guild, world.channel):
        assert "Nothing is stored" in host("forget", unknown.id)
    assert world.stored() == before
    await world.restart()
    await newcomer.slash("new", world.new_channel(), game="popes")
    await world.restart()
    assert is_stored(world, newcomer)


async def test_a_bot_that_does_not_answer_is_not_reported_as_done(world, host, monkeypatch):
    leaver, _ = await world.start()
    monkeypatch.setattr(forget, "PATIENCE", 0)
    assert "NOT done" in host("forget", leaver.id, code=1)
    await world.restart()
    assert not is_stored(world, leaver)


def test_every_column_of_ids_is_known_to_hold_users_or_not(tmp_path):
    """A new one that holds users belongs in `_USER_COLUMNS`, or they cannot be found again."""

    async def names():
        store = await Store.open(tmp_path / "games.sqlite3")
        found = await store.database.column(
            str, "SELECT field.name FROM sqlite_master AS t, pragma_table_info(t.name) AS field"
        )
        await store.close()
        return {name for name in found if name.endswith("_id")}

    things = "table guild channel dm_channel message parent home moderators league"
    assert asyncio.run(names()) <= {*_USER_COLUMNS, *(f"{each}_id" for each in things.split())}


ID = 123456789012345678


@pytest.mark.parametrize(
    "form", ["{}", " {} ", "<@{}>", "<@!{}>", "'{}'", "\u200e{}.", "https://discord.com/users/{}"]
)
def test_an_id_is_read_however_it_is_pasted(form):
    assert pasted.user_id(form.format(ID)) == ID


@pytest.mark.parametrize("typed", ["", "agnes", "1", f"<#{ID}>", f"{ID} {ID}", "9" * 19, "1.2E+17"])
def test_what_is_no_users_id_is_refused(typed):
    with pytest.raises(Problem, match="Copy User ID"):
        pasted.user_id(typed)
