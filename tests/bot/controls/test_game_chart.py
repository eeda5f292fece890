"""The chart of a finished game, in its channel and on a screen of one's own."""

import pickle
import shutil
from pathlib import Path

import pytest

from bot.messages.control import Control
from bot.messages.op import Op
from bot.pools import drawing
from render import PRESENTERS, game_chart
from tests.bot.driving import finish_turn
from tests.bot.test_kept_games import KEPT, move_in
from tests.bot.test_private_games import begin
from tests.bot.world import Tap


async def resign(player):
    await player.tap(await player.slash("resign"), "resign:")


async def chart_for(player, world):
    return await player.tap(await player.tap(world.post, "finished:"), "chart:")


@pytest.fixture
async def famine(world, popes):
    """Two turns of rolling 7, and a third in which a Famine would end the game."""
    hands = {0: ["trade", "famine"], 1: ["harvest"]}
    first, second = await popes(world, hands=hands, population={1: 2})
    await first.play("roll")
    await first.play("play trade 0")
    await second.play("roll")
    await second.play("discard harvest")
    await first.play("roll")
    return first, second


async def test_the_chart_follows_the_result_without_a_second_notification(world, famine):
    await famine[0].play("play famine 1")
    *_, result, chart, replay = world.messages()
    assert ("wins!" in result, result.notifies) == (True, True)
    assert (list(chart.files), chart.notifies) == (["chart.png"], False)
    assert "replay.gif" in replay.files


async def test_it_opens_again_after_a_restart_and_in_words_names_each_swing(world, famine):
    first, second = famine
    await first.play("play famine 1")
    await world.restart()
    assert list((await chart_for(second, world)).files) == ["chart.png"]
    world.sql("UPDATE people SET text_only = 1")
    await world.restart()
    words = await chart_for(second, world)
    assert not words.files
    text = words.text.replace("*", "").replace("\u00a0", "")
    red, blue = f"🔺{first.name}", f"🔷{second.name}"
    assert f"At the start: {red} 50, {blue} 2." in text
    assert f"After turn 3: {red} 74, {blue} 0." in text
    assert f"Turn 1: {red} +17 (Trade Center and Prosperity roll)." in text
    assert f"Turn 2: {blue} +7 (Prosperity roll)." in text
    assert f"Turn 3: {blue} −9 (Eliminated: Famine from {red})." in text
    assert (await second.tap(words, "finished:")).find("Chart")


async def test_a_chart_that_fails_costs_neither_the_result_nor_the_replay(
    world, famine, monkeypatch, errors
):
    monkeypatch.setattr(game_chart, "picture", lambda *_: 1 / 0)
    await famine[0].play("play famine 1")
    *_, result, replay = world.messages()
    assert "wins!" in result
    assert "replay.gif" in replay.files
    assert "a chart message could not be made" in errors.take()[0]


async def test_all_that_is_drawn_can_travel_to_another_process(world, famine, monkeypatch):
    made, make = [], drawing.make_replay

    async def pickling(*job):
        made.append(job[0].__name__)
        return pickle.loads(pickle.dumps(await make(*pickle.loads(pickle.dumps(job)))))

    monkeypatch.setattr(drawing, "make_replay", pickling)
    await famine[0].play("play famine 1")
    assert {"_measured", "post"} <= set(made)
    assert "chart.png" in world.messages()[-2].files


async def test_a_resignation_is_told_with_its_turn_and_hidden_cards_are_not_read(
    world, famine, monkeypatch
):
    presenter, seen = PRESENTERS["popes"], []
    swing = presenter.swing

    def watched(before, after, events, *rest):
        seen.append((before.hand, after.hand, {event.audience for event in events}))
        return swing(before, after, events, *rest)

    monkeypatch.setattr(presenter, "swing", watched)
    await resign(famine[0])
    chart = world.messages()[-2]
    assert "Turn 3: 🏳️" in chart
    assert seen == [((), (), {None})] * 3


@pytest.mark.parametrize("key", ["popes", "pathogen"])
async def test_a_game_given_up_before_its_first_turn_has_no_chart(world, key):
    first, second = await world.start(key)
    await resign(first)
    assert not any("chart.png" in message.files for message in world.messages())
    assert "no turns to compare" in await chart_for(second, world)


async def test_a_running_game_has_no_chart(world):
    first, _ = await world.start("popes")
    await finish_turn(world)
    reply = await first.tap(await first.slash("history"), Tap("", Control(Op.CHART, 1)))
    assert not reply.files


@pytest.mark.parametrize(
    ("file", "key"), [kept[:2] for kept in KEPT], ids=lambda each: Path(each).stem
)
async def test_a_game_that_a_release_stored_has_a_chart(open_world, sketches, tmp_path, file, key):
    async with open_world(Path(shutil.copy(file, tmp_path))) as world:
        move_in(world, key)
        admin = world.person(admin=True)
        await admin.tap(await admin.slash("table end"), "end:")
        screen = await admin.tap(
            await admin.slash("history"), Tap("", Control(Op.CHART, world.table_id))
        )
        assert screen.files["chart.png"].startswith(b"\x89PNG")


async def test_a_private_game_sends_its_chart_in_words_to_somebody_with_text_only(world):
    agnes = await begin(world, level="easy")
    await agnes.slash_in_dm("play", action="roll")
    world.sql("UPDATE people SET text_only = 1")
    await world.restart()
    await agnes.tap(await agnes.slash_in_dm("resign"), "resign:")
    (chart,) = (dm for dm in agnes.dms if "How the game went" in dm)
    assert ("At the start" in chart, chart.files, chart.notifies) == (True, {}, False)
