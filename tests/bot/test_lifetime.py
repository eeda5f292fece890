"""From start to stop, on simcord."""

import asyncio

import pytest

from bot import app
from bot.delivery.kinds import post
from db.backups import Backups
from tests.bot.world import DAY, HOUR, new_bot
from tests.db.samples import sql


def syncs(world):
    return sum(r.method == "PUT" and r.path.endswith("/commands") for r in world.env.http_requests)


async def test_commands_are_synced_only_when_they_have_changed(world, monkeypatch):
    await world.restart()
    assert syncs(world) == 1
    fewer = app.all_commands()[:-1]
    monkeypatch.setattr(app, "all_commands", lambda: fewer)
    await world.restart()
    assert syncs(world) == 2


async def test_there_is_one_backup_a_day_for_a_week_however_often_it_restarts(world):
    await world.start()
    await world.wait(HOUR)
    await world.restart()
    await world.wait(HOUR)
    days = [backup.made_at.date() for backup in Backups(world.path).listed()]
    assert len(days) == len(set(days)) > 0
    await world.wait(9 * DAY)
    kept = Backups(world.path).listed()
    assert (len(kept), (kept[-1].made_at.date() - kept[0].made_at.date()).days) == (7, 6)
    assert sql(kept[-1].path, "SELECT game FROM tables") == [("popes",)]


async def test_a_failed_backup_is_logged_and_tried_again(world, errors):
    backups = Backups(world.path)
    backups.folder.write_text("a file, where the folder should be")
    await world.wait(HOUR)
    assert "daily backup failed" in errors.take()[0]
    backups.folder.unlink()
    await world.wait(HOUR)
    assert len(backups.listed()) == 1


async def test_a_stop_lets_a_move_in_flight_finish_and_be_posted(world, monkeypatch):
    first, second = world.person(), world.person()
    await first.slash("new", game="popes")
    await second.slash("join")
    bot, closing = world.env.bot, []
    save, compose_now = bot.services.tables.store.tables.save, post.KIND.compose

    async def stop_and_save(*arguments):
        closing.append(asyncio.create_task(bot.close()))
        await asyncio.sleep(0.05)
        await save(*arguments)

    async def compose_slowly(*arguments):
        await asyncio.sleep(0.2)
        return await compose_now(*arguments)

    monkeypatch.setattr(bot.services.tables.store.tables, "save", stop_and_save)
    monkeypatch.setattr(post.KIND, "compose", compose_slowly)
    assert "started" in await first.slash("start")
    await asyncio.gather(*closing)
    assert world.table["status"] == "playing"
    assert world.post.pings
    assert world.sql("SELECT * FROM outbox") == []


async def test_what_arrives_during_a_stop_is_told_so_and_changes_nothing(world, popes):
    first, _ = await popes(world)
    panel, before = await first.slash("hand"), world.stored()
    await world.env.bot.in_flight.close(0)
    assert "shutting down" in await first.play("roll")
    assert "shutting down" in await first.tap(panel, panel.labels[0])
    assert world.stored() == before


async def test_a_stop_does_not_wait_for_ever():
    in_flight = app.InFlight()

    async def linger():
        in_flight.enter()
        await asyncio.Event().wait()

    task = asyncio.create_task(linger())
    await asyncio.sleep(0)
    await in_flight.close(0.01)
    with pytest.raises(asyncio.CancelledError):
        task.result()


async def test_a_bot_that_never_logged_in_can_be_closed(tmp_path):
    await new_bot(tmp_path / "games.sqlite3").close()
    assert list(tmp_path.iterdir()) == []
