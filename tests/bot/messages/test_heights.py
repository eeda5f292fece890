"""A post and a DM fit a phone's screen, as the panel does."""

from render.voice import Voice
from tests.bot.driving import finish_turn


async def test_the_rules_are_one_tap_from_the_post_at_each_players_first_turn(world, popes):
    primer = Voice()("popes-primer")
    for player in await popes(world, 3):
        assert primer.splitlines()[0] not in world.post
        assert primer in await player.tap(world.post, "How to play")
        await finish_turn(world)
    assert not world.post.find("How to play")


async def test_a_dm_has_the_end_of_a_long_story_and_the_log_has_the_rest(open_world, popes):
    hands = {0: ["famine"], 1: ["indulgence"], 2: ["crusade"]} | {n: ["fire"] for n in (3, 4, 5)}
    async with open_world() as world:
        agnes, bertram, cecily, *others = await popes(world, 6, hands=hands)
        await finish_turn(world)
        await bertram.play("roll")
        await bertram.play("build sewer")
        await cecily.play("roll")
        await cecily.play("play crusade 1")
        for _ in range(4):
            await finish_turn(world)
        (dm,) = bertram.dms
        assert "Your move" in dm
        assert f"{others[0].name}** rolls" not in dm
        assert agnes.name in dm
        assert "Your standing order acted for you" in dm
        assert "/log" in dm
        assert (await bertram.slash_in_dm("log")).files


async def test_a_dm_names_its_game_once_and_has_one_main_thing_to_press(world, popes):
    agnes, _ = await popes(world)
    (dm,) = agnes.dms
    assert dm.text.count("Of Popes & Plagues") == 1
    assert dm.labels == ["Roll the dice", "Look first", "Orders"]
    assert (await agnes.tap(dm, "Look first")).find("act:roll")
