"""Whatever arrives gets an answer, and never a crash."""

import asyncio

import discord
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.controls.request import MOST_AT_ONCE
from bot.messages.control import Control
from bot.messages.op import Op
from bot.tables.moves import Stamp
from tests.bot.world import Tap

ARGS = st.text(max_size=40) | st.sampled_from(
    [
        *("", "0", "1", "-1", "²", "9" * 30, "9" * 18, "popes", "popes fire", "roll", "0 play"),
        *(
            "7 play fire",
            "0 move 9",
            "advantage",
            "advantage hold",
            "1 yes",
            "short True",
            "map",
            ";",
        ),
    ]
)
CONTROLS = st.builds(
    Control,
    op=st.sampled_from(Op),
    table=st.sampled_from([0, 1, 1, 1, 2, 2, 10**14]),
    arg=ARGS,
    stamp=st.none() | st.builds(Stamp, st.integers(0, 2), st.integers(0, 2)),
)


@given(CONTROLS)
def test_a_control_survives_being_its_own_id(control):
    assert Control.parse(str(control)) == control


@given(st.text() | st.from_regex(r"ph:.*:.*:.*:.*"))
def test_any_id_is_a_control_or_none(text):
    control = Control.parse(text)
    assert control is None or Control.parse(str(control)) == control


def examples(strategy, count):
    drawn = []

    @settings(max_examples=count, suppress_health_check=list(HealthCheck))
    @given(strategy)
    def draw(example):
        drawn.append(example)

    draw()
    return drawn


@pytest.mark.parametrize("ending", [False, True])
async def test_any_control_gets_a_reply(world, popes, ending):
    agnes, _, _ = await popes(world, 3)
    await agnes.slash("new", world.new_channel(), game="pathogen")
    post = world.post
    ends = ("resign", "leave", "forget", "end", "end-ask")
    controls = [c for c in examples(CONTROLS, 250) if (c.op in ends) == ending]
    for control in [*controls, "ph:", "ph:obsolete:1::", "not ours"]:
        result = await agnes.press(post, Tap("", control))
        assert result.modal or "went wrong" not in agnes.reply_to(result), control


async def test_of_thirty_requests_at_once_eight_are_served_though_discord_is_slow(
    world, popes, monkeypatch
):
    agnes, _ = await popes(world)
    defer = discord.InteractionResponse.defer

    async def slowly(*arguments, **more):
        for _ in range(100):
            await asyncio.sleep(0)
        return await defer(*arguments, **more)

    monkeypatch.setattr(discord.InteractionResponse, "defer", slowly)
    replies = await world.at_once(*[(agnes, world.post, "hand:")] * 30)
    assert sum("earlier clicks" not in reply for reply in replies) == MOST_AT_ONCE


async def test_a_flood_of_clicks_from_one_user_is_turned_away(world, popes):
    agnes, bertram = await popes(world)
    presses = [(agnes, world.post, "hand:")] * (MOST_AT_ONCE + 3) + [(bertram, world.post, "hand:")]
    *own, other = ["earlier clicks" in reply for reply in await world.at_once(*presses)]
    assert (sum(own), other) == (3, False)
    assert "Your hand" in await agnes.slash("hand")
