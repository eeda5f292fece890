"""`/history`, and the screen of one finished game."""

import re

import discord
import pytest

from bot.messages.control import Control
from bot.messages.finished import PER_PAGE
from bot.messages.op import Op
from rules.record import Record
from tests.bot.driving import finish_turn
from tests.bot.world import HOUR, Tap


async def resign(player, channel=None):
    await player.tap(await player.slash("resign", channel), "resign:")


async def resigned_game(world, players=2, game="pathogen", channel=None):
    seats = await world.start(game, players, channel=channel)
    await resign(seats[0], channel)
    await world.wait(HOUR)
    return seats


def listed(page):
    return [tap.control.table for tap in page.taps if tap.control.op == Op.FINISHED]


async def test_a_finished_game_leads_to_its_log_its_replay_and_its_record(world):
    await world.start("pathogen")
    await finish_turn(world)
    loser, winner = world.seats
    await resign(loser)
    await world.restart()
    assert "**Pathogen (game 1)**: lost" in await loser.slash("history")
    page = await winner.slash_in_dm("history")
    assert "**Pathogen (game 1)**: won" in page
    screen = await winner.tap(page, "Pathogen")
    assert f"**{winner.name}** wins!" in screen

    log = await winner.tap(screen, "Log")
    assert "Page 3 of 3" in log
    replay = await winner.tap(await winner.tap(log, "finished:"), "Replay")
    assert replay.files["replay.gif"].startswith(b"GIF")
    record = await winner.tap(await winner.tap(replay, "finished:"), "Record")
    assert list(Record.read(record.files["pathogen-1.json"]).actions) == world.log
    back = await winner.tap(await winner.tap(record, "finished:"), "My finished games")
    assert listed(back) == [1]


async def test_games_are_paged_newest_first_by_when_they_ended(world):
    players, slow = [world.person(), world.person()], world.new_channel()
    await world.start("pathogen", players, channel=slow)
    for _ in range(PER_PAGE):
        await resigned_game(world, players)
    agnes = players[0]
    await world.person(admin=True).tap(await world.people[-1].slash("table end", slow), "end:")
    first = await agnes.slash("history")
    assert listed(first) == [1, *range(PER_PAGE + 1, 2, -1)]
    assert "(game 1)**: no result" in first
    assert not first.find("Newer")
    second = await agnes.tap(first, "Older")
    assert (listed(second), second.find("Older")) == ([2], None)
    second = await agnes.tap(await agnes.tap(second, "Pathogen"), "My finished games")
    assert listed(second) == [2]
    assert listed(await agnes.tap(second, "Newer")) == listed(first)


async def test_lobbies_running_games_and_other_peoples_are_not_listed(world):
    await resigned_game(world)
    cecily = world.person()
    await cecily.slash("new", game="popes")
    await cecily.slash("leave")
    await world.start("pathogen", [cecily, world.person()])
    assert "You have finished no game yet" in await cecily.slash("history")


async def test_a_game_that_somebody_handed_on_is_theirs_too_once_it_is_over(world):
    leaver, other = await world.start("pathogen")
    await leaver.slash("table substitute")
    substitute = world.person()
    await substitute.slash("join")
    assert not listed(await leaver.slash("history"))
    await resign(other)
    assert ": won" in await substitute.slash("history")
    page = await leaver.slash_in_dm("history")
    assert ": you left" in page
    assert (await leaver.tap(page, "Pathogen")).find("Replay")


async def test_the_last_post_leads_an_onlooker_to_the_screen(world):
    await resigned_game(world)
    assert world.post.labels == ["Rematch", "Log", "Look back"]
    screen = await world.person().tap(world.post, "Look back")
    assert screen.find("Record")
    assert not screen.find("My finished games")


@pytest.mark.parametrize("op", [Op.FINISHED, Op.REPLAY])
async def test_a_game_in_a_hidden_channel_is_shown_only_to_its_players(world, op):
    agnes, bertram, outsider = world.person(), world.person(), world.person()
    hidden = world.guild.create_text_channel(
        "hidden", overwrites={outsider.member: discord.PermissionOverwrite(view_channel=False)}
    )
    await resigned_game(world, [agnes, bertram], channel=hidden)
    press = Tap("", Control(op, 1))
    for screen in (await outsider.slash("history"), await outsider.slash_in_dm("history")):
        assert not (await outsider.tap(screen, press)).files
    assert (await agnes.tap(await agnes.slash("history"), press)).files


@pytest.mark.parametrize("op", [Op.FINISHED, Op.REPLAY])
async def test_a_running_game_has_no_such_screen(world, op):
    agnes, _ = await world.start()
    assert "is over" in await agnes.tap(world.post, Tap("", Control(op, 1)))


async def test_deleting_your_data_empties_your_list_and_takes_your_name_from_the_others(world):
    loser, winner = await resigned_game(world)
    await loser.tap(await loser.tap(await loser.slash("privacy"), "forget-ask:"), "forget:")
    assert not listed(await loser.slash("history"))
    page = await winner.slash("history")
    assert listed(page) == [1]
    assert loser.name not in page


async def test_it_reads_in_japanese_and_as_text_only(world):
    agnes, _ = await resigned_game(world)
    await agnes.slash("settings", language="ja", text_only=True)
    page = await agnes.slash("history")
    assert "負け" in page
    screen = await agnes.tap(page, "finished:")
    assert not screen.files
    assert not screen.find("replay:")
    assert not re.search("[a-z]{4}", " ".join(screen.labels))


async def test_a_second_replay_is_refused_while_the_first_is_drawn(world):
    agnes, _ = await resigned_game(world)
    with world.env.bot.services.long_jobs.one_for(agnes.id):
        screen = await agnes.tap(world.post, "Look back")
        assert "still working" in await agnes.tap(screen, "Replay")
    assert (await agnes.tap(screen, "Replay")).files
