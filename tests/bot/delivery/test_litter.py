"""A game has one live post, and one live DM for each player."""

import pytest

from bot.messages import phone, posts
from render.voice import Voice
from tests.bot.driving import finish_turn
from tests.bot.world import DAY, HOUR

ASK = "reactions=ask"


def live_posts(world, channel=None):
    return [message for message in world.messages(channel) if message.find("turn:")]


def delete(world, message):
    world.env.backend.delete_message(message.channel_id, message.id)


def fail(world, method, channel, **error):
    world.env.inject_error(method, f"/channels/{channel.id}/messages/*", **error)


def assert_tidy(world):
    (post,) = live_posts(world)
    assert [message.id for message in world.messages() if message.files] == [post.id]
    assert not any("Your move" in m for m in world.messages() if m.id != post.id)
    for seat, player in enumerate(world.seats):
        assert len(player.dms) <= 1
        assert seat in world.awaited or not any("Your move" in dm for dm in player.dms)


@pytest.mark.parametrize("game", ["popes", "pathogen", "plagueinc", "pandemonium"])
async def test_turns_leave_no_litter_across_a_restart_closed_dms_and_a_deleted_post(world, game):
    first, second = await world.start(game)
    for turn in range(5):
        if turn == 1:
            await world.restart()
        elif turn == 2:
            delete(world, world.post)
        elif turn == 3:
            first.close_dms()
        await finish_turn(world)
        assert_tidy(world)
        has_hand = world.game.hand(world.game.view(world.state, 1)) is not None
        assert len(second.dms) == (has_hand or 1 in world.awaited)


async def test_an_old_post_shrinks_to_its_story(world, popes):
    agnes, _ = await popes(world)
    await finish_turn(world)
    await finish_turn(world)
    _, opening, turn, _ = world.messages()
    assert (len(opening.text.splitlines()), "begins" in opening) == (1, True)
    assert ("rolls" in turn, agnes.name in turn, turn.files, turn.taps) == (True, True, {}, [])


async def test_a_table_may_keep_its_boards(world, popes):
    await popes(world, 2, "keep_boards")
    await finish_turn(world)
    old, live = (message for message in world.messages() if message.files)
    assert (old.taps, "Your move" in old, "Your move" in live) == ([], False, True)


def test_a_live_post_shows_only_the_end_of_a_long_story():
    lines = posts.latest([f"Line {number}" for number in range(30)], Voice())
    assert ("/log" in lines[0], lines[-1]) == (True, "Line 29")
    assert sum(map(phone.wrapped, lines)) == posts.STORY_LINES + 1


async def solo(world):
    agnes = world.person()
    await agnes.slash("new", game="popes", computers=1, level="easy")
    return agnes


async def test_a_solo_game_edits_its_post_and_posts_it_again_if_it_is_deleted(world):
    await solo(world)
    before = world.post
    await finish_turn(world)
    assert (world.last.id, world.last.text != before.text) == (before.id, True)
    delete(world, before)
    await finish_turn(world)
    (post,) = live_posts(world)
    assert (post.id != before.id, post.notifies) == (True, False)


async def test_a_solo_post_in_an_archived_thread_is_posted_anew(world):
    await solo(world)
    before = world.post
    fail(world, "PATCH", world.channel, status=400, code=50083)
    await finish_turn(world)
    (post,) = live_posts(world)
    assert post.id != before.id


async def test_a_reminder_replaces_the_dm_with_the_hand_and_restores_a_deleted_post(world, popes):
    agnes, _ = await popes(world)
    (before,) = agnes.dms
    delete(world, world.post)
    await world.wait(DAY + 60)
    (dm,) = agnes.dms
    assert (dm.id != before.id, dm.notifies, list(dm.files)) == (True, True, ["hand.png"])
    assert dm.text.startswith("⏰ **Of Popes & Plagues** is waiting for you.\n")
    assert dm.find("snooze:")
    assert [post.notifies for post in live_posts(world)] == [False]


async def test_a_dm_loses_its_answers_once_the_turn_has_begun(world, popes):
    agnes, _ = await popes(world)
    await agnes.tap(agnes.dms[0], "act:roll")
    (dm,) = agnes.dms
    assert ("Your move" in dm, dm.labels) == (True, ["Take turn", "Orders"])


@pytest.mark.parametrize("how", ["tap", "command", "timeout"])
async def test_your_move_goes_when_a_window_is_answered(world, popes, how):
    agnes, bertram, _ = await popes(world, 3, ASK)
    await agnes.play("roll")
    assert "Your move" in bertram.dms[0]
    if how == "tap":
        await bertram.tap(bertram.dms[0], "act:pass")
    elif how == "command":
        await bertram.play("pass")
    else:
        await world.wait(4 * HOUR + 60)
    (dm,) = bertram.dms
    assert ("Your hand" in dm, "Your move" in dm, dm.find("act:")) == (True, False, None)


@pytest.mark.parametrize("how", ["resign:", "Free the seat", "Computer plays", "end:", "forget:"])
async def test_your_move_goes_when_the_seat_is_no_longer_theirs_to_play(world, popes, how):
    agnes, bertram = await popes(world, 2, "turn_limit=day")
    if how == "resign:":
        await agnes.tap(await agnes.slash("resign"), how)
    elif how == "end:":
        admin = world.person(admin=True)
        await admin.tap(await admin.slash("table end"), how)
        assert not live_posts(world)
    elif how == "forget:":
        await agnes.tap(await agnes.tap(await agnes.slash("privacy"), "forget-ask:"), how)
    else:
        await world.wait(DAY + 60)
        await bertram.tap(world.last, how)
    assert ["Your hand" in dm for dm in agnes.dms] == [True] * (how == "Computer plays")


async def test_the_replay_is_a_silent_message_of_its_own_and_nothing_stays_live(world, popes):
    agnes, bertram = await popes(world)
    await agnes.tap(await agnes.slash("resign"), "resign:")
    *_, final, replay = world.messages()
    assert (list(final.files), final.pings) == (["board.png"], {bertram.id})
    assert (list(replay.files), replay.notifies) == (["replay.gif"], False)
    assert "Of Popes & Plagues" in replay.content
    assert bertram.dms == live_posts(world) == world.sql("SELECT * FROM live_messages") == []


async def test_the_limit_on_old_edits_holds_up_no_post_and_is_waited_out(world, popes):
    agnes, _ = await popes(world)
    fail(world, "PATCH", world.channel, status=429, code=30046, times=None)
    await finish_turn(world)
    await finish_turn(world)
    assert (world.post.pings, len(live_posts(world))) == ({agnes.id}, 3)
    world.env.backend.faults.clear()
    await world.restart()
    await world.wait(60)
    assert_tidy(world)


async def test_tidying_in_an_archived_thread_waits_for_the_post_that_reopens_it(world, popes):
    await popes(world)
    fail(world, "PATCH", world.channel, status=400, code=50083)
    await finish_turn(world)
    await world.wait(HOUR)
    assert len(live_posts(world)) == 2
    await finish_turn(world)
    assert_tidy(world)


async def test_a_game_that_moves_leaves_no_live_post_behind(world, popes):
    await popes(world)
    there = world.new_channel()
    await world.person(admin=True).slash("table move", to=there)
    assert (len(live_posts(world)), len(live_posts(world, there))) == (0, 1)


async def test_notices_and_invitations_lose_their_buttons_when_they_are_spent(world, popes):
    host, guest = world.person(), world.person()
    await host.slash("new", game="popes", invite=guest.member)
    await guest.tap(world.last, "join:")
    await host.slash("start")
    agnes, bertram = world.seats
    await agnes.slash("table substitute")
    await bertram.slash("table remove", player=agnes.name)
    await agnes.slash("table end")
    assert sum(bool(message.taps) for message in world.messages()) == 4
    await bertram.tap(world.last, "vote:2 no")
    await agnes.slash("table substitute")
    await finish_turn(world)
    assert [message.id for message in world.messages() if message.taps] == [world.post.id]


async def test_a_call_for_closed_dms_replaces_the_last_and_goes_with_the_turn(world, popes):
    agnes, _ = await popes(world)
    agnes.close_dms()
    await world.wait(4 * DAY)
    (call,) = (message for message in world.messages() if "cannot reach you" in message)
    assert call.text.startswith("**Of Popes & Plagues**")
    await finish_turn(world)
    assert not any("cannot reach you" in message for message in world.messages())


@pytest.mark.parametrize("how", ["open DMs", "closed DMs", "removal", "vote"])
async def test_an_answer_to_a_window_changes_no_message_but_ones_own_dm(world, popes, how):
    agnes, bertram, cecily = await popes(world, 3, ASK, hands={1: ["advantage"]})
    if how == "closed DMs":
        bertram.close_dms()
    elif how != "open DMs":
        proposer = agnes if how == "vote" else world.person(admin=True)
        await proposer.slash("table remove", player=bertram.name)
    await agnes.play("roll")
    before = len(world.env.http_requests)
    await bertram.play("advantage down")
    await cecily.slash("orders")
    await world.restart()
    await world.wait(HOUR)
    touched = {
        int(request.path.split("/")[2])
        for request in world.env.http_requests[before:]
        if request.path.startswith("/channels/")
    }
    assert touched == (set() if how == "closed DMs" else {bertram.user.dm_channel.id})


@pytest.mark.parametrize("options", ["", ASK])
async def test_a_hidden_card_changes_no_send_edit_or_deletion_for_others(
    open_world, sketches, popes, options
):
    async def requests(hidden):
        hands = {0: ["minor-war"], 1: ["trade", hidden], 2: ["trade"]}
        async with open_world() as world:
            agnes, bertram, cecily = await popes(world, 3, options, hands=hands)
            await bertram.tap(await bertram.slash("orders"), "order:advantage hold")
            for action in ("roll", "play minor-war 1"):
                await agnes.play(action)
                while world.game.window(world.state):
                    await world.seats[world.awaited[0]].play("pass")
            return [
                [
                    (request.method, (request.json or {}).get("content"))
                    for request in world.env.http_requests
                    if request.path.startswith(f"/channels/{channel.id}/")
                ]
                for channel in (world.channel, agnes.user.dm_channel, cecily.user.dm_channel)
            ]

    seen = await requests("advantage")
    assert {method for each in seen for method, _ in each} == {"POST", "PATCH", "DELETE"}
    assert seen == await requests("famine")
