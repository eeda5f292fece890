"""Reactions without stalls or tells."""

import pytest

from render import PRESENTERS
from render.voice import Voice
from tests.bot.world import HOUR

ASK = "reactions=ask"
WAR = {"step": "act", "hands": {0: ["major-war"], 1: ["indulgence"]}}


async def test_in_a_quick_game_a_standing_order_answers_and_its_owner_is_told(world, popes):
    agnes, bertram, cecily = await popes(world, 3, **WAR)
    await agnes.play("play major-war 2")
    assert "is cancelled" in world.last
    assert "standing order acted for you: Buy Indulgence" in bertram.dms[-1]
    assert all("standing order acted" not in m for m in (world.last, cecily.dms[-1], agnes.dms[-1]))
    assert world.awaited == [1]


async def test_orders_are_changed_at_any_time_and_shown_with_the_hand(world, popes):
    agnes, bertram = await popes(world, **WAR)
    assert Voice()("popes-order-indulgence.prudent") in bertram.dms[-1]
    orders = await bertram.tap(await bertram.tap(await bertram.panel(), "•••"), "Orders")
    assert "Never play it" in await bertram.tap(orders, "order:indulgence hold")
    await world.restart()
    assert "Never play it" in await bertram.slash("hand")
    assert "Never play it" in await bertram.slash("orders")
    await agnes.play("play major-war 1")
    assert "is cancelled" not in world.last
    assert world.state.hands[1] == ("indulgence",)


async def test_a_game_may_ask_for_an_order_in_the_holders_next_panel(world, popes, monkeypatch):
    monkeypatch.setattr(PRESENTERS["popes"], "asks_for_orders", True)
    agnes, _ = await popes(world, hands={0: ["indulgence"]})
    panel = await agnes.panel()
    assert "Auto-play Buy Indulgence when" in str(panel.rows)
    panel = await agnes.tap(panel, "order-here:indulgence always")
    assert ("Cancel any War" in panel, panel.find("order-here:")) == (True, None)
    assert panel.find("Roll the dice")


async def test_an_order_that_was_not_needed_is_still_reported_to_its_owner(world, popes):
    hands = {0: ["major-war"], 1: ["indulgence"], 2: ["indulgence"]}
    agnes, _, cecily = await popes(world, 3, step="act", hands=hands)
    await agnes.play("play major-war 1")
    assert world.state.hands[2] == ("indulgence",)
    assert "standing order acted" in cecily.dms[-1]


@pytest.mark.parametrize(("card", "is_asked"), [("advantage", True), ("indulgence", False)])
async def test_the_acting_player_is_asked_only_with_a_card_that_could_help(
    world, popes, card, is_asked
):
    agnes, _ = await popes(world, hands={0: [card]})
    posts, panel = len(world.messages()), await agnes.play("roll")
    assert bool(panel.find("act:advantage up")) == is_asked
    assert (len(world.messages()), world.awaited) == (posts, [0])


async def test_in_an_asking_game_everyone_is_asked_privately_and_nobody_is_named(world, popes):
    agnes, bertram, cecily = await popes(world, 3, ASK, hands={1: ["advantage"]})
    await agnes.play("roll")
    post = world.last
    assert "Anyone with Tactical Advantage" in post
    assert (post.pings, post.notifies) == (set(), False)
    assert [player.dms[-1].notifies for player in (bertram, cecily)] == [True, True]
    assert cecily.dms[-1].find("act:pass")

    seen = [(await player.slash("hand")).text for player in (agnes, cecily)]
    await bertram.tap(bertram.dms[-1], "act:advantage down")
    assert [(await player.slash("hand")).text for player in (agnes, cecily)] == seen
    assert world.last.id == post.id
    assert "collecting answers" in await agnes.play("discard trade")

    await cecily.tap(cecily.dms[-1], "act:pass")
    assert "plays **Tactical Advantage**" in world.last


async def test_scenario_2_two_answers_at_once_both_count(world, popes):
    hands = dict.fromkeys((1, 2), ("advantage",))
    agnes, *rivals = await popes(world, 3, ASK, hands=hands)
    await agnes.play("roll")
    await world.at_once(*((rival, rival.dms[-1], "act:advantage down") for rival in rivals))
    assert world.state.board.roll.shifts == (-4,)


@pytest.mark.parametrize("timer_first", [False, True])
async def test_scenario_2_exactly_one_of_a_move_and_its_deadline_counts(world, popes, timer_first):
    agnes, bertram = await popes(world, 2, ASK, hands={1: ["advantage"]})
    await agnes.play("roll")
    panel, timers = bertram.dms[-1], world.env.bot.timers
    world.sql("UPDATE tables SET deadline = 0")
    world.sql("UPDATE timers SET due_at = 0 WHERE kind = 'window'")

    def sweep():
        timers.go_offline()
        timers.come_online()

    if timer_first:
        await world.at_once(then=sweep)
    (reply,) = await world.at_once((bertram, panel, "act:advantage down"), then=sweep)
    (answer,) = [action for seat, action in world.log if seat == 1]
    assert answer == ("pass" if "not your turn" in reply else "advantage down")
    assert answer == "pass" or not timer_first
    assert world.awaited == [0]


async def test_scenario_3_a_window_survives_a_restart_with_its_buttons_and_its_timer(world, popes):
    agnes, bertram, _ = await popes(world, 3, ASK)
    await agnes.play("roll")
    await world.wait(3 * HOUR)
    await world.restart()
    await bertram.tap(bertram.dms[-1], "act:pass")
    await world.wait(HOUR - 60)
    assert world.awaited == [2]
    await world.wait(120)
    assert (world.awaited, world.last.pings) == ([0], {agnes.id})
    assert "gains 7" in world.last


async def test_the_time_to_answer_is_a_table_option(world, popes):
    agnes, _ = await popes(world, 2, f"{ASK}, reaction_hours=1")
    await agnes.play("roll")
    await world.wait(HOUR + 5)
    assert world.awaited == [0]


async def test_pass_until_my_next_turn_lasts_just_that_long(world, popes):
    agnes, bertram = await popes(world, 2, ASK, hands={0: ["crusade"]})
    await agnes.play("roll")
    await bertram.tap(bertram.dms[-1], "Pass until my next turn")
    await agnes.play("play crusade 1")
    assert world.state.board.task.kind == "roll"
    await bertram.play("roll")
    await agnes.play("pass")
    await bertram.play("discard trade")
    await agnes.play("roll")
    assert world.awaited == [1]


async def test_somebody_with_closed_dms_is_pinged_for_a_window(world, popes):
    agnes, bertram = await popes(world, 2, ASK)
    bertram.close_dms()
    await agnes.play("roll")
    assert [message.pings for message in world.messages() if message.pings][-1] == {bertram.id}
    assert (await bertram.tap(world.last, "turn:")).find("act:pass")


@pytest.mark.parametrize("options", ["", ASK])
@pytest.mark.parametrize(
    ("holder", "card"), [(0, "advantage"), (1, "advantage"), (1, "indulgence")]
)
async def test_scenario_11_one_hidden_card_changes_nothing_for_anyone_else(
    open_world, popes, options, holder, card
):
    async def seen_by_others(hidden):
        hands = {0: ["minor-war"], 1: ["trade"], 2: ["trade"]}
        hands[holder] = [*hands[holder], hidden]
        async with open_world() as world:
            players = await popes(world, 3, options, hands=hands, top=["harvest"] * 5)
            await players[holder].tap(await players[holder].slash("orders"), "order:advantage hold")
            others = [player for player in players if player is not players[holder]]
            looks = []
            for action in ("roll", "play minor-war 1"):
                await players[0].play(action)
                while world.game.window(world.state):
                    await players[world.awaited[0]].play("pass")
                for player in others:
                    looks += [await player.slash("hand"), await player.slash("log")]
            completions = [await player.complete() for player in others]
            messages = [*world.messages(), *(dm for player in others for dm in player.dms), *looks]
            nonces = [
                r.json["nonce"]
                for r in world.env.http_requests
                if r.path == f"/channels/{world.channel.id}/messages"
            ]
            return (
                completions,
                nonces,
                [(m.text, m.files, m.pings, m.notifies, m.taps) for m in messages],
            )

    assert await seen_by_others(card) == await seen_by_others("famine")


LONE_WAR = {"step": "act", "hands": {0: ["minor-war"], 1: ["advantage"]}}


async def test_an_order_given_in_a_window_answers_it(world, popes):
    hands = {0: ["crusade"], 1: ["indulgence"]}
    agnes, bertram = await popes(world, 2, ASK, step="act", hands=hands)
    await bertram.tap(await bertram.slash("orders"), "order:indulgence hold")
    await agnes.play("play crusade 1")
    assert world.awaited == [1]
    await bertram.tap(await bertram.slash("orders"), "order:indulgence always")
    await world.wait(4 * HOUR + 60)
    assert (1, "pass") not in world.log, world.log


async def test_pass_until_my_next_turn_is_not_asked_again(world, popes):
    agnes, bertram = await popes(world, 2, ASK, **LONE_WAR)
    await bertram.tap(await bertram.slash("orders"), "order:advantage hold")
    await agnes.play("play minor-war 1")
    reply = await bertram.tap(bertram.dms[-1], "Pass until my next turn")
    assert not reply.find("act:pass"), reply


async def test_a_second_window_has_its_own_time(world, popes):
    agnes, bertram = await popes(world, 2, ASK, **LONE_WAR)
    await bertram.tap(await bertram.slash("orders"), "order:advantage hold")
    await agnes.play("play minor-war 1")
    await world.wait(4 * HOUR - 30)
    panel = await bertram.tap(bertram.dms[-1], "act:pass")
    assert panel.find("act:pass")
    length = len(world.log)
    await world.wait(60)
    assert len(world.log) == length


async def test_an_answer_in_a_rivals_turn_is_not_called_your_turn(world, popes):
    agnes, bertram = await popes(world, 2, ASK, **LONE_WAR)
    await bertram.tap(await bertram.slash("orders"), "order:advantage hold")
    await agnes.play("play minor-war 1")
    assert "Still your turn" not in await bertram.tap(bertram.dms[-1], "act:pass")
