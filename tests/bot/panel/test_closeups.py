"""Anyone can read what the board is too small to show."""

import pytest

from render import PRESENTERS
from render.voice import Voice


def closeups(message):
    return [tap for tap in message.taps if tap.control.op == "closeup"]


@pytest.mark.parametrize("text_only", [False, True])
async def test_a_spectator_reads_every_closeup_from_the_post(world, text_only):
    await world.start("plagueinc", 2)
    watcher = world.person()
    await watcher.slash("settings", text_only=text_only)
    page = await watcher.tap(world.post, "Look closer")
    assert page.taps == (await watcher.slash("board")).taps
    names = PRESENTERS["plagueinc"].closeups(world.game.view(world.state, None), Voice())
    assert [tap.control.arg for tap in closeups(page)] == list(names) != []
    for tap in closeups(page):
        page = await watcher.tap(page, tap)
        assert list(page.files) == ([] if text_only else ["closeup.png"])
        assert (len(page.text.splitlines()) > 1) == text_only
    assert closeups(await watcher.tap(page, "Board"))


async def test_a_player_reads_a_closeup_and_comes_back_to_their_choice(world):
    await world.start("plagueinc", 2)
    player = world.seats[world.awaited[0]]
    panel = await player.panel()
    closeup = await player.tap(await player.tap(panel, "•••"), "closeup:")
    assert list(closeup.files) == ["closeup.png"]
    assert (await player.tap(closeup, "Back")).taps == panel.taps
