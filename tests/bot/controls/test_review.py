"""The review of a finished game, as its players reach and read it."""

import shutil
from pathlib import Path

import pytest

from bot.controls import review as controls
from bot.messages.control import Control
from bot.messages.op import Op
from rules.pathogen.computer import review as reviewing
from tests.bot.driving import finish_turn
from tests.bot.test_kept_games import move_in
from tests.bot.world import Tap

MAP = "WWBBWB/BWWBBW/WBWWBB/BBWWBW/WWBBWB/BWBWBW"
REVIEW = Tap("", Control(Op.REVIEW, 1))
TURNS = (
    "infect e6; infect c6; infect c1; infect d3",
    "place f3",
    "place e3",
    "place b5",
    "place a3",
    "panel y2",
    "panel x4; move e3 ddl; spend e3 e4 e6 e6; end",
    "panel y3; move b5 ru; spend b5 b5 e5 e5 e5; end",
    "panel z2; move a3 ru; spend a3 a3 c3 c3; end",
    "panel w3; move f3 lldl; spend b3 b3 e3 e3 f3; end",
    "panel y1; move c6 urur; spend c5 c6 d2 d5; end",
    "panel x4; move e1 lddd; spend b1 b1 b2 b2 b2; end",
    "panel y4; move c2 r; spend c2 c2 c2 c2; end",
    "panel x3 90; move b6 ur; spend b6 b6 b6 b6 b6; end",
    "panel x4; move e2 d; spend e2 e2 e2 e2; end",
    "panel y3; move a4 ru; spend a4 b4 b4 b4 b4; end",
)


@pytest.fixture(autouse=True)
def shallow(monkeypatch):
    monkeypatch.setattr(reviewing, "DEPTHS", (1, 2))
    monkeypatch.setattr(controls, "_kept", {})


async def blundered(world):
    players = await world.start("pathogen", options=f"map={MAP}")
    for line in TURNS:
        await players[world.awaited[0]].play(line)
    assert world.table["status"] == "over"
    return players


async def opened(world, player):
    return await player.tap(await player.tap(world.post, "finished:"), "review:")


async def test_each_marked_turn_shows_what_was_proved_and_the_better_turn(world, monkeypatch):
    plagues, doctors = await blundered(world)
    page = await opened(world, plagues)
    assert "Turn 4: a loss allowed" in page
    assert f"**{doctors.name}** left their rival a win within 2 turns" in page
    assert "**Played:** Panel w3 · Angel ←←↓← from f3" in page
    assert "**Better (below):** Panel " in page
    assert "looked ahead: 2 at turns 1–10." in page
    assert len(page.files) == 1

    await world.restart()
    controls._kept.clear()
    played = await plagues.tap(page, "See played")
    assert "**Played (below):**" in played
    # Turning a page searches nothing, so it needs no depth.
    monkeypatch.setattr(reviewing, "DEPTHS", ())
    page = await plagues.tap(played, "Next")
    assert f"**{plagues.name}** could have won within 2 of their own turns" in page
    page = await plagues.tap(page, "Turn 7")
    assert "Instead, they let their rival force a win within 2 turns." in page
    last = await plagues.tap(page, "Next")
    assert "Turn 8: a win missed" in last
    assert not last.find("Next")
    last = await plagues.tap(last, Tap("", Control(Op.REVIEW, 1, "999")))
    assert "Turn 8: a win missed" in last

    await doctors.slash("settings", language="ja", text_only=True)
    page = await opened(world, doctors)
    assert "第4手番：負けを招いた手" in page
    assert not page.files
    better, played = (
        [line for line in each.text.splitlines() if "**実戦" not in line and "**改善手" not in line]
        for each in (page, await doctors.tap(page, "実戦"))
    )
    assert any("a1" in line for line in better)
    assert better != played

    asked = await doctors.slash("privacy")
    await doctors.tap(await doctors.tap(asked, "forget-ask:"), "forget:")
    page = await plagues.tap(last, "Turn 4")
    assert "left their rival a win" in page
    assert doctors.name not in page

    await plagues.tap(await plagues.tap(page, "Try it"), "Easy")
    assert (world.table["id"], world.state.played + 1, world.seats[1]) == (2, 4, plagues)


async def test_playing_on_counts_turns_as_the_review_does(world):
    plagues, _ = await blundered(world)
    screen = await plagues.tap(await opened(world, plagues), "Try it")
    assert "Play on from turn 4" in screen
    assert "Play on from the setup" in await plagues.tap(screen, "The setup")
    screen = await plagues.tap(screen, "Turn 6")
    await plagues.tap(screen, "Easy")
    assert (world.state.played + 1, "goes on from turn 6" in world.post) == (6, True)


async def test_a_running_game_is_not_reviewed_and_a_short_one_says_why_it_has_no_marks(world):
    player, _ = await world.start("pathogen", options="setup=quick")
    assert "played and is over" in await player.tap(await player.slash("log"), REVIEW)
    await finish_turn(world)
    await player.tap(await player.slash("resign"), "resign:")
    page = await opened(world, player)
    assert "found no turn that missed a forced win" in page
    assert "looked ahead: 2 at turn 1." in page


async def test_another_game_offers_no_review_and_refuses_one(world):
    player, _ = await world.start("popes")
    await player.tap(await player.slash("resign"), "resign:")
    screen = await player.tap(world.post, "finished:")
    assert not screen.find("review:")
    assert "This game has no review" in await player.tap(screen, REVIEW)


async def test_a_game_that_the_first_release_stored_is_reviewed(open_world, sketches, tmp_path):
    kept = Path(__file__).parents[1] / "fixtures" / "format-1.db"
    async with open_world(Path(shutil.copy(kept, tmp_path))) as world:
        move_in(world, "pathogen")
        ends = [action for _, action in world.log].count("end")
        player = world.seats[0]
        await player.tap(await player.slash("resign"), "resign:")
        assert f"looked ahead: 2 at turns 1–{ends}." in await opened(world, player)
