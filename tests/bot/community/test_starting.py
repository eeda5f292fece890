"""The ways to ask for a table."""

import json

import pytest

from bot.controls.option_line import read_options
from bot.messages.options import value_name
from bot.tables.opening import sample
from bot.tables.options import all_options
from render.voice import LOCALES, Voice
from rules import GAMES
from tests.bot.community.picking import lobby_in, make_home


def levels(world):
    rows = world.sql("SELECT level FROM seats WHERE table_id = ? ORDER BY seat", world.table["id"])
    return [row["level"] for row in rows]


async def resign(player):
    await player.tap(await player.slash("resign"), "resign:")


def result(world):
    return next(m for m in reversed(world.messages()) if m.find("rematch:"))


@pytest.mark.parametrize(("way", "status"), [("friends:", "lobby"), ("solo:pathogen", "playing")])
async def test_new_alone_leads_by_buttons_to_a_game(world, way, status):
    agnes = world.person()
    await agnes.tap(await agnes.tap(await agnes.slash("new"), "Pathogen"), way)
    assert (world.table["game"], world.table["status"]) == ("pathogen", status)


async def test_new_without_a_game_keeps_what_else_it_was_told(world):
    agnes = world.person()
    asked = await agnes.slash("new", computers=2, level="easy", options="short")
    await agnes.tap(asked, "Of Popes")
    assert (levels(world).count("easy"), world.table["options"]) == (2, '{"short":true}')


async def test_one_tap_on_help_starts_a_game_even_in_a_channel_that_is_taken(world):
    await world.person().slash("new", game="popes")
    bertram = world.person()
    assert (await bertram.tap(await bertram.slash("help"), "Pathogen")).find("turn:")
    (thread,) = world.channel.threads
    assert (thread.name, world.table["status"]) == ("Pathogen 2: Bertram v Computer", "playing")
    assert not (await bertram.slash_in_dm("help")).find("tables:")


async def test_one_tap_on_the_lobby_starts_against_computers(world):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="pathogen")
    await bertram.tap(world.last, "Play computers")
    await agnes.tap(lobby_in(world), "Play computers")
    rows = world.sql("SELECT status, host_id FROM tables ORDER BY id")
    assert [tuple(row) for row in rows] == [("playing", agnes.id), ("playing", bertram.id)]


async def test_a_rematch_rotates_the_seats_that_nobody_picked(world):
    first, second, third = await world.start("popes", 3)
    for player in (first, second):
        await resign(player)
    await third.tap(result(world), "Rematch")
    for player in (first, second):
        await player.slash("join")
    assert world.last.pings == {third.id}
    await third.slash("start")
    assert world.seats == [second, third, first]


@pytest.mark.parametrize("is_picked", [True, False])
async def test_a_rematch_keeps_a_picked_side_with_its_handicap(world, is_picked):
    agnes = world.person()
    await agnes.slash("new", game="pathogen", options="handicap=6")
    if is_picked:
        await agnes.tap(world.last, "side:doctors")
    await agnes.tap(lobby_in(world), "Play computers")
    seats = [world.seats.index(agnes)]
    for world.seed in "ab":
        await resign(agnes)
        await agnes.tap(result(world), "Rematch")
        seats.append(world.seats.index(agnes))
    assert seats in ([[1, 1, 1]] if is_picked else [[0, 1, 0], [1, 0, 1]])
    assert json.loads(world.table["options"]) == {"handicap": 6}


@pytest.mark.parametrize("has_home", [False, True])
@pytest.mark.parametrize("pressers", [(0, 0), (0, 1)])
async def test_two_rematches_that_arrive_together_share_one_table(world, pressers, has_home):
    players = await world.start("pathogen")
    await resign(players[0])
    if has_home:
        admin, _, setup = await make_home(world)
        await admin.tap(setup, "home-only:on")
    replies = await world.at_once(*((players[n], result(world), "Rematch") for n in pressers))
    assert all(f"<#{world.table['channel_id']}>" in reply for reply in replies)
    assert (world.table["id"], set(world.seats)) == (2, {players[n] for n in pressers})


async def test_a_double_tap_opens_one_thread(world):
    await world.person().slash("new", game="popes")
    bertram = world.person()
    offer = await bertram.slash("new", game="pathogen", options="handicap=2")
    replies = await world.at_once(*[(bertram, offer, "thread:")] * 2)
    replies.append(await bertram.tap(offer, "thread:"))
    (thread,) = world.channel.threads
    assert all(f"<#{thread.id}>" in reply for reply in replies)
    assert (world.table["id"], world.table["options"]) == (2, '{"handicap":2}')


@pytest.mark.parametrize("askers", [(0, 0), (0, 1)])
async def test_two_news_that_arrive_together_share_one_lobby(world, monkeypatch, askers):
    people = [world.person(), world.person()]

    async def at_once(*_, **__):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(world.env, "_settle_internal", at_once)
        sent = [await people[n].member.slash(world.channel, "new", game="popes") for n in askers]
    assert not world.sql("SELECT * FROM tables")
    await world.env.settle()
    assert all(f"<#{world.channel.id}>" in people[0].reply_to(each) for each in sent)
    assert (world.table["id"], set(world.seats)) == (1, {people[n] for n in askers})


async def test_a_mistyped_map_is_there_when_its_form_is_opened_again(world):
    agnes = world.person()
    await agnes.slash("new", game="pathogen")
    menu = await agnes.tap(world.last, "Options")
    for typed in ("wbwbwb/bwb", "wbwbwb/bwbw"):
        await agnes.fill(menu, "option-form:map", typed)
        await agnes.press(menu, menu.find("option-form:map"))
        assert f'"value": "{typed}"' in json.dumps(world.env.http_requests[-1].json)


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_value_can_be_typed_as_it_is_shown(game, locale):
    table, voice = sample(game), Voice(locale)
    for option in all_options(table):
        for value in option.values[:6]:
            shown = value_name(option, value, voice)
            line = voice("option-entry", name=voice(option.message), value=shown)
            reading = read_options(table, f"{line}, keep_boards")
            assert reading.options == {option.name: str(value), "keep_boards": "True"}, line
            assert reading.guesses == []


@pytest.mark.parametrize(
    ("game", "line", "options"),
    [
        (
            "popes",
            "Short,reactions = ask templar_trial",
            "short True reactions ask templar_trial True",
        ),
        ("popes", "“Shorter game”、turn limit １ day.", "short True turn_limit day"),
        ("popes", "short=no; reaction_hours:40", "short False reaction_hours 40"),
        ("pathogen", "map: wb bw, ww setup=Quick", "map wb bw ww setup quick"),
        ("pathogen", "box=My box, handicap=2", "box My box handicap 2"),
    ],
)
def test_a_line_of_options_is_read_as_people_type_it(game, line, options):
    reading = read_options(sample(game), line)
    assert " ".join(f"{name} {value}" for name, value in reading.options.items()) == options


async def test_a_near_miss_is_asked_about_and_one_tap_takes_the_nearest(world):
    agnes = world.person()
    asked = await agnes.slash("new", game="popes", options="shrot, turn_limit=weak")
    assert ("**Shorter game:** on" in asked, "**Turn limit:** 1 week" in asked) == (True, True)
    assert not world.sql("SELECT * FROM tables")
    await agnes.tap(asked, "Yes")
    assert (world.table["options"], "week" in world.table["house"]) == ('{"short":true}', True)
    assert "no option `dragons`" in await agnes.slash("new", game="pathogen", options="dragons")
