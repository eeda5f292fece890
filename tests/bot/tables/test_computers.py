import asyncio
import threading
from unittest import mock

import pytest

from bot.tables import computers
from rules import computer_move
from tests.bot.driving import finish_turn
from tests.bot.lateness import sounds
from tests.rules.popes.positions import POPES, position


async def solo(world, monkeypatch, count, **given):
    """A game in which the person has the first seat."""
    agnes = world.person()
    state = position(count + 1, **{"step": "act"} | given)
    monkeypatch.setattr(POPES, "set_up", lambda *_: state)
    monkeypatch.setattr(
        "bot.tables.lobby.Chance", lambda _: mock.Mock(shuffled=lambda s: [*s][::-1])
    )
    await agnes.slash("new", game="popes", computers=count)
    return agnes


async def test_a_run_of_computer_turns_edits_the_post_and_the_panel_goes_on(
    world, monkeypatch, dice
):
    agnes = await solo(world, monkeypatch, 3, hands={0: ["trade", "fire"]})
    posts, panel = len(world.messages()), await agnes.play("discard trade")
    assert (len(world.messages()), "rolls 3 + 4" in world.post) == (posts, True)
    assert panel.find("act:roll")
    assert (await agnes.tap(panel, "•••")).text.count("rolls 3 + 4") == 3
    assert "Page 5 of 5" in await agnes.slash("log")


async def test_a_computer_plays_its_reaction_card(world, monkeypatch, dice):
    agnes = await solo(world, monkeypatch, 1, hands={0: ["childrens-crusade"], 1: ["indulgence"]})
    await agnes.play("play childrens-crusade 1")
    assert "is cancelled" in world.last


async def test_a_computer_that_fails_in_a_window_passes_and_the_move_stands(
    world, monkeypatch, dice, errors
):
    agnes = await solo(world, monkeypatch, 1, hands={0: ["childrens-crusade"], 1: ["indulgence"]})
    monkeypatch.setattr(world.game, "answer", mock.Mock(side_effect=RuntimeError("no idea")))
    await agnes.play("play childrens-crusade 1")
    assert world.log[:2] == [(0, "play childrens-crusade 1"), (1, "pass")]
    assert all("Game 1" in error and "no idea" in error for error in errors.take() or [""])


async def test_thinking_is_off_the_loop_outside_the_lock_and_without_the_seed(
    world, monkeypatch, dice
):
    agnes = await solo(world, monkeypatch, 1)
    loop, tables, seen = asyncio.get_running_loop(), world.env.bot.services.tables, []

    def thinking(game, view, seed, level):
        # This would never return on the loop's own thread, or with the game's lock held.
        asyncio.run_coroutine_threadsafe(tables.look(1, agnes.id), loop).result(timeout=60)
        seen.append(
            (threading.current_thread() is threading.main_thread(), world.seed in seed, level)
        )
        return computer_move(game, view, seed, level)

    monkeypatch.setattr("bot.pools.thinking.computer_move", thinking)
    await agnes.play("discard trade")
    assert set(seen) == {(False, False, "normal")}


@pytest.mark.parametrize("down_for", [0, 10, 600])
async def test_thinking_resumes_after_a_restart_and_calls_the_player_once(
    world, monkeypatch, dice, down_for
):
    agnes = await solo(world, monkeypatch, 1)
    with monkeypatch.context() as patch:
        patch.setattr(computers.Computers, "resume", mock.AsyncMock())
        await world.env.bot.services.computers.workers.close()
        await agnes.play("discard trade")
    assert world.awaited == [1]
    before = len(sounds(world, agnes))
    await world.restart(down_for)
    assert (world.awaited, world.last.pings) == ([0], {agnes.id})
    assert len(sounds(world, agnes)) == before + 1


async def test_a_computer_that_fails_plays_a_simple_move_and_is_logged(
    world, monkeypatch, dice, errors
):
    await solo(world, monkeypatch, 1)
    monkeypatch.setattr(
        "bot.pools.thinking.computer_move", mock.Mock(side_effect=RuntimeError("no idea"))
    )
    await finish_turn(world)
    assert world.awaited == [0]
    assert all("Game 1" in error and "no idea" in error for error in errors.take() or [""])


async def test_a_game_with_no_person_left_finishes_in_one_post(world):
    agnes = world.person()
    await agnes.slash("new", game="popes", computers=2, options="short")
    posts = len(world.messages())
    await agnes.tap(await agnes.slash("resign"), "resign:")
    final, *after = world.messages()[posts:]
    assert [name for message in after for name in message.files] == ["chart.png", "replay.gif"]
    assert ("resigned" in final, "no person was left" in final) == (True, True)
