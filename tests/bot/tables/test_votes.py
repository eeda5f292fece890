"""Table business: tallies, recounts, questions before what is final, and controls of lost games."""

import shutil

import pytest

from db.backups import Backups
from db.files import beside
from tests.bot.lateness import latest, resign, sounds
from tests.bot.world import DAY, HOUR, new_bot


async def test_a_lone_player_is_asked_before_the_game_ends(world):
    agnes = world.person()
    await agnes.slash("new", game="pathogen", computers=1)
    question = await agnes.slash("table end")
    assert world.table["status"] == "playing"
    await agnes.tap(question, "end:")
    assert world.table["status"] == "over"


async def test_a_vote_shows_its_tally_and_is_counted_again_when_somebody_leaves(world, popes):
    agnes, bertram, cecily = await popes(world, 3)
    await agnes.slash("table end")
    await bertram.tap(world.last, "Yes")
    assert "Yes: 2 (" in latest(world, "proposes")
    await resign(cecily)
    vote = latest(world, "proposed")
    assert (world.table["status"], world.table["result"]) == ("over", None)
    assert ("vote is closed" in vote, vote.taps) == (True, [])


async def test_opening_and_withdrawing_votes_pings_three_times_a_day(world, popes):
    agnes, bertram = await popes(world)
    for number in (1, 2, 3):
        await agnes.slash("table end")
        await agnes.tap(world.last, f"vote:{number} no")
    await world.restart()
    assert "3 votes at this table in a day" in await agnes.slash("table end")
    assert [bertram.id in message.pings for message in world.sent()].count(True) == 3
    await world.wait(DAY)
    await agnes.slash("table end")
    assert world.last.pings == {bertram.id}


async def test_a_host_removes_somebody_from_the_lobby(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="popes")
    await bertram.slash("join")
    assert "Only the host" in await bertram.slash("table remove", player=agnes.name)
    await agnes.slash("table remove", player=bertram.name)
    assert world.seats == [agnes]


async def test_pausing_and_resuming_calls_once_in_six_hours_and_never_somebody_away(world, popes):
    agnes, bertram = await popes(world)
    await agnes.slash("settings", reminders=0)
    before = len(sounds(world, agnes))

    async def rounds(count):
        for _ in range(count):
            await bertram.slash("table pause")
            await bertram.slash("table resume")
        return len(sounds(world, agnes)) - before

    assert await rounds(4) == 1
    await world.wait(6 * HOUR)
    assert await rounds(2) == 2
    await agnes.slash("away", days=2)
    await world.wait(6 * HOUR)
    assert await rounds(1) == 2


async def lose_a_lobby(world, put_back):
    """Back up, open a lobby, and go back to the backup. Returns the lost lobby's message."""
    await world.person().slash("new", world.new_channel(), game="pathogen")
    backup = Backups(world.path).make("manual", world.env.now())
    await world.person().slash("new", game="popes")
    lost = world.last
    await world.stop()
    put_back(backup)
    await world.env.restart_bot(new_bot(world.path))
    await world.env.settle()
    return lost


async def test_after_a_restore_no_new_game_gets_a_lost_games_id(world):
    lost = await lose_a_lobby(
        world, lambda file: Backups(world.path).restore(file, world.env.now())
    )
    host = world.person()
    await host.slash("new", game="popes")
    assert "no longer exists" in await world.person().tap(lost, "Join")
    assert world.seats == [host]


async def test_a_lost_games_control_does_nothing_to_another_servers_game(world):
    def by_hand(file):
        # A log that is left beside the file would bring the lost lobby back.
        for suffix in ("-wal", "-shm"):
            beside(world.path, suffix).unlink(missing_ok=True)
        shutil.copy(file, world.path)

    lost = await lose_a_lobby(world, by_hand)
    host = world.person()
    await host.slash("new", game="popes")
    assert world.table["id"] == lost.find("Join").control.table
    world.sql("UPDATE tables SET guild_id = guild_id + 1")
    assert "no longer exists" in await world.person().tap(lost, "Join")
    assert world.seats == [host]


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_a_closed_vote_and_a_cancelled_notice_name_no_time_to_come(world, popes, language):
    agnes, *others = await popes(world, 3, f"language={language}")
    await world.wait(7 * DAY + HOUR)
    vote = world.last
    for player in others:
        await player.tap(vote, vote.taps[-1])
    assert world.last.find("stay:")
    await agnes.play("roll")
    assert [message for message in world.messages() if "<t:" in message.text] == []
