"""Whatever a player or a spectator can open during a window is the same whoever has answered."""

import pytest

from tests.bot.lateness import resign
from tests.bot.world import HOUR

COMMANDS = ("games", "board", "log", "hand", "stats")


async def screens(readers, admin):
    replies = [await reader.slash(command) for reader in readers for command in COMMANDS]
    for reader in readers:
        replies.append(panel := await reader.panel())
        if panel.find("plan:"):
            replies.append(await reader.tap(panel, "plan:"))
    replies.append(await admin.slash("server games"))
    return [(reply.text, [str(tap.control) for tap in reply.taps]) for reply in replies]


async def test_no_screen_changes_when_somebody_else_answers(world, popes):
    roller, early, late, slow = await popes(world, 4, "reactions=ask")
    admin = world.person(admin=True)
    readers = (roller, early, slow, admin)
    await roller.play("roll")
    await early.play("pass")
    await world.wait(HOUR)
    before = await screens(readers, admin)
    await late.play("pass")
    assert world.awaited == [3]
    assert await screens(readers, admin) == before


@pytest.mark.parametrize("has_answered", [False, True])
async def test_the_log_tells_of_a_resignation_whoever_has_answered(world, popes, has_answered):
    roller, other, _, _ = await popes(world, 4, "reactions=ask")
    await roller.play("roll")
    if has_answered:
        await other.play("pass")
    await resign(roller)
    assert "resigns" in await world.person().slash("log")
