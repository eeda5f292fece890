"""Opening a league, signing up, correcting, cancelling, and being forgotten."""

import pytest

from bot.leagues import terms
from rules import GAMES
from tests.bot.community.test_server import hidden_channel
from tests.bot.world import DAY

EVERYTHING = ("leagues", "entrants", "pairings", "seats", "tables", "outbox", "live_messages")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"game": "pathogen", "rounds": 3, "table_size": 3}, "at most 2"),
        ({"game": "popes", "table_size": 3}, "add `rounds:`"),
        ({"game": "popes", "options": "turn_limit=off"}, "needs a turn limit"),
        ({"game": "popes", "turn_limit": "week", "days": 7}, "at least 14 days"),
        ({"game": "popes", "options": "shrot"}, "`short`"),
        ({"game": "popes", "options": "zzzzqq"}, "zzzzqq"),
        ({"game": "popes", "options": "box=attic"}, "attic"),
        ({"rounds": 3}, "`game:`"),
    ],
)
async def test_a_league_that_could_not_run_is_refused_with_the_cause(world, given, cause):
    assert cause in await world.person().slash("league", **given)
    assert world.sql("SELECT * FROM leagues") == []


async def test_a_server_and_an_organiser_have_limits(world, monkeypatch):
    monkeypatch.setattr(terms, "MOST_PER_SERVER", 4)
    keen, other = world.person(), world.person()
    replies = [await person.slash("league", game="popes") for person in [keen] * 4 + [other] * 2]
    assert ["limit" in reply for reply in replies] == [False, False, False, True, False, True]
    assert len((await keen.slash("league")).taps) == 4


async def test_people_sign_up_by_a_button_and_only_the_organiser_starts(club, world):
    await club.open(1, "popes", options="short")
    (agnes,) = club.players
    assert "already in" in await agnes.tap(club.bulletin, "league-join:")
    assert "organiser" in await agnes.tap(club.bulletin, "league-start:")
    assert "at least 2" in await club.organiser.tap(club.bulletin, "league-start:")
    await club.screen(agnes, "league-leave:")
    for _ in range(10):
        await club.sign_up("**@everyone")
    assert "takes 10" in await club.sign_up("Late")
    assert "Agnes" not in club.bulletin
    assert ("@everyone" in club.bulletin, club.bulletin.pings) == (False, set())


async def test_a_league_that_nobody_starts_lapses(club, world, monkeypatch):
    monkeypatch.setattr(terms, "SIGN_UP_TIME", DAY)
    await club.open(2)
    await world.wait(DAY + 60)
    assert "cancelled" in club.news[0]
    assert not club.bulletin.find("league-join:")


async def test_games_have_the_leagues_options_and_open_in_the_servers_home(club, world):
    forum = world.guild.create_forum_channel("hall")
    world.sql("INSERT INTO servers VALUES (?, ?, NULL, 0, 'en', '{}')", world.guild.id, forum.id)
    club.organiser.locale = "ja"
    await club.start(2, "popes", options="short", turn_limit="two-days")
    (post,) = forum.threads
    assert "リーグ戦" in world.messages(post)[1]
    assert "1/1回戦" in club.bulletin.text
    assert ("short" in world.table["options"], "two-days" in world.table["house"]) == (True, True)


async def test_a_game_whose_start_takes_only_three_arguments_can_have_a_league(club, monkeypatch):
    start = GAMES["popes"].start
    monkeypatch.setattr(
        GAMES["popes"], "start", lambda players, seed, options: start(players, seed, options)
    )
    await club.start(2, "popes")
    assert club.games


async def test_the_organiser_corrects_a_result_after_being_asked(club, world):
    await club.start(2)
    await club.resign(*club.games, 0)
    loser, winner = world.seats
    assert not (await club.screen(loser, "league-games:")).find("league-place:")
    asked = await club.screen(club.organiser, "league-games:", "league-place:", loser.name)
    assert "organiser" in await loser.tap(asked, "league-correct:")
    assert await club.points() == {winner.name: 1, loser.name: 0}
    assert "corrected" in await club.organiser.tap(asked, "league-correct:")
    assert await club.points() == {loser.name: 1, winner.name: 0}
    assert f"**{loser.name}** wins" in club.news[-1]
    assert [bool(message.pings) for message in club.news] == [True, False]


async def test_a_larger_table_is_corrected_a_place_at_a_time(club, world):
    await club.start(4, "popes", rounds=1, table_size=4)
    (game,) = club.games
    for seat in range(3):
        await club.resign(game, seat)
    one, two, three, four = (player.name for player in world.seats)
    picks = (two, f"{one}, sharing", three, "league-correct:")
    await club.screen(club.organiser, "league-games:", "league-place:", *picks)
    assert await club.points() == {one: 0.83, two: 0.83, three: 0.33, four: 0}


async def test_a_cancelled_leagues_games_go_on_as_ordinary_ones(club, world):
    await club.start(3)
    asked = await club.screen(club.organiser, "league-cancel-ask:")
    assert "organiser" in await club.players[0].tap(asked, "league-cancel:")
    assert club.row["phase"] == "running"
    await club.organiser.tap(asked, "league-cancel:")
    assert "cancelled" in club.news[0]
    await world.wait(DAY + 60)
    await club.resign(*club.games, 0)
    assert club.games == []


async def forget(player):
    asked = await player.tap(await player.slash("privacy"), "forget-ask:")
    await player.tap(asked, "forget:")


async def test_a_league_goes_on_without_those_who_delete_their_data(club, world):
    await club.start(3)
    _, (gone, _) = club.look_at(*club.games)
    for player in (club.organiser, gone):
        await forget(player)
        rows = [tuple(row) for name in EVERYTHING for row in world.sql(f"SELECT * FROM {name}")]
        assert str(player.id) not in str(rows)
        assert player.name not in str(rows)
        assert player.name not in club.bulletin
    await club.resign(*club.games, 0)
    assert (await club.points())["Former player"] == 0
    assert "wins" in club.news[0]


async def test_the_first_entrant_takes_over_a_sign_up_whose_organiser_is_forgotten(club):
    await club.open(2)
    await forget(club.organiser)
    await club.players[0].tap(club.bulletin, "league-start:")
    assert club.games


async def test_a_servers_deletion_takes_its_leagues(club, world):
    await club.open(2)
    world.sql("INSERT INTO departed_guilds VALUES (?, 0)", world.guild.id)
    await world.wait(3700)
    for name in (*EVERYTHING, "people"):
        assert world.sql(f"SELECT * FROM {name}") == []


async def test_somebody_who_asks_for_text_only_gets_no_picture(club):
    await club.start(2)
    sighted, listening = club.players
    await listening.slash("settings", text_only=True)
    assert (await club.screen(sighted)).files
    assert not (await club.screen(listening)).files
    assert sighted.name in (await club.screen(listening, "league-standings:")).text


async def test_a_sign_up_is_found_from_tables_in_any_channel_unless_its_own_is_hidden(club, world):
    newcomer, elsewhere = world.person("Newcomer"), world.new_channel()
    await club.organiser.slash("league", hidden_channel(world, club.organiser), game="popes")
    assert not (await newcomer.slash("tables", elsewhere)).find("Leagues")
    await club.open(0)
    found = await newcomer.tap(await newcomer.slash("tables", elsewhere), "Leagues")
    (league,) = found.taps
    await newcomer.tap(await newcomer.tap(found, league), "Join")
    assert "Newcomer" in club.bulletin
