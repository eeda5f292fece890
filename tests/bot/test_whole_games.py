"""Whole games, from `/new` to the end post."""

import json

import pytest

from rules import GAMES
from rules.record import Record, replay
from tests.bot.driving import Tapper, Typist, play_out

# The shorter setup of a game that has one.
QUICK = {"popes": "short"}


async def check_ending(world):
    table, game = world.table, world.game
    outcome = game.outcome(world.state)
    assert json.loads(table["result"])["winners"] == list(outcome.winners)
    assert ("board.png" in world.post.files, "replay.gif" in world.last.files) == (True, True)
    assert all(
        world.seats[seat].name in world.post for seat in outcome.winners if world.seats[seat]
    )
    assert not world.sql("SELECT * FROM outbox WHERE failure IS NULL")
    assert not world.sql("SELECT * FROM timers")
    (record,) = (await world.people[0].slash("table export")).files.values()
    assert replay(game, Record.read(record)) == world.state


async def start_by_buttons(world, key, players, options):
    host, *guests = players
    await host.slash("new", game=key)
    lobby = world.last
    for guest in guests:
        await guest.tap(lobby, "join:")
    menu = await host.tap(lobby, "options:")
    for name, value in options.items():
        menu = await host.tap(menu, f"option:{name}") if isinstance(value, str) else menu
        menu = await host.tap(menu, f"set:{name} {value}")
    await host.tap(lobby, "start:")


@pytest.mark.parametrize("count", [2, 6])
@pytest.mark.parametrize("driver", [Typist, Tapper])
async def test_popes_runs_to_a_winner_with_a_restart_and_closed_dms(world, count, driver):
    players = [world.person() for _ in range(count)]
    players[1].close_dms()
    if driver is Typist:
        await world.start("popes", players, "short")
    else:
        await start_by_buttons(world, "popes", players, {"short": True})
    bot = world.env.bot
    await play_out(world, driver(world), restart_at=7)
    assert world.env.bot is not bot
    assert len(world.game.outcome(world.state).winners) == 1
    assert [bool(player.sent_dms) for player in players] == [
        player is not players[1] for player in players
    ]
    await check_ending(world)


@pytest.mark.parametrize(
    ("key", "count", "driver", "options"),
    [
        ("popes", 3, Tapper, {"short": True, "reactions": "ask"}),
        ("pathogen", 2, Tapper, {}),
        ("pathogen", 2, Typist, {}),
        ("plagueinc", 4, Tapper, {}),
        ("plagueinc", 2, Tapper, {"reactions": "ask"}),
        ("pandemonium", 3, Tapper, {}),
    ],
)
async def test_a_game_runs_to_its_end(world, key, count, driver, options):
    players = [world.person() for _ in range(count)]
    await start_by_buttons(world, key, players, options)
    await play_out(world, driver(world), restart_at=20)
    assert all(len(player.sent_dms) > 1 for player in players)
    assert any("Whoever has not answered" in post for post in world.sent()) == (
        "reactions" in options
    )
    await check_ending(world)


@pytest.mark.parametrize("key", GAMES)
async def test_a_solo_game_runs_to_its_end(world, key):
    await world.person().slash("new", game=key, computers=1, options=QUICK.get(key, ""))
    await play_out(world, Typist(world), restart_at=5)
    assert not world.table["rated"]
    await check_ending(world)
