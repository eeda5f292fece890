"""Votes, limits, absences and lost channels, where they meet each other and the windows."""

import pytest

from bot.tables import computers
from tests.bot.world import DAY, HOUR

ASK = "reactions=ask"
LIMIT = "turn_limit=day"


def notice(world, text, channel=None):
    return [m for m in world.messages(channel) if text in m][-1]


def notified(world, player):
    pings = sum(player.id in m.pings for m in world.sent())
    return pings + sum(m.notifies for m in player.sent_dms)


def lose_channel(world):
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=403, code=50013, times=None)


async def test_the_limit_survives_half_a_turn_played_after_it(world, popes):
    agnes, _, _ = await popes(world, 3, LIMIT)
    await world.wait(DAY + 60)
    await agnes.play("roll")
    assert world.awaited == [0]
    before = len(world.messages())
    await world.wait(10 * DAY)
    assert any("Time has run out" in m for m in world.messages()[before:])


async def test_the_computer_covers_the_whole_turn_when_a_window_opens(world, popes):
    _, bertram = await popes(world, 2, f"{ASK}, {LIMIT}")
    await world.wait(DAY + 60)
    await bertram.tap(notice(world, "Time has run out"), "Computer plays")
    turn = world.table["turn"]
    while world.game.window(world.state) and 1 in world.awaited:
        await bertram.play("pass")
    assert world.table["turn"] > turn, world.last


async def test_the_ballot_of_somebody_who_resigned_does_not_end_the_game(world, popes):
    _, _, cecily = await popes(world, 3)
    await cecily.slash("table end")
    await cecily.tap(await cecily.slash("resign"), "resign:")
    await world.wait(2 * DAY + 60)
    assert world.table["status"] == "playing"


async def test_nobody_is_removed_without_a_word_while_the_channel_is_lost(world, popes):
    agnes, bertram = await popes(world)
    lose_channel(world)
    await bertram.slash("table remove", player=agnes.name)
    await world.wait(DAY + 60)
    assert world.sql("SELECT status FROM seats")[0][0] == "removed"
    assert any("remove" in dm.text.replace("I was removed", "") for dm in agnes.sent_dms), (
        agnes.sent_dms[1:]
    )


async def test_the_end_is_told_while_the_channel_is_lost(world, popes):
    agnes, bertram = await popes(world, step="act")
    lose_channel(world)
    await agnes.play("discard trade")
    await world.wait(HOUR)
    before = len(agnes.sent_dms)
    await bertram.tap(await bertram.slash("resign"), "resign:")
    assert world.table["status"] == "over"
    assert len(agnes.sent_dms) > before


async def test_a_post_that_cannot_be_sent_still_calls_the_player(world, popes, errors):
    agnes, bertram = await popes(world, step="act")
    before = notified(world, bertram)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=400, code=50035)
    await agnes.play("discard trade")
    await world.wait(HOUR)
    errors.take()
    assert notified(world, bertram) == before + 1


@pytest.mark.parametrize("notify", ["ping", "dm"])
async def test_a_resumed_game_calls_its_player(world, popes, notify):
    agnes, bertram = await popes(world)
    await agnes.slash("settings", notify=notify, reminders=0)
    await bertram.slash("table pause")
    await world.wait(7 * DAY)
    before = notified(world, agnes)
    await bertram.slash("table resume")
    assert notified(world, agnes) == before + 1


async def test_a_pause_does_not_use_up_a_removals_notice(world, popes):
    agnes, bertram = await popes(world)
    await bertram.slash("table remove", player=agnes.name)
    await agnes.slash("table pause")
    await world.wait(3 * DAY)
    await agnes.slash("table resume")
    await world.wait(5)
    assert world.sql("SELECT status FROM seats")[0][0] == "playing"


async def test_a_timeout_vote_frees_no_seat_during_a_pause(world, popes):
    _, bertram, cecily = await popes(world, 3, LIMIT)
    await world.wait(DAY + 60)
    await bertram.tap(notice(world, "Time has run out"), "Free the seat")
    await cecily.slash("table pause")
    await world.wait(2 * DAY + 60)
    assert world.sql("SELECT status FROM seats")[0][0] == "playing"


async def test_deleting_ones_data_does_not_open_a_second_hand(world, popes):
    _, bertram, cecily, _ = await popes(world, 4)
    await cecily.slash("table substitute")
    offer = notice(world, "looking for a substitute")
    asked = await bertram.tap(await bertram.slash("privacy"), "forget-ask:")
    await bertram.tap(asked, "forget:")
    await bertram.tap(offer, "Take this seat")
    assert world.seats[2] is cecily


@pytest.mark.parametrize("event", ["substitute", "back", "removal"])
async def test_a_change_to_the_table_does_not_show_who_has_answered(
    open_world, sketches, popes, event
):
    async def seen(answered):
        async with open_world() as world:
            agnes, bertram, _ = await popes(world, 3, ASK)
            admin = world.person(admin=True)
            await bertram.slash("table substitute")
            await admin.slash("table remove", player=bertram.name) if event == "removal" else None
            await agnes.play("roll")
            deadline, before = world.table["deadline"], len(world.messages())
            if answered:
                await bertram.play("pass")
            await world.wait(HOUR)
            if event == "substitute":
                await world.person().slash("join")
            if event == "back":
                await bertram.slash("away", days=1)
                await bertram.slash("away", days=0)
            return world.table["deadline"] == deadline, len(world.messages()) - before

    assert await seen(True) == await seen(False)


async def test_staying_does_not_show_that_an_order_has_answered(world, popes):
    agnes, bertram, _ = await popes(world, 3, ASK)
    await world.person(admin=True).slash("table remove", player=bertram.name)
    await agnes.play("roll")
    world.sql("UPDATE seats SET awaited_since = NULL, wait = NULL WHERE seat = 1")
    before = [message.text for message in world.messages()]
    assert "Done" in await bertram.tap(notice(world, "will be removed"), "stay:")
    assert [message.text for message in world.messages()] == before
    assert not world.sql("SELECT 1 FROM seats WHERE removal_at")


async def test_a_player_whose_panel_said_done_is_called(world, popes):
    agnes, bertram = await popes(world, step="act")
    await agnes.slash("table remove", player=bertram.name)
    await world.wait(DAY - 20)
    assert "done for now" in await agnes.play("discard trade")
    before = notified(world, agnes)
    await world.wait(30)
    assert world.awaited == [0]
    assert notified(world, agnes) == before + 1


async def test_slow_computers_do_not_leave_a_player_uncalled(world, popes, monkeypatch):
    agnes, bertram, cecily = await popes(world, 3, step="act")
    await bertram.tap(await bertram.slash("resign"), "resign:")
    await cecily.tap(await cecily.tap(await cecily.slash("privacy"), "forget-ask:"), "forget:")
    with monkeypatch.context() as patch:
        patch.setattr(computers, "thinker", lambda table: None)
        assert not (await agnes.play("discard trade")).find("act:")
        before = notified(world, agnes)
        await world.wait(50)
    await world.restart()
    assert world.awaited == [0]
    assert notified(world, agnes) == before + 1


async def test_a_substitute_for_a_thinking_computer_hands_off(world, popes, monkeypatch):
    agnes, bertram, _ = await popes(world, 3, step="act")
    await bertram.tap(await bertram.slash("resign"), "resign:")
    monkeypatch.setattr(computers, "thinker", lambda table: None)
    await agnes.play("discard trade")
    await world.person().slash("join")
    assert world.table["shown_log"] == world.table["log_length"]


async def test_a_substitute_after_a_window_keeps_working_timers(world, popes, monkeypatch):
    agnes, bertram, cecily = await popes(world, 3, ASK, step="act", hands={0: ["crusade"]})
    await agnes.play("play crusade 2")
    await bertram.tap(await bertram.slash("resign"), "resign:")
    monkeypatch.setattr(computers, "thinker", lambda table: None)
    await cecily.play("pass")
    newcomer = world.person()
    await newcomer.slash("join")
    assert world.awaited == [1]
    await world.wait(3 * DAY)
    assert any("is waiting for you" in dm for dm in newcomer.sent_dms)


async def test_two_people_who_press_rematch_share_one_lobby(world, popes):
    agnes, bertram = await popes(world)
    await agnes.tap(await agnes.slash("resign"), "resign:")
    final = world.post
    await agnes.tap(final, "Rematch")
    reply = await bertram.tap(final, "Rematch")
    assert bertram in world.seats, reply


async def test_ending_an_absence_that_never_began_does_not_put_off_a_removal(world, popes):
    agnes, bertram = await popes(world)
    await bertram.slash("table remove", player=agnes.name)
    await world.wait(23 * HOUR)
    await agnes.slash("away", days=0)
    await world.wait(2 * HOUR)
    assert world.sql("SELECT status FROM seats")[0][0] == "removed"


async def test_a_removed_player_is_told_that_the_seat_is_gone(world, popes):
    agnes, bertram = await popes(world, 2, LIMIT)
    await world.wait(DAY + 60)
    before = notified(world, agnes)
    await bertram.tap(notice(world, "Time has run out"), "Free the seat")
    assert world.sql("SELECT status FROM seats")[0][0] == "forfeited"
    assert notified(world, agnes) > before


async def test_a_removed_player_may_take_back_their_own_seat(world, popes):
    agnes, bertram = await popes(world, 2, LIMIT)
    await world.wait(DAY + 60)
    await bertram.tap(notice(world, "Time has run out"), "Free the seat")
    assert "The seat is yours" in await agnes.slash("join")
