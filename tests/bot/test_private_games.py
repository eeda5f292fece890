"""Games against computers in a DM."""

import pytest

from bot.controls import opening, private
from bot.tables import pacing
from tests.bot.driving import confirmed, decision
from tests.bot.world import DAY, HOUR


async def begin(world, game="popes", **options):
    agnes = world.person()
    await agnes.slash_in_dm("new", game=game, **options)
    return agnes


async def play(world, player, turns):
    until = world.table["turn"] + turns
    while world.table["turn"] < until and world.table["status"] == "playing":
        _, action = decision(world)
        await confirmed(player, await player.slash_in_dm("play", action=str(action)))


def levels(world):
    return [row["level"] for row in world.sql("SELECT level FROM seats WHERE level NOT NULL")]


async def test_a_newcomer_needs_new_and_one_button(world):
    agnes = world.person()
    reply = await agnes.tap(await agnes.slash_in_dm("new"), "Pathogen")
    assert "private game" in reply
    assert (world.table["status"], levels(world)) == ("playing", ["normal"])
    (post,) = agnes.dms
    assert (await agnes.tap(post, "turn:")).taps
    assert world.messages() == []


async def test_the_level_is_kept_while_the_game_is_asked_for(world):
    agnes = world.person()
    await agnes.tap(await agnes.slash_in_dm("new", level="easy"), "Pathogen")
    assert levels(world) == ["easy"]


async def test_a_double_tap_makes_one_game(world):
    agnes = world.person()
    games = await agnes.slash_in_dm("new")
    await world.at_once((agnes, games, "Pathogen"), (agnes, games, "Pathogen"))
    assert len(world.sql("SELECT id FROM tables")) == 1


@pytest.mark.parametrize("game", ["popes", "plagueinc"])
async def test_the_dm_holds_one_message_through_turns_a_restart_and_reminders(world, game):
    agnes = await begin(world, game, level="easy")
    await play(world, agnes, 3)
    await world.restart()
    await play(world, agnes, 2)
    (post,) = agnes.dms
    await world.wait(DAY + 60)
    (reminder,) = agnes.dms
    assert reminder.id != post.id
    assert reminder.notifies
    assert "Your move" in reminder
    await play(world, agnes, 2)
    (post,) = agnes.dms
    assert "Your move" not in post


async def test_every_command_works_or_says_why_not(world):
    agnes = await begin(world, level="easy")
    for name in ("board", "log", "rules", "play", "hand", "orders", "games"):
        reply = await agnes.slash_in_dm(name)
        assert reply.taps, name
        assert "<#" not in reply, name
    answers = {
        "undo": "no choice yet",
        "table substitute": "nobody else can take your seat",
        "table move": "stays in our DMs",
        "table end": "End your private game",
        "table pause": "Done",
        "table resume": "Done",
        "popes roll": "Popes",
    }
    for name, words in answers.items():
        assert words in await agnes.slash_in_dm(name), name
    assert len(agnes.dms) == 1


async def test_a_finished_game_can_be_read_and_played_again(world):
    agnes = await begin(world, level="easy")
    await agnes.tap(await agnes.slash_in_dm("resign"), "resign:")
    final, _chart, replay = agnes.dms
    assert "replay.gif" in replay.files
    assert "private" in await agnes.slash_in_dm("log")
    assert (await agnes.slash_in_dm("table export")).files
    await agnes.tap(final, "rematch:")
    assert (world.table["id"], world.table["status"], world.table["guild_id"]) == (2, "playing", 0)


async def test_nobody_can_be_invited(world):
    agnes, bertram = world.person(), world.person()
    assert "nobody can be invited" in await agnes.slash_in_dm("new", invite=bertram.user)
    assert world.sql("SELECT id FROM tables") == []


async def test_private_games_count_in_the_players_limits(world, monkeypatch):
    monkeypatch.setattr(private, "MOST_PRIVATE", 2)
    agnes = await begin(world, level="easy")
    await agnes.slash_in_dm("new", game="popes")
    assert len(agnes.dms) == 2
    assert "2 unfinished private games" in await agnes.slash_in_dm("new", game="popes")
    monkeypatch.setattr(opening, "MOST_PER_PLAYER", 2)
    await agnes.slash("new", game="popes")
    assert len(world.sql("SELECT id FROM tables")) == 2


async def test_no_server_lists_it_or_takes_it_along(world):
    agnes = await begin(world, level="easy")
    assert "Popes" not in await agnes.slash("tables")
    assert not (await agnes.slash("board")).taps
    await world.restart()
    assert world.sql("SELECT id FROM departed_guilds") == []
    assert world.table["status"] == "playing"


async def test_closed_dms_get_their_cause_and_cure_and_the_game_goes_on(world):
    agnes = world.person()
    agnes.close_dms()
    reply = await agnes.slash_in_dm("new", game="popes", level="easy")
    assert "refuses my DMs" in reply
    assert "Privacy Settings" in reply
    assert (await agnes.tap(reply, "turn:")).find("act:")


async def test_privacy_deletes_it_whole_and_nobody_elses(world):
    bertram = await begin(world, level="easy")
    agnes = await begin(world, level="easy")
    await play(world, agnes, 1)
    asked = await agnes.tap(await agnes.slash_in_dm("privacy"), "forget-ask:")
    await agnes.tap(asked, "forget:")
    assert agnes.dms == []
    assert [row["host_id"] for row in world.sql("SELECT host_id FROM tables")] == [bertram.id]
    for name in ("seats", "log", "moments", "outbox", "live_messages", "timers"):
        assert world.sql(f"SELECT * FROM {name} WHERE table_id != 1") == []


async def test_a_game_that_was_put_aside_is_resumed_from_the_dm(world, monkeypatch):
    monkeypatch.setattr(pacing, "IDLE_NOTICE", HOUR)
    monkeypatch.setattr(pacing, "IDLE_LIMIT", 2 * HOUR)
    agnes = await begin(world, level="easy")
    await world.wait(3 * HOUR)
    assert world.table["status"] == "shelved"
    (post,) = agnes.dms
    assert "/table resume" in post
    await agnes.slash_in_dm("table resume")
    assert world.table["status"] == "playing"
    (post,) = agnes.dms
    assert "/table resume" not in post


async def test_the_question_before_deletion_counts_no_private_game_as_a_resignation(world):
    agnes, _ = await world.start("popes")
    await agnes.slash_in_dm("new", game="popes", level="easy")
    question = await agnes.tap(await agnes.slash("privacy"), "forget-ask:")
    assert "private games are erased" in question
    assert "You resign from 1 unfinished game." in question
