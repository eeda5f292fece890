"""Resigning, substitutes, votes, lost channels, results and privacy."""

import io

import pytest
from PIL import Image

from render.voice import Voice
from tests.bot.driving import Typist, finish_turn, play_out
from tests.bot.lateness import SOON, one_round, resign, result
from tests.bot.world import DAY, HOUR


async def test_resigning_asks_first_and_with_two_players_the_rival_wins(world, popes):
    agnes, bertram = await popes(world)
    await bertram.tap(await bertram.slash("resign"), "Cancel")
    assert world.table["status"] == "playing"
    await resign(bertram)
    assert f"{agnes.name}** wins" in world.post
    assert (result(world)["ranks"], agnes.id in world.post.pings) == ([1, 2], True)


async def test_with_more_players_the_computer_plays_on_and_cannot_win(world, popes):
    agnes, _, _ = await popes(world, 3, population={0: 500, 1: 30, 2: 9}, plague=True)
    await agnes.play("roll")
    await resign(agnes)
    assert world.awaited == [1]
    assert "no longer have a seat" in await agnes.slash("hand")
    await play_out(world, Typist(world))
    assert world.game.outcome(world.state).winners == (0,)
    assert (result(world)["winners"], result(world)["ranks"]) == ([1], [3, 1, 2])


async def test_the_end_post_has_an_animated_replay(world):
    agnes, _ = await world.start("pathogen")
    await play_out(world, Typist(world), stop_at=12)
    await resign(agnes)
    assert Image.open(io.BytesIO(world.last.files["replay.gif"])).n_frames > 3


async def test_an_admin_ends_a_game_and_nobody_else_can(world, popes):
    await popes(world)
    stranger, admin = world.person(), world.person(admin=True)
    assert "Only someone still playing" in await stranger.slash("table end")
    question = await admin.slash("table end")
    assert "Only someone still playing" in await stranger.tap(question, "end:")
    await admin.tap(question, "end:")
    assert (world.table["status"], world.table["result"]) == ("over", None)
    assert "No game has been finished" in await admin.slash("stats")


async def test_a_majority_of_the_other_players_ends_a_game(world, popes):
    agnes, bertram, cecily, dunstan = await popes(world, 4)
    await agnes.slash("table end")
    vote = world.last
    assert vote.pings == {bertram.id, cecily.id, dunstan.id}
    assert "no vote" in await world.person().tap(vote, "Yes")
    await agnes.tap(vote, "Yes")
    await bertram.tap(vote, "Yes")
    await dunstan.tap(vote, "No")
    assert world.table["status"] == "playing"
    await cecily.slash("table end")
    assert world.table["status"] == "over"


async def test_one_of_two_players_cannot_end_a_game_against_the_other(world, popes):
    agnes, bertram = await popes(world)
    await agnes.slash("table end")
    await bertram.tap(world.last, "No")
    await world.wait(3 * DAY)
    assert ("vote is no" in world.last, world.table["status"]) == (True, "playing")


@pytest.mark.parametrize(("against", "status"), [(False, "over"), (True, "playing")])
async def test_after_48_hours_the_votes_cast_decide(world, popes, against, status):
    agnes, bertram, *_ = await popes(world, 4)
    await agnes.slash("table end")
    if against:
        await bertram.tap(world.last, "No")
    await world.wait(47 * HOUR)
    assert world.sql("SELECT * FROM votes")
    await world.wait(HOUR + SOON)
    assert (world.table["status"], world.sql("SELECT * FROM votes")) == (status, [])


async def test_a_removal_gives_a_days_notice_and_a_move_cancels_it(world, popes):
    agnes, bertram = await popes(world)
    assert await bertram.complete(agnes.name[:3], "table remove", "player") == {
        str(agnes.id): agnes.name
    }
    await bertram.slash("table remove", player=f"<@{agnes.id}>")
    notice = world.last
    assert notice.pings == {agnes.id}
    await world.wait(23 * HOUR)
    assert "Make your move" in await agnes.tap(notice, "I'm still playing")
    await agnes.play("roll")
    await world.wait(2 * HOUR)
    assert "still here" in world.last
    assert "Your hand" in await agnes.slash("hand")


async def test_somebody_who_is_not_awaited_can_say_that_they_are_still_playing(world, popes):
    agnes, bertram = await popes(world)
    await agnes.slash("table remove", player=bertram.name)
    await bertram.tap(world.last, "I'm still playing")
    await world.wait(DAY + HOUR)
    assert "Your hand" in await bertram.slash("hand")


async def test_scenario_13_a_player_and_then_the_host_leave_and_substitutes_take_over(world, popes):
    players = await popes(world, 3, hands={seat: ["mongols"] for seat in range(2)})
    host = world.people[0]
    other = next(player for player in players if player is not host)
    admin = world.person(admin=True)
    for leaver in (other, host):
        seat = players.index(leaver)
        while world.awaited != [seat]:
            await finish_turn(world)
        controls = leaver.dms[-1]
        world.guild.remove_member(leaver.member)
        await admin.slash("table remove", player=leaver.name)
        await world.wait(DAY + SOON)
        assert world.awaited != [seat]

        substitute = world.person(f"Substitute {seat}")
        panel = await substitute.slash("join")
        assert world.seats[seat] is substitute
        hands = (await substitute.tap(panel, "show:0h"), substitute.dms[-1])
        card = Voice()(f"popes-card-{world.state.hands[seat][0]}")
        assert all(card in hand for hand in hands)
        before = world.stored()
        assert "no longer have a seat" in await leaver.tap(controls, "Roll the dice")
        assert world.stored() == before
    assert world.table["host_id"] in [player.id for player in world.seats]


async def test_a_substitute_gets_the_hand_but_nobody_gets_a_second_seat(world, popes):
    agnes, bertram, _ = await popes(world, 3, hands={0: ["mongols"]})
    edith = world.person("Edith")
    await agnes.slash("table substitute")
    offer = world.last
    assert "already have a seat" in await bertram.tap(offer, "Take this seat")
    panel = await edith.tap(offer, "Take this seat")
    assert "Mongol Raid" in await edith.tap(panel, "show:0h")
    assert "gains 7" in await edith.tap(panel, "Roll the dice")
    await bertram.slash("table substitute")
    assert "already held a seat" in await agnes.tap(world.last, "Take this seat")
    await edith.slash("table substitute")
    await agnes.tap(world.last, "Take this seat")
    assert world.seats[0] is agnes


async def test_an_unsent_dm_is_dropped_when_its_seat_changes_hands(world, popes):
    _, bertram = await popes(world)
    path = f"/channels/{bertram.user.dm_channel.id}/messages"
    world.env.inject_error("POST", path, status=503)
    await finish_turn(world)
    await bertram.slash("table substitute")
    await world.person().tap(world.last, "Take this seat")
    await world.wait(60)
    assert (len(bertram.sent_dms), world.sql("SELECT * FROM outbox")) == (1, [])


async def test_a_post_that_fails_for_a_while_is_retried_in_order(world, popes):
    players = await popes(world)
    posts = len(world.messages())
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503, times=3)
    await finish_turn(world)
    await finish_turn(world)
    assert len(world.messages()) == posts
    await world.wait(120)
    assert [m.pings for m in world.sent()[posts:]] == [{players[1].id}, {players[0].id}]


@pytest.mark.parametrize(
    ("status", "code", "advice"),
    [
        (403, 50013, "not allowed"),
        (404, 10003, "is gone"),
        (403, 160005, "is locked"),
        (400, 50083, "is locked"),
    ],
)
async def test_scenario_16_a_lost_channel_keeps_the_game_which_can_move(
    world, popes, status, code, advice
):
    agnes, bertram = await popes(world)
    path = f"/channels/{world.channel.id}/messages"
    world.env.inject_error("POST", path, status=status, code=code, times=None)
    await finish_turn(world)
    attempts = sum(request.path == path for request in world.env.http_requests)
    assert any(advice in dm and dm.notifies for dm in bertram.sent_dms)
    await world.wait(3 * HOUR)
    assert sum(request.path == path for request in world.env.http_requests) == attempts

    refuge = world.new_channel()
    await agnes.tap(await agnes.slash("table move", refuge), "move:")
    await bertram.tap(world.messages(refuge)[-1], "Yes")
    assert "gains 7" in await bertram.tap(
        await bertram.tap(world.messages(refuge)[-1], "turn:"), "Roll"
    )


async def test_scenario_16_check_posts_again_once_the_permission_is_back(world, popes):
    agnes, bertram = await popes(world)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=403, code=50013)
    await finish_turn(world)
    await agnes.slash("table check")
    assert (world.last.pings, world.table["trouble"]) == ({bertram.id}, None)


async def test_scenario_16_a_deleted_post_loses_nothing(world, popes):
    agnes, _ = await popes(world)
    world.env.backend.delete_message(world.channel.id, world.post.id)
    assert (await agnes.tap(await agnes.slash("board"), "Take turn")).find("Roll the dice")


async def test_a_game_does_not_move_to_a_channel_that_was_taken_during_the_vote(world, popes):
    agnes, bertram = await popes(world)
    target = world.new_channel()
    await agnes.slash("table move", to=target)
    vote = world.last
    await world.person().slash("new", target, game="popes")
    await bertram.tap(vote, "Yes")
    assert "stays here" in world.last


async def test_stats_rate_games_between_people_only(world):
    agnes, bertram = world.person(), world.person()
    for options in ("", "", "hints=on"):
        await world.start("popes", [agnes, bertram], options)
        await one_round(world)
        await resign(bertram)
    await agnes.slash("new", game="pathogen", computers=1)
    await resign(agnes)
    lines = (await bertram.slash("stats")).text.splitlines()
    assert [row["rated"] for row in world.sql("SELECT rated FROM tables")] == [1, 1, 0, 0]
    first, second = (int(line.split("rating ")[1].split(",")[0]) for line in lines[1:3])
    assert first > 1000 > second
    assert ("Agnes" in lines[1], "won 3 of 3" in lines[1], "won 0 of 3" in lines[2]) == (True,) * 3
    assert "unrated, won 0 of 1" in lines[4]


async def test_privacy_deletes_one_persons_data_and_leaves_the_others_games_whole(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    await world.start("popes", [agnes, bertram])
    await one_round(world)
    await resign(agnes)
    rating = (await bertram.slash("stats")).text.splitlines()[1]
    await agnes.slash("new", world.new_channel(), game="popes", invite=bertram.member)
    await world.start("popes", [agnes, bertram, cecily], "short")
    await agnes.slash("settings", time_zone="Tokyo")

    notice = await agnes.slash_in_dm("privacy")
    assert "Your Discord id" in notice
    await agnes.tap(await agnes.tap(notice, "Delete my data"), "forget:")
    names = [
        row["name"] for row in world.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
    ]
    everything = repr([tuple(row) for name in names for row in world.sql(f"SELECT * FROM {name}")])
    assert [trace for trace in (str(agnes.id), "Agnes", "Tokyo") if trace in everything] == []

    assert (await bertram.slash("stats")).text.splitlines()[1] == rating
    await play_out(world, Typist(world))
    assert "Agnes" not in world.last


@pytest.mark.parametrize("returns", [False, True])
async def test_a_servers_data_is_deleted_30_days_after_the_bot_is_removed(world, popes, returns):
    _, replaced = await popes(world)
    await replaced.slash("table substitute")
    await world.person().slash("join")
    bot = world.env.bot
    guild = bot.get_guild(world.guild.id)
    await world.at_once(then=lambda: bot.dispatch("guild_remove", guild))
    world.sql("UPDATE departed_guilds SET departed_at = departed_at - ?", 29 * DAY)
    await world.wait(DAY - HOUR)
    assert world.sql("SELECT * FROM tables")
    if returns:
        await world.at_once(then=lambda: bot.dispatch("guild_join", guild))
    await world.wait(3 * HOUR)
    left = [
        bool(world.sql(f"SELECT * FROM {name}"))
        for name in ("tables", "seats", "moments", "people")
    ]
    assert left == [returns] * 4


async def test_an_eliminated_player_is_not_shown_as_away(world, popes):
    agnes, _, cecily = await popes(world, 3)
    await cecily.slash("away", days=1)
    assert "away" in (await agnes.slash("board")).text
    world.sql("UPDATE seats SET out = 1 WHERE seat = 2")
    assert "away" not in (await agnes.slash("board")).text
