"""Typed text, from the command to the reply."""

import pytest

MAP = "WWBBWB/BWBWBW/BBWWWB/WBWBBW/BWWBWB/WBBWBW"


def named(world, *names):
    for seat, name in enumerate(names):
        world.seats[seat].name = name
        world.env.backend.users[world.seats[seat].id].global_name = name
        world.sql("UPDATE seats SET name = ? WHERE seat = ?", name, seat)


@pytest.mark.parametrize("typed", ["Roll.", "roll。", "“roll”", "ＲＯＬＬ!", "Roll;"])
async def test_a_phones_punctuation_changes_nothing(world, popes, typed):
    first, _ = await popes(world)
    await first.play(typed)
    assert world.log[0] == (0, "roll")


async def test_two_picked_suggestions_make_a_line(world):
    await world.start("pathogen")
    player = world.seats[world.awaited[0]]
    first, name = next(iter((await player.complete()).items()))
    line, then = list((await player.complete(f"{name}; ")).items())[-1]
    await player.play(f"{name}; {then.removeprefix(f'{first}; ')}")
    assert "; ".join(action for _, action in world.log) == line


@pytest.mark.parametrize(
    "typed",
    ["play vikings Bertram", "Viking Raid on bertram.", "Bertramにバイキング襲来", "vikings 🔷"],
)
async def test_an_illegal_move_gets_its_true_reason_however_its_target_is_named(
    world, popes, typed
):
    first, *_ = await popes(
        world, 3, step="act", hands={0: ["vikings"]}, improvements={1: ["walls"]}
    )
    named(world, "Agnes", "Bertram", "Cecily")
    reply = await first.play(typed)
    assert "Walls" in reply
    assert "Nothing was played" in reply
    assert world.log == []


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        ("play harvest me", "play harvest 0"),
        ("play flood ROBIN", "play flood 2"),
        ("Flood on robin.", "play flood 1"),
        ("play flood Fire", "play flood 3"),
        ("Flood on Green: ROBIN", "play flood 2"),
    ],
)
async def test_a_name_hits_exactly_its_player(world, popes, typed, action):
    first, *_ = await popes(world, 4, step="act", hands={0: ["harvest", "flood"]})
    named(world, "Robin", "robin", "ROBIN", "Fire")
    await first.play(typed)
    assert world.log[0] == (0, action)


@pytest.mark.parametrize("typed", ["play flood rOBIN", "play flood robn", "play flood", "flod"])
async def test_a_tie_or_a_near_miss_is_asked_about_by_name(world, popes, typed):
    first, *_ = await popes(world, 3, step="act", hands={0: ["flood"]})
    named(world, "Agnes", "robin", "ROBIN")
    question = await first.play(typed)
    assert world.log == []
    assert "ROBIN" in question.find("act:play flood 2").label
    await first.tap(question, "act:play flood 2")
    assert world.log[0] == (0, "play flood 2")


async def test_a_cards_name_alone_does_not_discard_it(world, popes):
    first, _ = await popes(world, step="act", hands={0: ["vikings"]}, improvements={1: ["walls"]})
    question = await first.play("Vikings")
    assert question.find("act:discard vikings")
    assert world.log == []


async def test_a_suggestion_that_harms_oneself_is_last_and_marked(world, popes):
    first, *_ = await popes(world, 3, step="act", hands={0: ["flood"]})
    offered = await first.complete("flood", "popes play", "choice")
    assert list(offered) == ["play flood 1", "play flood 2", "play flood 0"]
    assert offered["play flood 0"].startswith("⚠️")
    await first.slash("popes play", choice=offered["play flood 2"])
    assert world.log[0] == (0, "play flood 2")


async def test_a_refused_line_plays_none_of_its_actions_and_says_so(world):
    await world.start("pathogen", options=f"map={MAP}")
    player = world.seats[world.awaited[0]]
    first = next(iter(await player.complete()))
    assert "nothing in that line was played" in await player.play(f"{first}; infect z9")
    assert world.log == []


async def test_removing_a_near_twin_takes_the_exact_name_or_a_question(world):
    await world.start("popes", 3)
    named(world, "Robin", "robin", "ROBIN")
    question = await world.seats[0].slash("table remove", player="rOBIN")
    assert (len(question.taps), world.sql("SELECT * FROM votes")) == (3, [])
    await world.seats[0].slash("table remove", player="ROBIN")
    assert [vote["subject"] for vote in world.sql("SELECT * FROM votes")] == [2]


async def test_a_topic_is_found_by_its_own_suggestion_or_nearly(world):
    agnes = world.person()
    name = (await agnes.complete("famine", "rules", "topic"))["popes famine"]
    assert "Famine" in await agnes.slash("rules", topic=name)
    assert "Famine" in await agnes.slash("rules", topic="飢饉。")
    question = await agnes.slash("rules", topic="pestilance")
    assert "Pestilence" in await agnes.tap(question, "Pestilence")


async def test_settings_show_the_local_time_of_the_zone_that_was_meant(world):
    agnes = world.person()
    in_utc = (await agnes.slash("settings", time_zone="UTC")).text
    reply = await agnes.slash("settings", time_zone="GMT+2")
    hour = int(in_utc.partition("UTC, where it is ")[2][:2])
    assert f"UTC+2, where it is {(hour + 2) % 24:02}:" in reply
    assert "Europe/London" in await agnes.slash("settings", time_zone="Londn")
