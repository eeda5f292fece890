"""A game in a thread of its own, which the outbox makes."""

import asyncio

import pytest

from bot.delivery.kinds import thread as thread_kind
from bot.tables import opening
from bot.tables.transaction import Caller
from db.errors import Unavailable
from tests.bot.world import HOUR


async def begin(world, parent, players, game="pathogen"):
    async def work():
        callers = [Caller(player.id, player.name) for player in players]
        tables = world.env.bot.services.tables
        async with opening.started(tables, world.guild.id, parent.id, game, callers, {}):
            pass

    with world.env._bot_scope():
        task = asyncio.create_task(work())
    await world.env.settle()
    await task
    world.check()


@pytest.mark.parametrize("kind", ["text", "forum"])
async def test_a_game_starts_in_its_own_thread_with_the_seats_as_given(world, kind):
    parent = getattr(world.guild, f"create_{kind}_channel")("league")
    agnes, bertram = world.person(), world.person()
    await begin(world, parent, [bertram, agnes])
    (thread,) = parent.threads
    assert (thread.name, world.seats) == ("Pathogen 1: Bertram v Agnes", [bertram, agnes])
    assert world.messages(thread)[-1].pings == {bertram.id}
    assert str(thread.id) in bertram.dms[-1].markup
    assert world.sql("SELECT * FROM outbox") == []


async def test_nothing_is_sent_before_a_failing_discord_has_made_the_thread(world):
    agnes, bertram = world.person(), world.person()
    world.env.inject_error("POST", "/channels/*/threads", status=503, times=2)
    await begin(world, world.channel, [agnes, bertram])
    assert (world.channel.threads, agnes.dms) == ([], [])
    await world.restart()
    await world.wait(HOUR)
    (thread,) = world.channel.threads
    assert (len(world.messages(thread)), len(agnes.dms)) == (1, 1)


async def test_a_thread_that_was_made_just_before_a_crash_is_found_again(
    world, monkeypatch, errors
):
    async def crash(*_):
        raise Unavailable("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(thread_kind, "_note", crash)
        await begin(world, world.channel, [world.person(), world.person()])
    assert errors.take()
    await world.restart()
    errors.take()
    (thread,) = world.channel.threads
    assert (world.table["channel_id"], len(world.messages(thread))) == (thread.id, 1)


async def test_a_game_whose_thread_is_refused_goes_on_by_dm_and_can_be_moved(world):
    agnes, bertram = world.person(), world.person()
    world.env.inject_error("POST", "/channels/*/threads", status=403, code=50013)
    await begin(world, world.channel, [agnes, bertram])
    assert "/table move" in bertram.dms[0]
    assert (await agnes.tap(agnes.dms[-1], "turn:")).taps
    assert not [request for request in world.env.http_requests if "/channels/-" in request.path]

    admin = world.person(admin=True)
    await admin.tap(await admin.slash("table move"), "move:")
    assert (world.post.pings, world.table["trouble"]) == ({agnes.id}, None)


async def test_a_name_that_automod_blocks_is_left_out_of_the_threads_title(world):
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=200001)
    await begin(world, world.channel, [world.person(), world.person()])
    (thread,) = world.channel.threads
    assert (thread.name, world.table["channel_id"]) == ("Pathogen 1", thread.id)


async def forget(player):
    await player.tap(await player.tap(await player.slash("privacy"), "forget-ask:"), "forget:")


async def test_a_threads_title_follows_a_substitute_and_forgets_who_deletes_their_data(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    await begin(world, world.channel, [agnes, bertram])
    (thread,) = world.channel.threads
    await bertram.slash("table substitute", thread)
    await cecily.slash("join", thread)
    assert world.channel.threads[0].name == "Pathogen 1: Agnes v Cecily"
    await forget(agnes)
    assert "Agnes" not in world.channel.threads[0].name


async def test_a_thread_that_a_game_was_moved_to_keeps_its_title(world):
    agnes, bertram, admin = world.person(), world.person(), world.person(admin=True)
    await begin(world, world.channel, [agnes, bertram])
    await begin(world, world.channel, [world.person(), admin])
    _, other = world.channel.threads
    await admin.tap(await admin.slash("resign", other), "resign:")
    title = other.name
    await admin.tap(await admin.slash("table move", other), "move:")
    await forget(agnes)
    assert (world.sql("SELECT channel_id FROM tables")[0][0], other.name) == (other.id, title)
