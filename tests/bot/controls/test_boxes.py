import pytest

from bot.controls import boxes
from bot.pools import box_trial
from rules.record import Record, replay
from tests.bot.driving import Typist, play_out
from tests.bot.world import DAY


@pytest.fixture
def admin(world):
    return world.person("Admin", admin=True)


async def add(admin, name="Mine", floods=5):
    (file,) = (await admin.slash("box export", game="popes", name="Standard")).files.values()
    edited = file.replace(b"flood = { count = 3", b"flood = { count = %d" % floods)
    return await admin.slash("box add", name=name, file=("popes.toml", edited))


def floods(world):
    return world.game.box_of(world.state).data()["cards"]["flood"]["count"]


def stored_boxes(world):
    return len(world.sql("SELECT * FROM boxes"))


async def test_a_box_goes_from_export_through_an_edit_to_a_finished_game(world, admin):
    assert "3 → 5" in await add(admin)
    host, guest = world.person(), world.person()
    await host.slash("new", game="popes", options="short")
    await host.tap(await host.tap(world.last, "options:"), "set:box Mine")
    assert all(said in world.last for said in ("Mine", "3 → 5", "unrated"))
    assert "3 → 5" in await guest.slash("rules")
    await guest.slash("join")
    await host.slash("start")

    await add(admin, "mine", floods=7)
    await admin.slash("box remove", name="MINE")
    await world.restart()
    assert floods(world) == 5
    await play_out(world, Typist(world))
    assert (world.table["status"], world.table["rated"]) == ("over", False)
    (record,) = (await host.slash("table export")).files.values()
    assert replay(world.game, Record.read(record)) == world.state
    assert stored_boxes(world) == 1
    assert not any("blocked_by" in row["state"] for row in world.sql("SELECT state FROM moments"))


async def test_only_games_with_the_servers_default_box_are_rated(world, admin):
    assert "New lobbies use Mine" in await admin.tap(await add(admin), "box-default:")
    await world.start("popes")
    assert (floods(world), world.table["rated"]) == (5, True)
    await world.start("popes", options="box=Standard", channel=world.new_channel())
    assert (floods(world), world.table["rated"]) == (3, False)


async def test_a_lobbys_rules_quote_its_own_box(world, admin):
    (file,) = (await admin.slash("box export", game="popes")).files.values()
    edited = file.replace(b"flood = { count = 3, loss = 10", b"flood = { count = 3, loss = 37")
    await admin.slash("box add", name="Deluge", file=("popes.toml", edited))
    await admin.slash("new", game="popes", options="box=deluge")
    assert "37" in await admin.slash("rules", topic="flood")


async def test_a_rematch_keeps_the_box(world, admin):
    await add(admin, "Big Flood")
    first, _ = await world.start("popes", options="box=big flood, short")
    await first.tap(await first.slash("resign"), "resign:")
    await first.tap(next(m for m in world.messages() if m.find("rematch:")), "rematch:")
    assert (world.table["status"], world.table["box_name"]) == ("lobby", "Big Flood")


async def test_a_bad_file_changes_nothing(world, admin):
    await add(admin)
    refusal = await add(admin, floods=500)
    assert "`cards.flood.count` can be at most" in refusal
    (file,) = (await admin.slash("box export", game="popes", name="mine")).files.values()
    assert b"flood = { count = 5," in file


async def test_a_box_whose_games_do_not_end_is_refused(world, admin, monkeypatch):
    monkeypatch.setattr(box_trial, "MOST_STEPS", 5)
    assert "had not ended after 5 steps" in await add(admin)
    assert stored_boxes(world) == 0


async def test_the_limits_are_told(world, admin, monkeypatch):
    monkeypatch.setattr(boxes, "MOST_OF_A_GAME", 1)
    await add(admin)
    assert "which is the limit" in await add(admin, "Another")
    assert "Choose another" in await add(admin, "標準")
    assert "1 to 32" in await add(admin, "x" * 33)
    assert "64 KB" in await admin.slash("box add", name="Big", file=("a.toml", b"#" * 70_000))


async def test_a_boxs_name_stays_text(world, admin):
    admin.locale = "ja"
    assert "＠everyone ＊＊x" in await add(admin, "@everyone **x")
    assert "＠everyone" in await admin.slash("box list")
    await admin.slash("box remove", name=next(iter(await admin.complete("", "box remove", "name"))))
    assert stored_boxes(world) == 0


async def test_only_an_admin_changes_the_shelf(world, admin):
    added = await add(admin)
    assert "Manage Server" in await world.person().tap(added, "box-default:")
    assert not world.sql("SELECT * FROM shelves WHERE is_default")


async def test_a_server_that_removed_the_bot_loses_its_boxes(world, admin):
    await add(admin)
    world.sql("INSERT INTO departed_guilds VALUES (?, 0)", world.guild.id)
    await world.wait(DAY)
    assert stored_boxes(world) == 0
