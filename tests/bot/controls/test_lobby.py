import json

import discord
import pytest

from bot.controls import opening as controls
from bot.tables.options import typed_options
from tests.bot.world import DAY, HOUR


async def test_the_lobby_is_one_message_that_follows_joining_and_leaving(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="popes")
    lobby = world.last
    assert {"Join", "Leave", "Options", "Start"} <= set(lobby.labels)
    assert "DMs" in lobby
    assert "at least 2" in await agnes.tap(lobby, "Start")
    assert "already have a seat" in await agnes.tap(lobby, "Join")
    await bertram.tap(lobby, "Join")
    assert "Only the host" in await bertram.slash("start")

    await agnes.slash("leave")
    assert [message.id for message in world.messages()] == [lobby.id]
    assert "Agnes" not in world.last
    assert "Bertram · host" in world.last
    await bertram.tap(lobby, "Leave")
    assert ("closed" in world.last, world.last.labels) == (True, [])
    assert "lobby is open" in await agnes.slash("new", game="popes")


async def test_a_full_table_and_a_running_game_take_nobody_more(world):
    agnes, bertram, cecily = (world.person() for _ in range(3))
    assert "no game in this channel" in await cecily.slash("join")
    await agnes.slash("new", game="pathogen")
    await bertram.slash("join")
    assert "table is full" in await cecily.slash("join")
    assert "not started" in await agnes.slash("board")
    await agnes.slash("start")
    assert "no seat on offer" in await cecily.slash("join")
    assert "/resign" in await bertram.slash("leave")


async def test_a_deleted_lobby_message_is_posted_again(world):
    await world.person().slash("new", game="popes")
    world.env.backend.delete_message(world.channel.id, world.last.id)
    await world.person().slash("join")
    assert "Bertram" in world.last


async def test_options_are_set_by_the_host_and_reach_the_game(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="popes", options="Plague_at_100")
    lobby = world.last
    await bertram.slash("join")
    menu = await agnes.tap(await agnes.tap(lobby, "Options"), "Shorter game")
    assert (await bertram.tap(lobby, "Options")).labels == []
    assert "Only the host" in await bertram.tap(menu, "Shorter game")
    assert "**Shorter game:** on" in world.last
    await agnes.slash("start")
    options = world.state.board.options
    assert (options.short, options.plague_at_100, options.templar_trial) == (True, True, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [("shrot", "no option `shrot`"), ("reactions=maybe", "`maybe`"), ("language=xx", "`xx`")],
)
async def test_a_bad_option_names_its_cause_and_opens_no_lobby(world, options, cause):
    assert cause in await world.person().slash("new", game="popes", options=options)
    assert (world.messages(), world.sql("SELECT * FROM tables")) == ([], [])


def test_typed_options_take_flags_pairs_and_values_with_spaces():
    assert typed_options("Short,reactions = ask templar_trial map: wb bw, ww") == {
        "short": "true",
        "reactions": "ask",
        "templar_trial": "true",
        "map": "wb bw ww",
    }


async def test_a_map_is_typed_in_a_form_and_a_bad_one_names_its_row(world):
    agnes = world.person()
    await agnes.slash("new", game="pathogen")
    menu = await agnes.tap(world.last, "Options")
    rows = ["wbwbwb", "bwbwbw"] * 3
    refusal = await agnes.fill(menu, "option-form:map", "\n".join([*rows[:3], "wbw", *rows[4:]]))
    assert "4" in refusal
    assert world.table["options"] == "{}"
    await agnes.fill(menu, "option-form:map", ",\n".join(rows))
    assert json.loads(world.table["options"]) == {"map": "/".join(rows).upper()}


@pytest.mark.parametrize(("side", "seat"), [("plagues", 0), ("doctors", 1)])
async def test_a_player_picks_a_side(world, side, seat):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="pathogen")
    lobby = world.last
    await bertram.slash("join")
    await bertram.tap(lobby, f"side:{side}")
    assert "already picked" in await agnes.tap(lobby, f"side:{side}")
    await agnes.slash("start")
    assert world.seats[seat] is bertram
    assert (world.seats[0].dms[-1].labels, world.seats[1].dms) == (["Take turn"], [])


async def test_unclaimed_seats_are_shuffled(world):
    players, firsts = [world.person(), world.person()], set()
    for world.seed in "abcdef":
        firsts.add((await world.start("pathogen", players, channel=world.new_channel()))[0])
    assert firsts == set(players)


async def test_a_player_names_their_disease(world):
    agnes = world.person()
    await agnes.slash("new", game="plagueinc")
    await agnes.fill(world.last, "alias-form:", "The *Sniffles*")
    await world.person().slash("join")
    await agnes.slash("start")
    assert r"The \*Sniffles\* (Agnes)" in world.post


async def test_computers_are_added_and_removed_in_the_lobby(world):
    agnes = world.person()
    await agnes.slash("new", game="popes")
    more = await agnes.tap(world.last, "More")
    for level in ("hard", "easy"):
        more = await agnes.tap(more, f"computer:{level}")
    await agnes.tap(more, "Computer 1")
    await agnes.slash("start")
    assert {row["level"] for row in world.sql("SELECT level FROM seats")} == {None, "easy"}


async def test_invited_players_are_pinged_and_join_by_their_own_consent(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="popes", invite=bertram.member)
    assert (world.last.pings, world.seats, bertram.dms) == ({bertram.id}, [agnes], [])
    await bertram.tap(world.last, "Join")
    assert world.seats == [agnes, bertram]


async def test_new_in_an_occupied_channel_offers_a_thread_and_keeps_what_was_typed(world):
    agnes, bertram = await world.start()
    offer = await bertram.slash("new", game="popes", options="short", invite=agnes.member)
    await bertram.tap(offer, "Open it in a thread")
    (thread,) = world.channel.threads
    lobby, invitation = world.messages(thread)
    assert ("**Shorter game:** on" in lobby, invitation.pings) == (True, {agnes.id})
    await agnes.slash("join", thread)
    await bertram.slash("start", thread)
    assert world.messages(thread)[-1].find("Take turn")


async def test_a_finished_game_offers_a_rematch_with_its_options(world):
    agnes, bertram = await world.start(options="short, turn_limit=day")
    await agnes.tap(await agnes.slash("resign"), "resign:")
    ended = world.post
    assert "not playing" in await world.person().tap(ended, "Rematch")
    await agnes.tap(ended, "Rematch")
    assert world.last.pings == {bertram.id}
    assert json.loads(world.table["options"]) == {"short": True}
    assert json.loads(world.table["house"]) == {"turn_limit": "day"}


async def test_scenario_20_a_lobby_expires_and_frees_the_channel(world):
    agnes = world.person()
    await agnes.slash("new", game="popes")
    await world.wait(3 * DAY - HOUR)
    assert world.last.find("Join")
    await world.wait(2 * HOUR)
    assert ("closed" in world.last, world.last.labels) == (True, [])
    assert "lobby is open" in await agnes.slash("new", game="pathogen")


async def test_new_and_check_name_a_missing_permission(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("bare", overwrites=denied)
    agnes = world.person()
    assert "Attach Files" in await agnes.slash("new", channel, game="popes")
    assert "Attach Files" in await agnes.slash("table check", channel)
    assert "✅" in await agnes.slash("table check")
    assert "join" not in agnes.user.available_commands()
    assert world.sql("SELECT * FROM tables") == []


@pytest.mark.parametrize(
    ("limit", "says"), [("MOST_PER_PLAYER", "You are"), ("MOST_PER_SERVER", "server")]
)
async def test_the_number_of_games_is_limited(world, monkeypatch, limit, says):
    monkeypatch.setattr(controls, limit, 2)
    agnes = world.person()
    replies = [await agnes.slash("new", world.new_channel(), game="popes") for _ in range(3)]
    assert ["which is the limit" in reply for reply in replies] == [False, False, True]
    assert says in replies[-1]
