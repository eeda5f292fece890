"""A stored game that is not installed, or is damaged, is kept and disturbs nothing."""

from contextlib import contextmanager

import pytest

from tests.bot.driving import finish_turn
from tests.bot.world import DAY


@contextmanager
def uninstalled(world):
    key, table_id = world.table["game"], world.table["id"]
    world.sql("UPDATE tables SET game = 'gone' WHERE id = ?", table_id)
    yield
    world.sql("UPDATE tables SET game = ? WHERE id = ?", key, table_id)


async def test_a_game_that_is_not_installed_says_so_and_plays_on_once_it_is_back(world, popes):
    agnes, _ = await popes(world)
    with uninstalled(world):
        before = world.stored()
        await world.restart()
        await world.wait(3 * DAY)
        assert "not installed" in await agnes.play("roll")
        assert "not installed" in await agnes.panel()
        assert "not installed" in await agnes.slash("rules")
        assert await agnes.complete() == {}
        assert "gone" in await agnes.slash("games")
        assert world.stored() == before
    assert "rolls" in await agnes.play("roll")


async def test_its_unsent_dm_holds_up_no_other_games(world, popes):
    agnes, bertram = await popes(world)
    world.sql("UPDATE tables SET game = 'gone', channel_id = 1")
    world.sql(
        "INSERT INTO outbox (table_id, kind, private, destination, facts, nonce, due_at, attempts)"
        " VALUES (1, 'hand', 1, ?, '{}', 'nonce', 0, 0)",
        bertram.id,
    )
    before = len(bertram.sent_dms)
    await popes(world, [agnes, bertram])
    assert len(bertram.sent_dms) == before + 1
    assert [
        row["table_id"] for row in world.sql("SELECT * FROM outbox WHERE failure NOT NULL")
    ] == [1]


async def test_its_players_can_vote_to_end_it(world, popes):
    agnes, bertram = await popes(world)
    with uninstalled(world):
        await agnes.slash("table end")
        await bertram.tap(world.last, "vote:1 yes")
        assert (world.table["status"], "ended early" in world.last) == ("over", True)


async def test_a_player_can_be_forgotten_at_it(world, popes):
    agnes, _ = await popes(world)
    with uninstalled(world):
        asking = await agnes.tap(await agnes.slash("privacy"), "forget-ask:")
        await agnes.tap(asking, "forget:")
    assert world.sql("SELECT * FROM seats WHERE user_id = ?", agnes.id) == []


async def test_a_damaged_message_is_set_aside_and_the_next_is_sent(world, popes):
    _, bertram = await popes(world)
    world.sql(
        "INSERT INTO outbox (table_id, kind, private, destination, facts, nonce, due_at, attempts)"
        " VALUES (1, 'notice', 0, ?, '{torn', 'nonce', 0, 0)",
        world.channel.id,
    )
    await finish_turn(world)
    assert world.post.pings == {bertram.id}


async def test_a_damaged_game_is_listed(world, popes):
    agnes, _ = await popes(world)
    world.sql("UPDATE tables SET options = '{', house = '{', forced = '{'")
    assert "Of Popes & Plagues" in await agnes.slash("games")


@pytest.mark.parametrize(
    ("name", "key", "reader"), [("tables", "id", 0), ("moments", "table_id", 1)]
)
async def test_a_byte_that_is_not_text_harms_only_its_own_game(
    world, popes, errors, name, key, reader
):
    players = await popes(world)
    elsewhere = world.new_channel()
    first, _ = await world.start("popes", players, channel=elsewhere)
    world.sql(f"UPDATE {name} SET state = CAST(x'ff' || state AS TEXT) WHERE {key} = 1")
    await world.wait(DAY + 60)
    assert 2 in [dm.find("snooze:").control.table for dm in first.dms if dm.find("snooze:")]
    assert "Your game is safe" in await players[reader].slash("board")
    assert "rolls" in await first.slash("play", elsewhere, action="roll")
    admin = world.person(admin=True)
    await admin.tap(await admin.slash("table end"), "end:")
    assert "ended early" in world.last
    assert {"Game 1" in error for error in errors.take()} == {True}


@pytest.mark.parametrize(
    "damage",
    [
        "tables SET turn = 'soon'",
        "tables SET moments = 'many'",
        "tables SET log_length = x'ff'",
        "tables SET box = x'ff'",
        "tables SET box = 'x' || box",
        "seats SET counter = 'x'",
    ],
)
async def test_a_game_with_a_wrong_value_in_a_plain_column_can_be_ended_and_keeps_its_log(
    world, popes, damage
):
    agnes, _ = await popes(world)
    await agnes.play("roll")
    logged = len(world.sql("SELECT * FROM log"))
    world.sql(f"UPDATE {damage}")
    admin = world.person(admin=True)
    await admin.tap(await admin.slash("table end"), "end:")
    assert (world.table["status"], "ended early" in world.last) == ("over", True)
    assert len(world.sql("SELECT * FROM log")) == logged > 0


async def test_a_game_whose_box_is_lost_holds_up_no_deletion(world, popes):
    agnes, *_ = await popes(world, 3)
    world.sql("UPDATE tables SET box = x'ff'")
    await agnes.tap(await agnes.tap(await agnes.slash("privacy"), "forget-ask:"), "forget:")
    assert world.sql("SELECT * FROM seats WHERE user_id = ?", agnes.id) == []


async def test_a_result_that_does_not_fit_its_seats_leaves_the_other_statistics(world, popes):
    for _ in range(2):
        loser, winner = await popes(world)
        await loser.tap(await loser.slash("resign"), "resign:")
    world.sql("UPDATE seats SET seat = 7 WHERE table_id = 1 AND seat = 1")
    await world.restart()
    assert winner.name in await winner.slash("stats")
